use leptos::prelude::*;

use super::announcements::LineList;
use super::{Announcements, RichText};
use crate::text::{Line, LineKind};

/// The "Table talk" panel.
#[component]
pub fn Log() -> impl IntoView {
    let announcements = expect_context::<Announcements>();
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
            <h2>{t!(club::table_talk)} <span class="live-dot" role="img" aria-label=t!(club::live) /></h2>
            <ol class="log" tabindex="0" aria-label=t!(club::latest_play_first)>
                <LineList lines=announcements.log draw />
            </ol>
        </section>
    }
}

/// The live region that tells the play to a screen reader.
#[component]
pub fn Announcer() -> impl IntoView {
    let announcements = expect_context::<Announcements>();
    view! {
        <div class="unseen announcer" aria-live="polite" aria-relevant="additions">
            <LineList lines=announcements.spoken draw=|line| view! { <p>{line.text}</p> }.into_any() />
        </div>
    }
}
