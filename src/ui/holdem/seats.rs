//! The players around the oval.

use leptos::prelude::*;

use super::felt::lit_card;
use super::{Scene, words};
use crate::engine::holdem::{Holding, SeatView, Status, View};
use crate::engine::{CardSet, Seat};
use crate::ui::characters::portrait;
use crate::ui::dom::{El, card_rows, effect, el, numbered};
use crate::ui::names::{YOU, abridged, amount, name, percent};
use crate::ui::widgets::card_back;

/// Each table size's places on the grid, clockwise from yours. `t` is top centre.
const PLACES: [&str; 8] = ["yt", "ycf", "ybtg", "ybdeg", "yactfh", "yabdegh", "yabctfgh", "yabcdefgh"];

/// All that one seat shows. Most frames change one seat, and so wake only that seat's bindings.
#[derive(Default, PartialEq)]
struct Look {
    at: SeatView,
    place: char,
    action: String,
    /// Its bet, or its winnings.
    in_front: String,
    /// 0 for the small blind, and 1 for the big.
    blind: Option<usize>,
    to_act: bool,
    all_in: bool,
    has_won: bool,
}

impl Look {
    /// `chance` is empty outside a run-out.
    fn of(view: &View, seat: Seat, chance: &str) -> Look {
        let (at, won) = (view.at(seat), view.won_by(seat));
        Look {
            at,
            place: PLACES[view.seats.len() - 2].chars().nth(seat.index()).unwrap_or_default(),
            action: match chance {
                "" => words::seat_action(at, view.in_hand && view.awards.is_empty()),
                _ if at.status == Status::AllIn => format!("All-in {chance}"),
                _ => format!("· {chance}"),
            },
            in_front: match (won.is_zero(), at.bet.is_zero()) {
                (false, _) => format!("+{}", amount(won)),
                (_, false) => amount(at.bet),
                _ => String::new(),
            },
            blind: view.blinds.and_then(|blinds| blinds.iter().position(|&blind| blind == seat)),
            to_act: view.to_act == Some(seat),
            all_in: at.status == Status::AllIn && view.in_hand,
            has_won: !won.is_zero(),
        }
    }
}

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
    let look = RwSignal::new(Look::default());
    effect(move || {
        let latest = scene.view(|view| Look::of(view, seat, &chances.read()[seat.index()]));
        if latest != *look.read_untracked() {
            look.set(latest);
        }
    });
    let (at, action, in_front) =
        (move || look.read().at, move || look.read().action.clone(), move || look.read().in_front.clone());
    let blind = move || look.read().blind;

    let hole = el(if seat == YOU { ".hole[role=group][aria-label=Your hand]" } else { ".hole.compact" })
        .child(numbered(move || 2 * usize::from(at().holding == Holding::FaceDown), |_| card_back()))
        .child(card_rows(
            move || at().holding.cards().into_iter().flatten().collect(),
            move |shown| lit_card(shown, winning),
        ));
    let button = el("span.dealer-button[role=img][aria-label=Button]")
        .text("D")
        .flag("hidden", move || at().position != 0);
    let blind = el("span.blind[role=img]")
        .bind("aria-label", move || if blind() == Some(0) { "Small blind" } else { "Big blind" }.into())
        .flag("hidden", move || blind().is_none())
        .says(move || if blind() == Some(0) { "SB" } else { "BB" }.into());
    let stack = el("span.seat-chips")
        .flag("hidden", move || at().purse.chips.is_zero() && !action().is_empty())
        .says(move || abridged(at().purse.chips, 5));
    let plate = el(".plate")
        .child(el("span.seat-name").text(&name(seat)))
        .child(stack)
        .child(el("span.seat-action").says(action));
    let bet = el("span.bet")
        .class_while("nothing", move || in_front().is_empty())
        .child(el("span.chip"))
        .child(el("span").says(in_front));
    el(".seat[role=group]")
        .class_while("active", move || look.read().to_act)
        .class_while("shown", move || at().holding.cards().is_some())
        .class_while("empty", move || at().holding == Holding::Nothing)
        .class_while("folded", move || !at().is_in())
        .class_while("all-in", move || look.read().all_in)
        .class_while("winner", move || look.read().has_won)
        .attr("aria-label", &name(seat))
        .attr("data-seat", &seat.0.to_string())
        .bind("data-place", move || look.read().place.into())
        .bind("data-chips", move || at().purse.chips.0.to_string())
        .bind("data-bought", move || at().purse.bought.0.to_string())
        .children([portrait(seat), hole, button, blind, plate, bet])
}
