//! The story, on the page.

use leptos::prelude::*;

use super::text_with_icons;
use crate::ui::club::Club;
use crate::ui::live::{live, nothing, rows};
use crate::ui::story::{Line, Story};

pub fn talk(story: Story) -> AnyView {
    let entry = |line: Line| {
        view! { <li class:headline=line.weight.stands_out()>{text_with_icons(&line.text)}</li> }.into_any()
    };
    view! {
        <section class="panel talk">
            <h2>"Table talk"<span class="live-dot" role="img" aria-label="live"></span></h2>
            <ol class="log" tabindex="0" aria-label="Latest play first">
                {rows(move || story.log.get(), |line| line.id, entry)}
            </ol>
        </section>
    }
    .into_any()
}

/// The strip that is kept free for toasts. A notice from the club goes ahead of the table's toast.
pub fn toast_strip(story: Story) -> AnyView {
    let club = expect_context::<Club>();
    let notice = Memo::new(move |_| club.notice());
    let toast = |line: Line| {
        view! { <p class="toast" aria-hidden="true">{text_with_icons(&line.text)}</p> }.into_any()
    };
    view! {
        <div class="toast-strip" role="status">
            {live(move || notice.get().map_or_else(nothing, |notice| view! { <p class="toast notice">{notice}</p> }.into_any()))}
            // Keyed, so that each toast is a new element and starts its own animation.
            {rows(move || story.toast.get().filter(|_| notice.read().is_none()).into_iter().collect(), |line| line.id, toast)}
        </div>
    }
    .into_any()
}

pub fn announcer(story: Story) -> AnyView {
    view! {
        <div class="unseen announcer" aria-live="polite" aria-relevant="additions">
            {rows(move || story.spoken.get(), |line| line.id, |line| view! { <p>{line.text}</p> }.into_any())}
        </div>
    }
    .into_any()
}
