//! The player's own cards.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use super::{Page, Scene, words};
use crate::engine::bourre::{Choice, HAND_SIZE, Move, Stance, View};
use crate::engine::{Card, CardSet, Rank, Suit};
use crate::platform::page::find_all;
use crate::ui::dom::{El, card_rows, el, when};
use crate::ui::focus;
use crate::ui::names::YOU;
use crate::ui::widgets::{card_faces, card_outlines};

pub fn hand(scene: &'static Scene, held_card: Box<dyn Fn(Card) -> El>) -> El {
    let arrows = |press: Event| {
        let press: KeyboardEvent = press.unchecked_into();
        let step = match press.key().as_str() {
            _ if press.alt_key() || press.meta_key() => return,
            "ArrowLeft" => -1,
            "ArrowRight" => 1,
            _ => return,
        };
        press.prevent_default();
        focus::cycle(&find_all(".hand button"), step);
    };
    let marked = move |card: Card| {
        held_card(card)
            .class_while("trump", move || scene.view(|view| view.trump() == Some(card.suit())))
            .class_while("turned", move || scene.view(|view| view.face_up() == Some(card)))
    };
    el(".hand[role=group][aria-label=Your hand]")
        .on("keydown", arrows)
        .child(card_rows(move || scene.view(|view| sorted(view, view.hand)), marked))
        .child(when(move || scene.view(|view| view.hand.is_empty()), || card_outlines(HAND_SIZE)))
}

/// Trumps first, then the other suits in alternating colours; high to low within each.
pub fn sorted(view: &View, hand: CardSet) -> Vec<Card> {
    const SUITS: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];
    let first = SUITS.iter().position(|&suit| Some(suit) == view.trump()).unwrap_or(0);
    let suits = SUITS.into_iter().cycle().skip(first).take(SUITS.len());
    let cards = suits.flat_map(|suit| Rank::all().rev().map(move |rank| Card::new(rank, suit)));
    cards.filter(|&card| hand.contains(card)).collect()
}

/// The cards that a press would do something with.
fn pressable(page: &'static Page) -> CardSet {
    match page.choice().filter(|_| page.driver.your_turn()) {
        Some(Choice::Exchange) => page.driver.view(|view| view.hand),
        Some(Choice::Play { legal }) => legal,
        _ => CardSet::EMPTY,
    }
}

pub fn held_card(page: &'static Page, card: Card) -> El {
    let &Page { driver, selected, .. } = page;
    let picked = move || match page.choice() {
        Some(Choice::Exchange) => selected.get().contains(card).to_string(),
        _ => String::new(),
    };
    let key = move || {
        driver
            .view(|view| sorted(view, view.hand))
            .iter()
            .position(|&held| held == card)
            .map(|place| place + 1)
    };
    card_faces(el("button.card"), card)
        .class_while(
            "dimmed",
            move || matches!(page.choice(), Some(Choice::Play { legal }) if !legal.contains(card)),
        )
        .class_while("advised", move || page.coach.advises(|choice| choice == Move::Play(card)))
        .flag("data-focus-next", move || pressable(page).contains(card))
        .bind("aria-label", move || driver.view(|view| words::card_in_play(card, view)))
        .state("aria-disabled", move || !pressable(page).contains(card))
        .bind_if_any("aria-pressed", picked)
        .bind("aria-keyshortcuts", move || key().unwrap_or(0).to_string())
        .on_click(move || press(page, card))
}

fn press(page: &'static Page, card: Card) {
    let &Page { driver, selected, .. } = page;
    let view = driver.view(View::clone);
    let refusal = match view.choice {
        Some(Choice::Exchange) => {
            let picked = selected.get();
            let picked = if picked.contains(card) { picked - card.into() } else { picked | card.into() };
            view.check_discards(picked).map(|()| selected.set(picked)).err().map(|why| why.to_string())
        }
        // The tail of a double tap deserves no scolding.
        _ if driver.locked.get() => None,
        Some(Choice::StayOrFold { .. }) => Some("Stay in or fold first".into()),
        _ if view.at(YOU).stance == Stance::Folded => Some("You folded this hand".into()),
        _ => view.check_play(card).map(|()| driver.submit(Move::Play(card))).err().map(|why| why.to_string()),
    };
    if let Some(refusal) = refusal {
        driver.story.remark(refusal);
    }
}
