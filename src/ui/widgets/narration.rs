//! The story, on the page.

use leptos::prelude::*;

use super::text_with_icons;
use crate::ui::club::Club;
use crate::ui::story::{Line, Story, Weight};

pub fn log(story: Story) -> AnyView {
    let entry = |line: Line| {
        view! { <li class:headline=line.weight == Weight::Headline>{text_with_icons(&line.text)}</li> }
    };
    view! {
        <ol class="log" tabindex="0" aria-label="Latest play first">
            <For each=move || story.log.get() key=|line| line.id children=entry />
        </ol>
    }
    .into_any()
}

/// The strip that is kept free for toasts. A notice from the club goes ahead of the table's toast.
pub fn toast_strip(story: Story) -> AnyView {
    let club = expect_context::<Club>();
    let notice = Memo::new(move |_| club.notice());
    let toast = |line: Line| view! { <p class="toast" aria-hidden="true">{text_with_icons(&line.text)}</p> };
    view! {
        <div class="toast-strip" role="status">
            {move || notice.get().map(|notice| view! { <p class="toast notice">{notice}</p> })}
            // Keyed, so that each toast is a new element and starts its own animation.
            <For each=move || story.toast.get().filter(|_| notice.read().is_none()) key=|line| line.id children=toast />
        </div>
    }
    .into_any()
}

pub fn announcer(story: Story) -> AnyView {
    view! {
        <div class="unseen announcer" aria-live="polite" aria-relevant="additions">
            <For each=move || story.spoken.get() key=|line| line.id children=|line| view! { <p>{line.text}</p> } />
        </div>
    }
    .into_any()
}
