//! Each side's cards, and the pile between them.

use super::{Page, words};
use crate::engine::{Seat, Suit};
use crate::ui::dom::{El, card_rows, el, numbered};
use crate::ui::names::{YOU, card_name, count};
use crate::ui::widgets::{card, card_back, deck, suit_icon};

pub fn lane(page: &'static Page, seat: Seat) -> El {
    let (driver, side) = (page.driver, seat.index());
    let held = move || driver.view(|view| view.decks[side]);
    let shown = move || driver.view(|view| view.shown.map(|shown| shown[side]).into_iter().collect());
    let burned = move || driver.view(|view| if view.pile > 0 { view.burned[side] } else { 0 });
    el("section.lane[data-chips=0][data-bought=0]")
        .class(if seat == YOU { "lane-you" } else { "lane-computer" })
        .class_while("empty", move || held() == 0)
        .class_while("won", move || {
            driver.view(|view| view.spoils.is_some_and(|spoils| spoils.winner == seat))
        })
        .attr("aria-label", words::side(seat))
        .attr("data-seat", &seat.0.to_string())
        .child(el("h2").text(if seat == YOU { "Player" } else { "Computer" }))
        .child(el("p.lane-status").says(move || count(held(), "card")))
        .child(deck())
        .child(el(".slot").child(card_rows(shown, |shown| card(shown, &card_name(shown)))))
        .child(el(".stake").child(numbered(burned, |_| card_back())))
}

/// A sign for the pile. Its cards stand for no card in it.
pub fn pile(page: &'static Page) -> El {
    let pile = move || page.driver.view(|view| view.pile);
    let mini = |card: &'static str, suit: Suit| el(card).child(el("span.card-face").child(suit_icon(suit)));
    let cards = [card_back(), mini("span.card.card-h", Suit::Hearts), mini("span.card.card-s", Suit::Spades)];
    el(".pile[aria-hidden=true]")
        .class_while("empty", move || pile() == 0)
        .child(el(".pile-cards").children(cards))
        .child(el("p").says(move || format!("Pile: {}", pile())))
}
