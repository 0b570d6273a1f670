//! Deal, Restart, the game's length and Autoplay.

use leptos::prelude::*;

use super::Page;
use crate::engine::war::{Length, Move, View};
use crate::ui::focus;
use crate::ui::live::{nothing, redrawn};
use crate::ui::names::YOU;
use crate::ui::widgets::{Answer, MoveButton, dropdown, question, switch};

pub fn deal_button(page: Page) -> AnyView {
    let driver = page.driver;
    let button = move |over: bool| {
        // Play again takes neither the focus nor Space, so that dealing on by habit cannot skip the result.
        let (label, hook, keys) = if over {
            ("Play again", None, "P")
        } else {
            ("Deal / Flip Next Card", Some("deal"), "Space Enter")
        };
        let press = move |()| {
            if over {
                restart(page, driver.frame.get_untracked().view.length)
            } else {
                driver.submit(Move::Flip)
            }
        };
        MoveButton { label: label.into(), hook, keys, primary: !over }
            .view(driver.your_turn.into(), Callback::new(press))
    };
    view! { <div class="war-deal">{redrawn(move || driver.view(View::is_over), button)}</div> }.into_any()
}

pub fn restart_button(page: Page) -> AnyView {
    let restart = move |_| {
        if page.driver.has_play() || !page.driver.locked.get_untracked() {
            ask_or_restart(page, untrack(|| page.driver.view(|view| view.length)));
        }
    };
    view! { <button type="button" class="button restart" aria-keyshortcuts="R" on:click=restart>"Restart"</button> }
        .into_any()
}

pub fn options(page: Page) -> AnyView {
    let Page { driver, asking } = page;
    let shown = move || asking.get().unwrap_or_else(|| driver.view(|view| view.length)).slug().to_owned();
    let choose = move |slug: String| ask_or_restart(page, Length::from_slug(&slug).unwrap_or_default());
    let lengths = vec![
        (Length::Classic.slug().into(), "Classic".into()),
        (Length::Quick.slug().into(), format!("Quick: first to {}", Length::Quick.goal())),
    ];
    let toggle = Callback::new(move |()| driver.set_autoplay(!driver.autoplay.get_untracked()));
    view! {
        <div class="war-options">
            {dropdown("Length", lengths, Signal::derive(shown), Callback::new(choose))}
            {switch("Autoplay", "A", driver.autoplay.into(), toggle)}
        </div>
    }
    .into_any()
}

fn ask_or_restart(page: Page, length: Length) {
    if page.driver.has_play() { page.asking.set(Some(length)) } else { restart(page, length) }
}

fn restart(page: Page, length: Length) {
    page.asking.set(None);
    page.driver.set_autoplay(false);
    focus::move_on();
    // Restart is allowed at any point, so it answers whichever frame is the latest.
    page.driver.act(|table| {
        let _ = table.submit(YOU, table.seq(), Move::Restart(length));
        table.run();
    });
}

pub fn question_dialog(page: Page) -> AnyView {
    let ask = move |length: Length| {
        question(
            "Restart the game?",
            format!("This game ends, and a new {} game is dealt.", length.slug()),
            Answer::new("Keep playing", move || page.asking.set(None)),
            Some(Answer::new("Restart game", move || restart(page, length))),
        )
    };
    redrawn(move || page.asking.get(), move |asked| asked.map_or_else(nothing, ask))
}
