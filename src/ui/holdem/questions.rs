//! The question that comes before a call or a bet of over half the player's chips.

use leptos::prelude::*;

use super::state::{TableState, use_table};
use crate::engine::holdem::View;
use crate::text::{self, Text};
use crate::ui::components::{Answer, Question};

#[component]
pub fn BigBetQuestion() -> impl IntoView {
    let TableState { session, confirming, .. } = use_table();
    let ask = move |choice| {
        let words = |text: Text, view: &View| {
            let (cost, stack) = (view.cost_of(choice), view.at(view.seat).purse.chips);
            let phrases = if cost == stack {
                [msg!(holdem::all_in_title), text::holdem::all_in_warning(stack), msg!(holdem::go_all_in)]
            } else {
                [
                    msg!(holdem::big_bet_title, bet = text::holdem::big_bet(view, choice)),
                    text::holdem::big_bet_warning(cost, stack),
                    text::holdem::big_bet(view, choice),
                ]
            };
            phrases.map(|phrase| text.say(phrase))
        };
        let [title, text, go_ahead] = session.scene.with_text(words);
        let bet = move || {
            confirming.set(None);
            session.make_move(choice);
        };
        let safe = Answer::new(t!(club::go_back), move || confirming.set(None));
        view! { <Question title text safe other=Answer::new(go_ahead, bet) /> }
    };
    move || confirming.get().map(ask)
}
