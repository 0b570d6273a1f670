//! The frame around every game: its hooks, its live region and its interruptions.

use leptos::prelude::*;

use super::dom::{El, el, nothing, redrawn};
use super::driver::Driver;
use super::interruption::{self, Interruption};
use super::scene::{Presented, Scene};
use super::visit;
use super::widgets::{Answer, announcer};
use crate::engine::Seat;

/// The `main` element, with the hooks that do not depend on whose turn it is.
pub fn main<G: Presented>(scene: &'static Scene<G>, content: El) -> El {
    let club = scene.club;
    el("main[tabindex=-1]")
        .class_while("still", move || club.is_still())
        .class_while("four-colours", move || club.settings.four_colours.is_on())
        .flag("inert", move || club.paused_by_host.get())
        .attr("data-game", G::ID.slug())
        .bind("data-seq", move || scene.seq().to_string())
        .bind("data-pot", move || scene.view(G::pot).0.to_string())
        .bind("data-trump", move || scene.view(G::trump).map(|suit| suit.letter().into()).unwrap_or_default())
        .child(content)
        .child(announcer(scene.story))
}

pub fn table_page<G: Presented>(driver: &'static Driver<G>, content: El) -> El {
    let stop = move || driver.interruption.get();
    main(driver.scene, content)
        .bind("data-turn", move || if driver.your_turn() { "you" } else { "wait" }.into())
        .child(redrawn(stop, move || stop().map_or_else(nothing, |stop| interrupt(driver, stop))))
}

fn interrupt<G: Presented>(driver: &'static Driver<G>, interruption: Interruption) -> El {
    match interruption {
        Interruption::UnreadableSave { error, save } => {
            let go_on = Answer::new("Play on", move || driver.interruption.set(None));
            interruption::unreadable_save(G::ID, &error, save, go_on)
        }
        Interruption::OtherOptions(options) => interruption::other_options(
            Answer::new("Keep my table", move || driver.keep_table()),
            Answer::new("New table", move || driver.open_fresh(options.clone())),
        ),
        Interruption::Over => {
            let options = driver.table(|table| table.options().clone());
            let nets = driver
                .table(|table| Seat::all(table.game().seats()).map(|seat| table.winnings(seat)).collect());
            let stay = Answer::new("See the table", move || driver.interruption.set(None));
            visit::farewell(
                driver.club,
                nets,
                stay,
                Answer::new("Play it again", move || driver.open_fresh(options.clone())),
            )
        }
        Interruption::OtherTab => {
            interruption::other_tab(Answer::new("Play here", move || driver.play_here()))
        }
    }
}
