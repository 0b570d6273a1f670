//! Playing by ear: keys that have the table read out.

use leptos::prelude::*;

use crate::text::{self, Phrase, Subject};
use crate::ui::components::say;
use crate::ui::session::{GameUi, Scene};

/// Each key, and what it asks about. With no subject, that is the last move.
const KEYS: [(&str, Option<Subject>); 5] = [
    ("Shift+H", Some(Subject::Hand)),
    ("Shift+B", Some(Subject::Table)),
    ("Shift+P", Some(Subject::Pot)),
    ("Shift+S", Some(Subject::Stacks)),
    ("Shift+L", None),
];

/// The keys are those of unseen buttons, which a screen reader on a phone can reach too.
#[component]
pub fn ByEar(#[prop(into)] on_ask: Callback<(Option<Subject>,)>) -> impl IntoView {
    let button = |(keys, subject): (&'static str, Option<Subject>)| {
        view! {
            <button type="button" tabindex="-1" aria-keyshortcuts=keys on:click=move |_| on_ask.run((subject,))>
                {say(subject.map_or(msg!(club::read_out_last_move), text::club::read_out))}
            </button>
        }
    };
    view! { <div class="unseen by-ear" role="group" aria-label=t!(club::by_ear)>{KEYS.into_iter().map(button).collect_view()}</div> }
}

pub fn read_out<G: GameUi>(scene: Scene<G>, subject: Option<Subject>) {
    scene.speak(|text, view| match subject {
        Some(subject) => G::read_out(text, view, subject),
        None => scene.tell_last_move(text).map_or(msg!(club::no_move_yet), Phrase::from),
    });
}
