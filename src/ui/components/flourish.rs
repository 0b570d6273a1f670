use leptos::prelude::*;

use super::{Story, say};
use crate::text::Moment;

/// The banner of a high point, and the cards, chips or confetti around it. The style sheet moves them.
#[component]
pub fn Flourish() -> impl IntoView {
    let moment = expect_context::<Story>().moment;
    move || {
        let moment = moment.get()?;
        let (name, pieces, class) = match moment {
            Moment::Pot | Moment::Bourre => return None,
            Moment::Sweep => ("sweep", 5, "card-back"),
            Moment::WonAllIn => ("all-in", 18, "chip"),
            Moment::MonsterHand(_) => ("monster", 12, "spark"),
            Moment::WonWar(_) => ("war", 2, "sabre"),
            Moment::WonGame => ("game", 30, "confetti"),
        };
        let piece = |number: u8| view! { <span class=class style=("--n", number.to_string()) /> };
        // The log and the live region already tell what has happened.
        Some(view! {
            <div class="flourish" data-moment=name aria-hidden="true">
                {(0..pieces).map(piece).collect_view()}
                <p class="banner">{say(moment)}</p>
            </div>
        })
    }
}
