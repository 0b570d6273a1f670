//! The questions that come before a new deal and a fresh table.

use leptos::prelude::*;

use super::state::{Asking, use_table};
use crate::text::ClubText;
use crate::text::bourre::BourreText;
use crate::ui::components::{Answer, Question, say};

#[component]
pub fn Questions() -> impl IntoView {
    let table = use_table();
    let ask = move |asking| {
        let (title, text, other) = match asking {
            Asking::NewDeal => (
                BourreText::NewDealTitle,
                table.session.scene.say(|text, view| text.say(BourreText::NewDealWarning(view))),
                Answer::new(say(BourreText::FinishAndDeal), move || table.new_deal()),
            ),
            Asking::FreshTable(setup) if table.session.is_over() => (
                BourreText::FreshTableTitle,
                say(BourreText::StandingsUnseen),
                Answer::new(say(ClubText::FreshTable), move || table.start_afresh(setup)),
            ),
            Asking::FreshTable(setup) => (
                BourreText::FreshTableTitle,
                table.session.scene.say(|text, view| {
                    text.say(BourreText::FreshTableWarning(view, setup.settings, setup.level))
                }),
                Answer::new(say(ClubText::FreshTable), move || table.start_afresh(setup)),
            ),
        };
        let is_over = table.session.is_over();
        let safe =
            Answer::new(say(if is_over { ClubText::Finish } else { ClubText::KeepPlaying }), move || {
                table.asking.set(None);
                if is_over {
                    table.session.show_result();
                }
            });
        view! { <Question title=say(title) text safe other /> }
    };
    move || table.asking.get().map(|asking| untrack(|| ask(asking)))
}
