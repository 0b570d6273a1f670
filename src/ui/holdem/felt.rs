//! The oval, with the board and the pots in its middle.

use leptos::prelude::*;

use super::{Scene, seats, words};
use crate::engine::holdem::{BOARD_SIZE, View};
use crate::engine::{Card, CardSet};
use crate::ui::dom::{El, card_rows, effect, el};
use crate::ui::names::card_name;
use crate::ui::widgets::{card, card_outlines, chip_pile, flight_layer, toast_strip, with_icons};

pub fn felt(scene: &'static Scene) -> El {
    let winning = RwSignal::new(CardSet::EMPTY);
    effect(move || winning.set(scene.view(View::winning_cards)));
    // Two chips for each doubling, so that a huge pot still fits.
    let pile = |view: &View| {
        let blinds = view.pots.iter().map(|pot| pot.0).sum::<u64>().div_ceil(view.stakes.big_blind.0.max(1));
        (2 * blinds).checked_ilog2().map_or(0, |doublings| 2 * doublings as usize)
    };
    let pots = el(".pots")
        .child(el("span.seat-anchor"))
        .child(chip_pile(move || scene.view(pile)))
        .child(el("p").says(move || scene.view(words::pots)));
    let board =
        card_rows(move || scene.view(|view| view.board.clone()), move |shown| lit_card(shown, winning));
    let centre = el(".centre")
        .child(with_icons(el("p.ornament[aria-hidden=true]"), "✦ BAYOU CLUB ✦"))
        .child(pots)
        .child(
            el(".board-places")
                .child(el(".board").child(card_outlines(BOARD_SIZE)))
                .child(el(".board[role=group][aria-label=Board]").child(board)),
        )
        .child(toast_strip(scene.club, scene.story));
    el("section.table.oval[aria-label=Table]").child(
        el(".felt.holdem-felt")
            .bind("data-seats", move || scene.view(|view| view.seats.len()).to_string())
            .children([seats::seats(scene, winning), centre, flight_layer()]),
    )
}

/// A face-up card that lights up when it is one of the winning five.
pub fn lit_card(shown: Card, winning: RwSignal<CardSet>) -> El {
    el("span")
        .class_while("marked", move || winning.get().contains(shown))
        .class_while("dimmed", move || !winning.get().is_empty() && !winning.get().contains(shown))
        .child(card(shown, &card_name(shown)))
}
