//! The player's own cards.

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::state::{TableState, use_table};
use crate::engine::bourre::{Bourre, Choice, HAND_SIZE, Move, Stance, View};
use crate::engine::{Card, CardSet, Rank, Suit};
use crate::platform::focus;
use crate::platform::page::find_all;
use crate::text::ClubText;
use crate::text::bourre::BourreText;
use crate::ui::components::{CardFace, CardList, CardOutlines, card_class, say};
use crate::ui::session::use_scene;

#[component]
pub fn Hand(held_card: Callback<(Card,), AnyView>) -> impl IntoView {
    let scene = use_scene::<Bourre>();
    let on_arrow = |press: KeyboardEvent| {
        let step = match press.key().as_str() {
            _ if press.alt_key() || press.meta_key() => return,
            "ArrowLeft" => -1,
            "ArrowRight" => 1,
            _ => return,
        };
        press.prevent_default();
        focus::cycle(&find_all(".hand button"), step);
    };
    // The `aria-label` is a hook, so it stays in English. A screen reader is given the other label.
    view! {
        <div class="hand" role="group" aria-label="Your hand" aria-labelledby="your-hand" on:keydown=on_arrow>
            <CardList cards=Signal::derive(move || scene.with_view(|view| sorted(view, view.hand))) draw=held_card />
            <Show when=move || scene.with_view(|view| view.hand.is_empty())>
                <CardOutlines count=HAND_SIZE />
            </Show>
        </div>
        <span id="your-hand" hidden>{say(ClubText::YourHand)}</span>
    }
}

/// Puts trumps first and then the other suits in alternating colours, each from high to low.
pub fn sorted(view: &View, hand: CardSet) -> Vec<Card> {
    const SUITS: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];
    let first = SUITS.iter().position(|&suit| Some(suit) == view.trump()).unwrap_or(0);
    let suits = SUITS.into_iter().cycle().skip(first).take(SUITS.len());
    let cards = suits.flat_map(|suit| Rank::all().rev().map(move |rank| Card::new(rank, suit)));
    cards.filter(|&card| hand.contains(card)).collect()
}

/// A card that can be picked for the exchange, or played.
#[component]
pub fn HeldCard(card: Card) -> impl IntoView {
    let table = use_table();
    let TableState { session, coach, selected, .. } = table;
    let scene = session.scene;
    let is_barred = move || matches!(table.choice(), Some(Choice::Play { legal }) if !legal.contains(card));
    let is_pressable = move || {
        session.may_act()
            && matches!(table.choice(), Some(Choice::Exchange | Choice::Play { .. }))
            && !is_barred()
    };
    let is_advised = move || {
        coach.advised_move().map(|advised| match advised {
            // The ring is on whichever cards are still to be picked, or put back.
            Move::Exchange(discards) => discards.contains(card) != selected.get().contains(card),
            _ => advised == Move::Play(card),
        })
    };
    let key = move || scene.with_view(|view| sorted(view, view.hand).iter().position(|&held| held == card));
    view! {
        <button
            type="button"
            class=card_class(card)
            class:trump=move || scene.with_view(|view| view.trump() == Some(card.suit()))
            class:turned=move || scene.with_view(|view| view.face_up() == Some(card))
            data-turned=say(BourreText::Turned)
            class:dimmed=is_barred
            class:advised=move || is_advised() == Some(true)
            data-card=card.to_string()
            data-focus-next=move || is_pressable() && is_advised().unwrap_or(true)
            aria-label=move || scene.say(|text, view| text.say(BourreText::CardName(view, card)))
            aria-disabled=move || (!is_pressable()).to_string()
            aria-pressed=move || (table.choice() == Some(Choice::Exchange)).then(|| selected.get().contains(card).to_string())
            aria-keyshortcuts=move || key().map(|place| (place + 1).to_string())
            on:click=move |_| press(table, card)
        >
            <CardFace card />
        </button>
    }
}

fn press(TableState { session, selected, .. }: TableState, card: Card) {
    let view = session.scene.with_view(View::clone);
    let remind = |reminder: BourreText| session.scene.remark(|text, _| text.say(reminder));
    let done = match view.choice {
        Some(Choice::Exchange) => {
            let picked = selected.get();
            let picked = if picked.contains(card) { picked - card.into() } else { picked | card.into() };
            view.check_discards(picked).map(|()| selected.set(picked))
        }
        // The tail of a double tap deserves no scolding.
        _ if session.is_guarded() => return,
        Some(Choice::StayOrFold { .. }) => return remind(BourreText::StayOrFoldFirst),
        _ if view.at(view.seat).stance == Stance::Folded => return remind(BourreText::AlreadyFolded),
        Some(Choice::Play { .. }) if !session.may_act() => {
            return session.scene.remark(|text, _| text.say(ClubText::OneMoment));
        }
        _ => view.check_play(card).map(|()| session.make_move(Move::Play(card))),
    };
    if let Err(refusal) = done {
        session.scene.remark(|text, _| text.say(refusal));
    }
}
