use leptos::prelude::*;

use super::story::LineList;
use super::{RichText, Story, say};
use crate::text::{ClubText, Line, LineKind};

/// The "Table talk" panel.
#[component]
pub fn Log() -> impl IntoView {
    let story = expect_context::<Story>();
    let draw = |Line { kind, text }| {
        view! {
            <li class:headline=kind.stands_out() class:aside=kind == LineKind::Aside>
                <RichText text />
            </li>
        }
        .into_any()
    };
    view! {
        <section class="panel talk">
            <h2>{say(ClubText::TableTalk)} <span class="live-dot" role="img" aria-label=say(ClubText::Live) /></h2>
            <ol class="log" tabindex="0" aria-label=say(ClubText::LatestPlayFirst)>
                <LineList lines=story.log draw />
            </ol>
        </section>
    }
}

/// The live region that tells the play to a screen reader.
#[component]
pub fn Announcer() -> impl IntoView {
    let story = expect_context::<Story>();
    view! {
        <div class="unseen announcer" aria-live="polite" aria-relevant="additions">
            <LineList lines=story.spoken draw=|line| view! { <p>{line.text}</p> }.into_any() />
        </div>
    }
}
