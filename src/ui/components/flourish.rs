use leptos::prelude::*;

use super::moment::Banner;
use super::{Announcements, say};

/// The banner of a high point, and the cards, chips or confetti around it. The style sheet moves them.
#[component]
pub fn Flourish() -> impl IntoView {
    let moment = expect_context::<Announcements>().moment;
    move || {
        let Banner { name, pieces: (pieces, class), words } = moment.get()?.banner?;
        let piece = |number: u8| view! { <span class=class style=("--n", number.to_string()) /> };
        // The log and the live region already tell what has happened.
        Some(view! {
            <div class="flourish" data-moment=name aria-hidden="true">
                {(0..pieces).map(piece).collect_view()}
                <p class="banner">{say(words)}</p>
            </div>
        })
    }
}
