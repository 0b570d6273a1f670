//! The choice of rules that lies on the felt until the first deal, so that a family finds its own game.

use leptos::prelude::*;

use super::state::use_table;
use crate::engine::bourre::{RuleSet, Rules};
use crate::text::Phrase;
use crate::ui::components::{Focus, say};
use crate::ui::state::{Overlays, SheetName};

#[component]
pub fn RulePicker() -> impl IntoView {
    let (table, overlays, focus) = (use_table(), expect_context::<Overlays>(), expect_context::<Focus>());
    let in_play = move || table.session.scene.with_view(|view| view.rules.set);
    let button = move |(label, rules): (Phrase, Rules)| {
        let choose = move |_| match rules.set {
            RuleSet::House => overlays.open(SheetName::HouseRules),
            set if set == in_play() => focus.move_on(),
            _ => {
                table.change_setup(|setup| setup.settings.rules = rules);
                focus.move_on();
            }
        };
        view! {
            <button type="button" aria-current=move || (in_play() == rules.set).then_some("true") on:click=choose>
                {say(label)} " " <small>{t!(bourre::seats_up_to, most = *rules.seats().end())}</small>
            </button>
        }
    };
    let sets = [
        (RuleSet::Club.into(), Rules::CLUB),
        (RuleSet::Traditional.into(), Rules::TRADITIONAL),
        (msg!(club::house_rules), Rules::CLUB.as_house()),
    ];
    view! { <div class="rule-picker" role="group" aria-label=t!(bourre::choose_your_game)>{sets.into_iter().map(button).collect_view()}</div> }
}
