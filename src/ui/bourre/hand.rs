//! The player's own cards.

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::played_card::marks_of;
use super::state::{TableState, use_table};
use crate::engine::Card;
use crate::engine::bourre::{Bourre, Choice, HAND_SIZE, Move, Stance, View};
use crate::platform::focus;
use crate::platform::page::find_all;
use crate::text::{self, Phrase};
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
            <CardList cards=Signal::derive(move || scene.with_view(|view| view.in_order(view.hand))) draw=held_card />
            <Show when=move || scene.with_view(|view| view.hand.is_empty())>
                <CardOutlines count=HAND_SIZE />
            </Show>
        </div>
        <span id="your-hand" hidden>{t!(club::your_hand)}</span>
    }
}

/// A card that can be picked for the exchange, or played.
#[component]
pub fn HeldCard(card: Card) -> impl IntoView {
    let table = use_table();
    let TableState { session, coach, selected, .. } = table;
    let marks = marks_of(card);
    let shortcut = Memo::new(move |_| {
        let place =
            session.scene.with_view(|view| view.in_order(view.hand).iter().position(|&held| held == card));
        place.map(|place| (place + 1).to_string())
    });
    let is_barred = move || matches!(table.choice(), Some(Choice::Play { legal }) if !legal.contains(card));
    let is_pressable = move || {
        session.may_act()
            && matches!(table.choice(), Some(Choice::Exchange | Choice::Play { .. }))
            && !is_barred()
            && !coach.holds_moves()
    };
    let is_advised = move || {
        coach.advised_move().map(|advised| match advised {
            // The ring is on whichever cards are still to be picked, or put back.
            Move::Exchange(discards) => discards.contains(card) != selected.get().contains(card),
            _ => advised == Move::Play(card),
        })
    };
    view! {
        <button
            type="button"
            class=card_class(card)
            class:trump=move || marks.read().is_trump
            class:turned=move || marks.read().is_turned
            data-turned=t!(bourre::turned)
            class:dimmed=is_barred
            class:advised=move || is_advised() == Some(true)
            data-card=card.to_string()
            data-focus-next=move || is_pressable() && is_advised().unwrap_or(true)
            aria-label=move || say(text::bourre::card_name(card, marks.read().is_trump))
            aria-disabled=move || (!is_pressable()).to_string()
            aria-pressed=move || (table.choice() == Some(Choice::Exchange)).then(|| selected.get().contains(card).to_string())
            aria-keyshortcuts=move || shortcut.get()
            on:click=move |_| press(table, card)
        >
            <CardFace card />
        </button>
    }
}

fn press(TableState { session, selected, coach, .. }: TableState, card: Card) {
    let view = session.scene.with_view(View::clone);
    let remind = |reminder: Phrase| session.scene.remark(reminder);
    let done = match view.choice {
        _ if coach.holds_moves() => return,
        Some(Choice::Exchange) => {
            let picked = selected.get();
            let picked = if picked.contains(card) { picked - card.into() } else { picked | card.into() };
            view.check_discards(picked).map(|()| selected.set(picked))
        }
        // The tail of a double tap deserves no scolding.
        _ if session.is_guarded() => return,
        Some(Choice::StayOrFold { .. }) => return remind(msg!(bourre::stay_or_fold_first)),
        _ if view.at(view.seat).stance == Stance::Folded => return remind(msg!(bourre::already_folded)),
        Some(Choice::Play { .. }) if !session.may_act() => {
            return session.scene.remark(msg!(club::one_moment));
        }
        _ => view.check_play(card).map(|()| session.make_move(Move::Play(card))),
    };
    if let Err(refusal) = done {
        session.scene.remark(refusal);
    }
}
