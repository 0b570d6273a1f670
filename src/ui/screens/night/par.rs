//! The night against par, and the hands that made the difference.

use leptos::either::EitherOf3;
use leptos::prelude::*;

use super::scoring::{Score, Scoring};
use crate::records::{Night, Scorecard};
use crate::text;
use crate::ui::components::say;
use crate::ui::state::{Opening, Overlays, ReplaySource};

#[component]
pub fn Par(scoring: Scoring) -> impl IntoView {
    let contents = move || match scoring.score.get() {
        Score::Working(done) => EitherOf3::A(
            view! { <p class="dialog-text">{say(text::night::working_out_par(done, scoring.length))}</p> },
        ),
        Score::Done(None) => EitherOf3::B(view! { <p class="dialog-text">{t!(night::no_par)}</p> }),
        Score::Done(Some(scorecard)) => EitherOf3::C(view! { <AgainstPar scoring scorecard /> }),
    };
    let is_busy = move || matches!(*scoring.score.read(), Score::Working(_)).to_string();
    view! { <section class="par" aria-label=t!(night::par) aria-live="polite" aria-busy=is_busy>{contents}</section> }
}

#[component]
fn AgainstPar(scoring: Scoring, scorecard: Scorecard) -> impl IntoView {
    let (game, overlays) = (scoring.game, expect_context::<Overlays>());
    let swing = |place: usize| {
        let replay = move |_| {
            let night = Night::read(&scoring.storage.get(), &scoring.slot());
            let hand = night.hand(place);
            overlays.replay.set(hand.map(|hand| ReplaySource::own(game, hand.into(), Opening::Start)));
        };
        view! {
            <li>
                {say(text::night::swing(game, &scorecard, place))}
                <button type="button" class="button" aria-label=t!(night::replay_hand, hand = place + 1) on:click=replay>
                    {t!(night::replay)}
                </button>
            </li>
        }
    };
    view! {
        <h3 class:short={scorecard.over_par() < 0}>{say(text::night::over_par(game, &scorecard))}</h3>
        <p class="dialog-text">{say(text::night::par_explained(game, &scorecard))}</p>
        <ul class="swings">{scorecard.swings().into_iter().map(swing).collect_view()}</ul>
    }
}
