//! The frame around every game: its hooks, its live region and its interruptions.

use leptos::prelude::*;

use super::driver::{Driver, Presented};
use super::interruption::{self, Interruption};
use super::widgets::{Answer, announcer};
use crate::engine::{Chips, Suit};
use crate::ui::live::{live, nothing, redrawn};

/// The page hooks that depend on the game.
#[derive(Clone, Copy, PartialEq)]
pub struct Hooks {
    pub pot: Chips,
    pub trump: Option<Suit>,
}

pub fn table_page<G: Presented>(driver: Driver<G>, hooks: Memo<Hooks>, content: AnyView) -> AnyView {
    let club = driver.club;
    view! {
        <main
            tabindex="-1"
            class:still=live(move || club.is_still())
            class:four-colours=live(move || club.settings.four_colours.is_on())
            data-game=G::ID.slug()
            data-turn=live(move || if driver.your_turn.get() { "you" } else { "wait" })
            data-seq=live(move || driver.frame.read().seq.to_string())
            data-pot=live(move || hooks.get().pot.0.to_string())
            data-trump=live(move || hooks.get().trump.map(|suit| suit.letter().to_string()).unwrap_or_default())
        >
            {content}
            {announcer(driver.story)}
            {redrawn(move || driver.interruption.get(), move |stop| stop.map_or_else(nothing, |stop| interrupt(driver, stop)))}
        </main>
    }
    .into_any()
}

fn interrupt<G: Presented>(driver: Driver<G>, interruption: Interruption) -> AnyView {
    match interruption {
        Interruption::UnreadableSave { error, save } => {
            let go_on = Answer::new("Play on", move || driver.interruption.set(None));
            interruption::unreadable_save(G::ID, &error, save, go_on)
        }
        Interruption::OtherOptions(options) => interruption::other_options(
            Answer::new("Keep my table", move || driver.keep_table()),
            Answer::new("New table", move || driver.open_fresh(options.clone())),
        ),
        Interruption::OtherTab => {
            interruption::other_tab(Answer::new("Play here", move || driver.play_here()))
        }
    }
}
