//! The players around the oval.

use leptos::prelude::*;

use super::felt::lit_card;
use super::{Scene, words};
use crate::engine::holdem::{Holding, Status, View};
use crate::engine::{CardSet, Seat};
use crate::ui::characters::portrait;
use crate::ui::dom::{El, card_rows, effect, el, numbered};
use crate::ui::names::{YOU, amount, name, percent};
use crate::ui::widgets::card_back;

/// Each table size's places on the grid, clockwise from yours. `t` is top centre.
const PLACES: [&str; 8] = ["yt", "ycf", "ybtg", "ybdeg", "yactfh", "yabdegh", "yabctfgh", "yabcdefgh"];

pub fn seats(scene: &'static Scene, winning: RwSignal<CardSet>) -> El {
    // By seat. They are sampled, so worked out only when the cards change.
    let (chances, mut last_cards) = (RwSignal::new(Vec::new()), None);
    effect(move || {
        let cards =
            scene.view(|view| view.has_run_out_chances().then_some((view.hand_number, view.board.len())));
        if last_cards.replace(cards) != Some(cards) {
            let shares = scene.view(View::run_out_chances);
            let of =
                |seat| shares.iter().find(|&&(shown, _)| shown == seat).map(|&(_, share)| percent(share));
            chances.set(Seat::all(PLACES.len() + 1).map(|seat| of(seat).unwrap_or_default()).collect());
        }
    });
    numbered(
        move || scene.view(|view| view.seats.len()),
        move |place| seat(scene, Seat(place as u8), winning, chances),
    )
}

fn seat(scene: &'static Scene, seat: Seat, winning: RwSignal<CardSet>, chances: RwSignal<Vec<String>>) -> El {
    let at = move || scene.view(|view| view.at(seat));
    let won = move || scene.view(|view| view.won_by(seat));
    let place = move |view: &View| {
        PLACES[view.seats.len() - 2].chars().nth(seat.index()).map(String::from).unwrap_or_default()
    };
    let action = move || match chances.read()[seat.index()].as_str() {
        "" => words::seat_action(at(), scene.view(|view| view.in_hand && view.awards.is_empty())),
        chance if at().status == Status::AllIn => format!("All-in {chance}"),
        chance => chance.into(),
    };
    let in_front = move || match (won(), at().bet) {
        (won, _) if !won.is_zero() => format!("+{}", amount(won)),
        (_, bet) if !bet.is_zero() => amount(bet),
        _ => String::new(),
    };
    let blind = move || {
        scene.view(|view| view.blinds.and_then(|blinds| blinds.iter().position(|&blind| blind == seat)))
    };

    let hole = el(if seat == YOU { ".hole[role=group][aria-label=Your hand]" } else { ".hole.compact" })
        .child(numbered(move || 2 * usize::from(at().holding == Holding::FaceDown), |_| card_back()))
        .child(card_rows(
            move || at().holding.cards().into_iter().flatten().collect(),
            move |shown| lit_card(shown, winning),
        ));
    let button = el("span.dealer-button[role=img][aria-label=Button]")
        .text("D")
        .flag("hidden", move || scene.view(|view| view.button != seat));
    let blind = el("span.blind[role=img]")
        .bind("aria-label", move || if blind() == Some(0) { "Small blind" } else { "Big blind" }.into())
        .flag("hidden", move || blind().is_none())
        .says(move || if blind() == Some(0) { "SB" } else { "BB" }.into());
    let stack = el("span.seat-chips")
        .flag("hidden", move || at().purse.chips.is_zero() && !action().is_empty())
        .says(move || amount(at().purse.chips));
    let plate = el(".plate")
        .child(el("span.seat-name").text(&name(seat)))
        .child(stack)
        .child(el("span.seat-action").says(action));
    let bet = el("span.bet")
        .class_while("nothing", move || in_front().is_empty())
        .child(el("span.chip"))
        .child(el("span").says(in_front));
    el(".seat[role=group]")
        .class_while("active", move || scene.view(|view| view.to_act == Some(seat)))
        .class_while("folded", move || !at().is_in())
        .class_while("all-in", move || at().status == Status::AllIn && scene.view(|view| view.in_hand))
        .class_while("winner", move || !won().is_zero())
        .attr("aria-label", &name(seat))
        .attr("data-seat", &seat.0.to_string())
        .bind("data-place", move || scene.view(place))
        .bind("data-chips", move || at().purse.chips.0.to_string())
        .bind("data-bought", move || at().purse.bought.0.to_string())
        .children([portrait(seat), hole, button, blind, plate, bet])
}
