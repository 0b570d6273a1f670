//! The players around the felt.

use super::felt::played_card;
use super::{Scene, hand, words};
use crate::engine::bourre::{HAND_SIZE, Phase, Stage, Stance, View};
use crate::engine::{Card, Seat};
use crate::ui::characters::portrait;
use crate::ui::dom::{El, card_rows, el, group, numbered, when};
use crate::ui::names::{YOU, abridged, count, name};
use crate::ui::widgets::{card_back, card_outlines};

pub fn opponents(scene: &'static Scene) -> El {
    let opponents = move || scene.view(|view| view.seats.len() - 1);
    let opponent = move |place: u32| {
        let seat = Seat(place as u8 + 1);
        frame(scene, seat, group([fan(scene, seat), portrait(seat)])).class("opponent")
    };
    el(".opponents")
        .bind("data-opponents", move || opponents().to_string())
        .child(numbered(opponents, opponent))
}

pub fn your_seat(scene: &'static Scene, held_card: Box<dyn Fn(Card) -> El>) -> El {
    let tricks = |view: &View| {
        let at = view.at(YOU);
        let in_play = view.trick_number() > 0 && at.stance == Stance::Staying;
        if in_play { count(at.tricks, "trick") } else { String::new() }
    };
    let tricks = el("span.your-tricks").says(move || scene.view(tricks));
    frame(scene, YOU, group([tricks, hand::hand(scene, held_card)])).class("you")
}

fn frame(scene: &'static Scene, seat: Seat, cards: El) -> El {
    let at = move || scene.view(|view| view.at(seat));
    let has_won = move |view: &View| {
        view.phase == Phase::InHand(Stage::TrickWon(seat))
            || view.outcome().is_some_and(|outcome| outcome.winners.contains(&seat))
    };
    let figures = if seat == YOU { 6 } else { 4 };
    let dealer = el("span.dealer-button[role=img][aria-label=Dealer][title=Dealer]").text("D");
    el(".seat[role=group]")
        .class_while("active", move || scene.view(|view| view.to_act == Some(seat)))
        .class_while("folded", move || at().stance == Stance::Folded)
        .class_while("winner", move || scene.view(has_won))
        .attr("aria-label", &name(seat))
        .attr("data-seat", &seat.0.to_string())
        .bind("data-chips", move || at().purse.chips.0.to_string())
        .bind("data-bought", move || at().purse.bought.0.to_string())
        .child(el("span.seat-name").child(el("span.seat-dot")).text(&name(seat)))
        .child(el("span.seat-status").says(move || scene.view(|view| words::seat_status(view, seat))))
        .child(el("span.seat-chips").says(move || format!("${}", abridged(at().purse.chips, figures))))
        .child(dealer.flag("hidden", move || scene.view(|view| view.dealer != seat)))
        .child(el("span.seat-anchor"))
        .child(cards)
}

/// An opponent's cards: backs, and the turned card while it lies face up at the dealer's seat.
fn fan(scene: &'static Scene, seat: Seat) -> El {
    let face_up = move || scene.view(|view| hand::sorted(view, view.face_up_at(seat)));
    let held = move || scene.view(|view| view.at(seat).cards);
    el(".fan.compact")
        .class_while("face-up", move || held() > 0 && face_up().len() == held())
        .child(when(move || held() == 0, || card_outlines(HAND_SIZE)))
        .child(numbered(move || held().saturating_sub(face_up().len()), |_| card_back()))
        .child(card_rows(face_up, move |card| played_card(scene, card)))
}
