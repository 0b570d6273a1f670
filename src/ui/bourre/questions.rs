//! The questions that come before a new deal and a fresh table.

use leptos::prelude::*;

use super::state::{Asking, use_table};
use crate::text;
use crate::ui::components::{Answer, Question, say};

#[component]
pub fn Questions() -> impl IntoView {
    let table = use_table();
    let ask = move |asking| {
        let (title, text, other) = match asking {
            Asking::NewDeal => (
                msg!(bourre::new_deal_title),
                table.session.scene.say(text::bourre::new_deal_warning),
                Answer::new(t!(bourre::finish_and_deal), move || table.new_deal()),
            ),
            Asking::FreshTable(setup) if table.session.is_over() => (
                msg!(bourre::fresh_table_title),
                t!(bourre::standings_unseen),
                Answer::new(t!(club::fresh_table), move || table.start_afresh(setup)),
            ),
            Asking::FreshTable(setup) => (
                msg!(bourre::fresh_table_title),
                table.session.scene.with_text(|text, view| {
                    text.say(text::bourre::fresh_table_warning(view, setup.settings, setup.level))
                }),
                Answer::new(t!(club::fresh_table), move || table.start_afresh(setup)),
            ),
        };
        let is_over = table.session.is_over();
        let safe = Answer::new(
            say(if is_over { msg!(club::finish) } else { msg!(club::keep_playing) }),
            move || {
                table.asking.set(None);
                if is_over {
                    table.session.show_result();
                }
            },
        );
        view! { <Question title=say(title) text safe other /> }
    };
    move || table.asking.get().map(|asking| untrack(|| ask(asking)))
}
