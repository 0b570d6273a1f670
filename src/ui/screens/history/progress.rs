//! How far the coach has got through the listed hands.

use leptos::prelude::*;

use super::Listing;
use crate::text;
use crate::ui::components::{Button, say};

#[component]
pub fn ReviewProgress() -> impl IntoView {
    let Listing { library, selection, .. } = expect_context();
    let counts = Memo::new(move |_| selection.with(|it| (it.reviewed, it.to_review, it.unsummarised)));
    let (done, total, is_stopped) =
        (move || counts.get().0, move || counts.get().1, library.is_review_stopped);
    let status = move || match counts.get() {
        (done, total, 0) => say(text::review::progress(done, total)),
        (.., hands) => t!(library::opening_hands, hands),
    };
    view! {
        <div class="review-progress" class:done=move || done() == total()>
            <span>{status}</span>
            <progress aria-label=t!(review::reviewing) max=move || total().max(1).to_string() value=move || done().to_string() />
            <Show when=move || { done() < total() }>
                <Button
                    label=Signal::derive(move || say(if is_stopped.get() { msg!(review::resume) } else { msg!(review::stop) }))
                    on_press=move || is_stopped.set(!is_stopped.get())
                />
            </Show>
        </div>
    }
}
