//! The player's own cards.

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::{Page, words};
use crate::engine::bourre::{Choice, HAND_SIZE, Move, Stance, View};
use crate::engine::{Card, CardSet, Rank, Suit};
use crate::platform::page::find_all;
use crate::ui::focus;
use crate::ui::live::{live, rows};
use crate::ui::names::YOU;
use crate::ui::widgets::{card_class, card_faces, card_outlines};

pub fn hand(page: Page) -> AnyView {
    let cards = page.driver.watch(sorted);
    let arrows = |press: KeyboardEvent| {
        let step = match press.key().as_str() {
            _ if press.alt_key() || press.meta_key() => return,
            "ArrowLeft" => -1,
            "ArrowRight" => 1,
            _ => return,
        };
        press.prevent_default();
        focus::cycle(&find_all(".hand button"), step);
    };
    let outlines = card_outlines(HAND_SIZE, page.driver.watch(|view| view.hand.is_empty()));
    view! {
        <div class="hand" role="group" aria-label="Your hand" on:keydown=arrows>
            {rows(move || cards.get(), |card| card.id().into(), move |card| held_card(page, cards, card))}
            {outlines}
        </div>
    }
    .into_any()
}

/// Trumps first, then the other suits in alternating colours; high to low within each.
fn sorted(view: &View) -> Vec<Card> {
    const SUITS: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];
    let first = SUITS.iter().position(|&suit| Some(suit) == view.trump()).unwrap_or(0);
    let suits = SUITS.into_iter().cycle().skip(first).take(SUITS.len());
    let cards = suits.flat_map(|suit| Rank::all().rev().map(move |rank| Card::new(rank, suit)));
    cards.filter(|&card| view.hand.contains(card)).collect()
}

/// The cards that a press would do something with.
fn pressable(page: Page) -> CardSet {
    match page.choice.get().filter(|_| page.driver.your_turn.get()) {
        Some(Choice::Exchange) => page.driver.view(|view| view.hand),
        Some(Choice::Play { legal }) => legal,
        _ => CardSet::EMPTY,
    }
}

fn held_card(page: Page, cards: Memo<Vec<Card>>, card: Card) -> AnyView {
    let Page { driver, choice, selected, .. } = page;
    let exchanging = move || choice.get() == Some(Choice::Exchange);
    let place = move || cards.read().iter().position(|&held| held == card);
    view! {
        <button
            type="button"
            class=card_class(card)
            class:dimmed=live(move || matches!(choice.get(), Some(Choice::Play { legal }) if !legal.contains(card)))
            class:trump=live(move || driver.view(|view| view.trump() == Some(card.suit())))
            class:turned=live(move || driver.view(|view| view.face_up() == Some(card)))
            data-card=card.to_string()
            data-focus-next=live(move || pressable(page).contains(card))
            aria-label=live(move || driver.view(|view| words::card_in_play(card, view)))
            aria-disabled=live(move || (!pressable(page).contains(card)).to_string())
            aria-pressed=live(move || exchanging().then(|| selected.get().contains(card).to_string()))
            aria-keyshortcuts=live(move || place().map(|place| (place + 1).to_string()))
            on:click=move |_| press(page, card)
        >
            {card_faces(card)}
        </button>
    }
    .into_any()
}

fn press(page: Page, card: Card) {
    let Page { driver, selected, .. } = page;
    let view = driver.frame.get_untracked().view;
    let refusal = match view.choice {
        Some(Choice::Exchange) => {
            let picked = selected.get_untracked();
            let picked = if picked.contains(card) { picked - card.into() } else { picked | card.into() };
            view.check_discards(picked).map(|()| selected.set(picked)).err().map(|why| why.to_string())
        }
        // The tail of a double tap deserves no scolding.
        _ if driver.locked.get_untracked() => None,
        Some(Choice::StayOrFold { .. }) => Some("Stay in or fold first".into()),
        _ if view.at(YOU).stance == Stance::Folded => Some("You folded this hand".into()),
        _ => view.check_play(card).map(|()| driver.submit(Move::Play(card))).err().map(|why| why.to_string()),
    };
    if let Some(refusal) = refusal {
        driver.story.remark(refusal);
    }
}
