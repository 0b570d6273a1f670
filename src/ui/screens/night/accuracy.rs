//! The night's accuracy, and the decisions that cost it the most.

use leptos::either::EitherOf3;
use leptos::prelude::*;

use super::scoring::{Score, Scoring};
use crate::records::{Night, Scorecard, Slip};
use crate::text;
use crate::ui::components::say;
use crate::ui::state::{Opening, Overlays, ReplaySource};

#[component]
pub fn NightAccuracy(scoring: Scoring) -> impl IntoView {
    let contents = move || match scoring.score.get() {
        Score::Working(done) => EitherOf3::A(
            view! { <p class="dialog-text">{say(text::night::reviewing(done, scoring.length))}</p> },
        ),
        Score::Done(None) => EitherOf3::B(view! { <p class="dialog-text">{t!(night::no_score)}</p> }),
        Score::Done(Some(scorecard)) => EitherOf3::C(view! { <Scored scoring scorecard /> }),
    };
    let is_busy = move || matches!(*scoring.score.read(), Score::Working(_)).to_string();
    view! { <section class="accuracy" aria-label=t!(accuracy::title) aria-live="polite" aria-busy=is_busy>{contents}</section> }
}

#[component]
fn Scored(scoring: Scoring, scorecard: Scorecard) -> impl IntoView {
    let (game, overlays) = (scoring.game, expect_context::<Overlays>());
    let row = |slip: Slip| {
        let open = move |opening: fn(usize) -> Opening| {
            let night = Night::read(&scoring.storage.get(), &scoring.slot());
            overlays.replay.set(
                night.hand(slip.hand).map(|hand| ReplaySource::own(game, hand.into(), opening(slip.place))),
            );
        };
        let hand = slip.hand.saturating_add(1);
        view! {
            <li>
                <span>{say(text::night::slip(game, slip))}</span>
                <button type="button" class="button" aria-label=t!(night::retry_hand, hand) on:click=move |_| open(Opening::Retry)>
                    {t!(night::retry)}
                </button>
                <button type="button" class="button" aria-label=t!(night::replay_hand, hand) on:click=move |_| open(Opening::Decision)>
                    {t!(night::replay)}
                </button>
            </li>
        }
    };
    view! {
        <h3>{say(text::night::score(game, &scorecard))}</h3>
        <p class="dialog-text">{scorecard.accuracy.map(|it| say(text::accuracy::detail(it)))} " " {t!(accuracy::explained)}</p>
        <ul class="slips">{scorecard.costliest.into_iter().map(row).collect_view()}</ul>
    }
}
