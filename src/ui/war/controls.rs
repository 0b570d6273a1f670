//! Deal, Restart, the game's length and Autoplay.

use std::rc::Rc;

use leptos::prelude::*;

use super::Page;
use crate::engine::war::{Length, Move, View};
use crate::ui::dom::{El, el, nothing, redrawn};
use crate::ui::focus;
use crate::ui::names::YOU;
use crate::ui::widgets::{Answer, MoveButton, button, dropdown, question, switch};

pub fn deal_button(page: &'static Page) -> El {
    let driver = page.driver;
    let is_over = move || driver.view(View::is_over);
    let draw = move || {
        let over = is_over();
        // Play again takes neither the focus nor Space, so that dealing on by habit cannot skip the result.
        let (label, hook, keys) =
            if over { ("Play again", "", "P") } else { ("Deal / Flip Next Card", "deal", "Space Enter") };
        let press = move || {
            if over { restart(page, driver.view(|view| view.length)) } else { driver.submit(Move::Flip) }
        };
        MoveButton { hook, keys, primary: !over }
            .draw(Rc::new(move || driver.your_turn()), Box::new(press))
            .text(label)
    };
    el(".war-deal").child(redrawn(is_over, draw))
}

pub fn restart_button(page: &'static Page) -> El {
    let restart = move || {
        if page.driver.has_play() || !page.driver.locked.get() {
            ask_or_restart(page, page.driver.view(|view| view.length));
        }
    };
    button("Restart", restart).class("restart").attr("aria-keyshortcuts", "R")
}

pub fn options(page: &'static Page) -> El {
    let &Page { driver, asking } = page;
    let shown = move || asking.get().unwrap_or_else(|| driver.view(|view| view.length)).slug().to_owned();
    let choose = move |slug: &str| ask_or_restart(page, Length::from_slug(slug).unwrap_or_default());
    let lengths = vec![
        (Length::Classic.slug().into(), "Classic".into()),
        (Length::Quick.slug().into(), format!("Quick: first to {}", Length::Quick.goal())),
    ];
    el(".war-options").child(dropdown("Length", lengths, Box::new(shown), Box::new(choose))).child(switch(
        "Autoplay",
        "A",
        move || driver.autoplay.get(),
        move || driver.set_autoplay(!driver.autoplay.get()),
    ))
}

fn ask_or_restart(page: &'static Page, length: Length) {
    if page.driver.has_play() { page.asking.set(Some(length)) } else { restart(page, length) }
}

fn restart(page: &'static Page, length: Length) {
    page.asking.set(None);
    page.driver.set_autoplay(false);
    focus::move_on();
    // Restart is allowed at any point, so it answers whichever frame is the latest.
    page.driver.act(|table| {
        let _ = table.submit(YOU, table.seq(), Move::Restart(length));
        table.run();
    });
}

pub fn question_dialog(page: &'static Page) -> El {
    let ask = move |length: Length| {
        question(
            "Restart the game?",
            &format!("This game ends, and a new {} game is dealt.", length.slug()),
            Answer::new("Keep playing", move || page.asking.set(None)),
            Some(Answer::new("Restart game", move || restart(page, length))),
        )
    };
    redrawn(move || page.asking.get(), move || page.asking.get().map_or_else(nothing, ask))
}
