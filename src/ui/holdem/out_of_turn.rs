//! What a player can do while the table is not waiting for them.

use leptos::prelude::*;

use super::state::use_table;
use crate::engine::holdem::{Move, View};
use crate::engine::{CardSet, Chips};
use crate::table::Command;
use crate::ui::components::{Publish, RichText, Switch};

#[derive(Clone, Copy, PartialEq)]
enum PreAction {
    CheckOrFold,
    /// Checks or calls, for as long as this is the largest bet and this is what is owed.
    Match([Chips; 2]),
}

fn price(view: &View) -> [Chips; 2] {
    [view.largest_bet(), view.owed()]
}

/// Switches that move for the player when their turn comes. They stand clear of the move buttons, so that a
/// late tap on one cannot land there.
#[component]
pub fn PreActions() -> impl IntoView {
    let (table, armed) = (use_table(), RwSignal::new(None::<PreAction>));
    let (session, scene) = (table.session, table.session.scene);
    Effect::new(move |last_street| {
        // It is a choice about these cards at this price, so a new street, hand or bet clears it.
        let (street, price) =
            scene.with_view(|view| ((view.hand_number, view.board.len(), view.may_bet_again()), price(view)));
        let is_outbid = matches!(armed.get_untracked(), Some(PreAction::Match(then)) if then != price);
        if last_street != Some(street) || is_outbid {
            armed.publish(None);
        }
        if let (true, Some(action)) = (session.may_act(), armed.get_untracked()) {
            armed.set(None);
            let folds = action == PreAction::CheckOrFold && !scene.with_view(View::may_check);
            untrack(|| table.bet(if folds { Move::Fold } else { Move::CheckOrCall }));
        }
        street
    });
    let switch = move |label: String, keys, action: PreAction| {
        let checked = Signal::derive(move || armed.get() == Some(action));
        view! { <Switch label keys checked on_toggle=move || armed.set((!checked.get()).then_some(action)) /> }
    };
    // Someone who has matched the bet acts again only if it changes, unless it is their blind.
    let offer = Memo::new(move |_| {
        scene.with_view(|view| {
            let is_due = view.at(view.seat).last_bet.is_none() || !view.owed().is_zero();
            (session.shared.is_some() && is_due).then(|| (price(view), scene.unit()))
        })
    });
    let check_or_call = move || {
        let (price @ [_, owed], _) = offer.get()?;
        let label = if owed.is_zero() { msg!(holdem::check) } else { msg!(holdem::call, amount = owed) };
        Some(switch(untrack(|| scene.say(|_| label)), "Z", PreAction::Match(price)))
    };
    view! {
        <Show when=move || scene.with_view(|view| view.may_bet_again() && view.choice.is_none() && !view.is_settled())>
            <div class="pre-actions">
                {switch(t!(holdem::check_fold), "X", PreAction::CheckOrFold)}
                {check_or_call}
            </div>
        </Show>
    }
}

/// Buttons that turn up one card or both, once the pots have been paid.
#[component]
pub fn ExposeButtons(has_action: Signal<bool>) -> impl IntoView {
    let session = use_table().session;
    let hidden =
        Memo::new(
            move |_| if has_action.get() { Vec::new() } else { session.scene.with_view(View::may_expose) },
        );
    let button = move |(label, cards): (String, CardSet)| {
        // The card that is left takes the place of the one just shown, under the tail of a double tap.
        let expose = move |_| {
            if !session.is_guarded() {
                session.send(Command::Move { seq: session.scene.seq(), choice: Move::Expose(cards) });
            }
        };
        view! { <button type="button" class="button move expose" on:click=expose><RichText text=label /></button> }
    };
    move || {
        let cards = hidden.get();
        let both = (cards.len() > 1).then(|| (t!(holdem::show_both), cards.clone().into()));
        let each = cards.into_iter().map(|card| (t!(holdem::show_card, card), card.into()));
        each.chain(both).map(button).collect_view()
    }
}
