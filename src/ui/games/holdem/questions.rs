//! The question that comes before a call or a bet of over half the player's chips.

use leptos::prelude::*;

use super::state::{TableState, use_table};
use crate::engine::holdem::View;
use crate::text::holdem::HoldemText;
use crate::text::{ClubText, Text};
use crate::ui::components::{Answer, Question, say};

#[component]
pub fn BigBetQuestion() -> impl IntoView {
    let TableState { session, confirming, .. } = use_table();
    let ask = move |choice| {
        let words = |text: Text, view: &View| {
            let (cost, stack) = (view.cost_of(choice), view.at(view.seat).purse.chips);
            let phrases = if cost == stack {
                [HoldemText::AllInTitle, HoldemText::AllInWarning(stack), HoldemText::GoAllIn]
            } else {
                [
                    HoldemText::BigBetTitle(view, choice),
                    HoldemText::BigBetWarning { cost, stack },
                    HoldemText::MakeBigBet(view, choice),
                ]
            };
            phrases.map(|phrase| text.say(phrase))
        };
        let [title, text, go_ahead] = session.scene.say(words);
        let bet = move || {
            confirming.set(None);
            session.make_move(choice);
        };
        let safe = Answer::new(say(ClubText::GoBack), move || confirming.set(None));
        view! { <Question title text safe other=Answer::new(go_ahead, bet) /> }
    };
    move || confirming.get().map(ask)
}
