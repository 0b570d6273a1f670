//! Each side's cards, and the pile between them.

use leptos::prelude::*;

use super::{Page, words};
use crate::engine::war::View;
use crate::engine::{Seat, Suit};
use crate::ui::live::{live, rows};
use crate::ui::names::{YOU, card_name, count};
use crate::ui::widgets::{card, card_back, deck, suit_icon};

pub fn lane(page: Page, seat: Seat) -> AnyView {
    let (driver, side) = (page.driver, seat.index());
    let held = driver.watch(move |view| view.decks[side]);
    let shown = move || driver.view(|view| view.shown.map(|shown| shown[side]).into_iter().collect());
    let burned = move |view: &View| (0..if view.pile > 0 { view.burned[side] as u32 } else { 0 }).collect();
    let taker = driver.watch(|view| view.spoils.map(|spoils| spoils.winner));
    view! {
        <section
            class=if seat == YOU { "lane lane-you" } else { "lane lane-computer" }
            class:empty=live(move || held.get() == 0)
            class:won=live(move || taker.get() == Some(seat))
            aria-label=words::side(seat)
            data-seat=seat.0.to_string()
            data-chips="0"
            data-bought="0"
        >
            <h2>{if seat == YOU { "Player" } else { "Computer" }}</h2>
            <p class="lane-status">{live(move || count(held.get(), "card"))}</p>
            {deck()}
            <div class="slot">{rows(shown, |shown| shown.id().into(), |shown| card(shown, card_name(shown)))}</div>
            <div class="stake">{rows(move || driver.view(burned), |&place| place, |_| card_back())}</div>
        </section>
    }
    .into_any()
}

/// A sign for the pile. Its cards stand for no card in it.
pub fn pile(page: Page) -> AnyView {
    let pile = page.driver.watch(|view| view.pile);
    let mini = |class: &'static str, suit: Suit| {
        view! { <span class=class><span class="card-face">{suit_icon(suit)}</span></span> }
    };
    view! {
        <div class="pile" class:empty=live(move || pile.get() == 0) aria-hidden="true">
            <div class="pile-cards">
                {card_back()}{mini("card card-h", Suit::Hearts)}{mini("card card-s", Suit::Spades)}
            </div>
            <p>{live(move || format!("Pile: {}", pile.get()))}</p>
        </div>
    }
    .into_any()
}
