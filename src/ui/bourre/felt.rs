//! The felt, and what lies in the middle of it.

use super::{Scene, seats, words};
use crate::engine::Card;
use crate::engine::bourre::{Phase, Stage, Stance};
use crate::ui::dom::{El, card_rows, el, nothing, redrawn};
use crate::ui::names::name;
use crate::ui::widgets::{card, chip_pile, deck, flight_layer, suit_icon, toast_strip, with_icons};

/// `held_card` draws one of the player's own cards.
pub fn felt(scene: &'static Scene, held_card: Box<dyn Fn(Card) -> El>) -> El {
    let trump = move || scene.view(|view| view.trump());
    let antes = move || scene.view(|view| view.pot.0.div_ceil(view.rules.ante.0).min(99) as usize);
    // The status bar says both in words.
    let pot = el(".pot[aria-hidden=true]")
        .child(el("span.pot-chips").child(chip_pile(antes)))
        .child(el("span.pot-amount").says(move || scene.view(|view| format!("${}", view.pot))));
    let trump_marker = el(".trump-marker[aria-hidden=true]")
        .class_while("named", move || trump().is_some())
        .child(redrawn(trump, move || trump().map_or_else(nothing, suit_icon)));
    let message = el("p.centre-message").says(move || scene.view(words::centre));
    let felt = el(".felt.bourre-felt")
        .class_while("crowded", move || scene.view(|view| view.seats.len() > 5))
        .child(with_icons(el("p.ornament[aria-hidden=true]"), "✦ BAYOU CLUB ✦"))
        .child(seats::opponents(scene))
        .child(el(".middle").children([deck(), pot, trump_marker, trick(scene), message]))
        .child(toast_strip(scene.club, scene.story))
        .child(seats::your_seat(scene, held_card))
        .child(el("p.ornament[aria-hidden=true]").text("GOOD LUCK, CHER"))
        .child(flight_layer());
    el("section.table[aria-label=Table]").child(felt)
}

pub fn played_card(scene: &'static Scene, played: Card) -> El {
    card(played, &scene.view(|view| words::card_in_play(played, view)))
}

fn trick(scene: &'static Scene) -> El {
    // Each player's place is kept from the start, so that no card moves to make room for the next.
    let places =
        move || scene.view(|view| view.seats.iter().filter(|at| at.stance != Stance::Folded).count());
    let play = move |played: Card| {
        let seat = scene
            .view(|view| view.trick.plays.iter().find(|play| play.1 == played).map(|play| play.0))
            .unwrap_or_default();
        el("li")
            .class_while("won", move || scene.view(|view| view.phase == Phase::InHand(Stage::TrickWon(seat))))
            .child(played_card(scene, played))
            .child(el("span.played-by").text(&name(seat)))
    };
    el("ol.trick[aria-label=Current trick]")
        .class_while("long", move || places() > 5)
        .bind_style("--places", move || places().max(1).to_string())
        .child(card_rows(
            move || scene.view(|view| view.trick.plays.iter().map(|play| play.1).collect()),
            play,
        ))
}
