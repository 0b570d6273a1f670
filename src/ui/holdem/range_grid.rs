//! The grid of the 169 starting hands: as the chart for the player's seat, and as an opponent's likely hands.

use leptos::prelude::*;

use super::state::use_table;
use crate::engine::holdem::bot::{Advice, Kind};
use crate::engine::holdem::{Holdem, View};
use crate::engine::{Rank, Seat};
use crate::text::{self, figures::percent};
use crate::ui::components::say;
use crate::ui::session::use_scene;

/// How many hands a screen reader is told of.
const HANDS_NAMED: usize = 8;

/// The grids that go with some advice. An opponent who has not acted has none.
#[component]
pub fn Charts(advice: Advice) -> impl IntoView {
    let Advice { chart, hole: own, rival: (rival, fits), has_rival_acted, .. } = advice;
    view! {
        {chart.map(|chart| view! { <SeatChart chart own /> })}
        {has_rival_acted.then(|| view! { <LikelyHands rival fits own /> })}
    }
}

/// The chart that the hint on show comes from.
#[component]
pub fn HintChart() -> impl IntoView {
    let Advice { chart, hole: own, .. } = untrack(|| use_table().coach.advice())?;
    chart.map(|chart| view! { <SeatChart chart own /> })
}

/// Every kind of hand, row by row.
fn kinds() -> Vec<Kind> {
    let kind = |row: Rank, column: Rank| Kind {
        high: row.max(column),
        low: row.min(column),
        is_suited: row > column,
    };
    Rank::all().rev().flat_map(|row| Rank::all().rev().map(move |column| kind(row, column))).collect()
}

#[component]
fn SeatChart(
    /// How often each kind of hand raises, and how often it plays on.
    chart: Vec<[f32; 2]>,
    own: Kind,
) -> impl IntoView {
    let cell = |kind: Kind| {
        let [raises, plays] = chart[kind.index()].map(|share| (100.0 * share + 0.5) as u32);
        view! {
            <span
                class:own={kind == own}
                class:played={plays >= 50}
                style=("--raises", format!("{raises}%"))
                style=("--plays", format!("{plays}%"))
                data-hand=say(text::holdem::grid_label(kind))
            />
        }
    };
    let ([raises, plays], may_check) =
        (chart[own.index()], untrack(|| use_scene::<Holdem>().with_view(View::may_check)));
    let label =
        t!(holdem::chart_in_words, hand = own, raises = percent(raises), folds = percent(1.0 - plays));
    view! {
        <section class="seat-chart">
            <h3>{t!(holdem::own_chart)}</h3>
            <div class="range-grid" role="img" aria-label=label>{kinds().into_iter().map(cell).collect_view()}</div>
            <p class="chart-key">
                <span class="raises">{t!(holdem::chart_raises)}</span>
                <span class="calls">{say(if may_check { msg!(holdem::check) } else { msg!(holdem::chart_calls) })}</span>
                <span hidden=may_check>{t!(club::fold)}</span>
            </p>
            <p class="footnote">{t!(holdem::chart_explained)}</p>
        </section>
    }
}

#[component]
fn LikelyHands(
    rival: Seat,
    /// How well each kind of hand fits their play, from 0 to 1.
    fits: Vec<f32>,
    /// The player's own hand, which is outlined.
    own: Kind,
) -> impl IntoView {
    let mut likeliest = kinds();
    likeliest.sort_by(|one, other| fits[other.index()].total_cmp(&fits[one.index()]));
    let cell = |kind: Kind| {
        // Five shades can be told apart, and each can be given an ink that reads on it.
        let shade = [0.06, 0.25, 0.5, 0.75].into_iter().filter(|&least| fits[kind.index()] >= least).count();
        view! { <span class:own={kind == own} data-shade=shade.to_string() data-hand=say(text::holdem::grid_label(kind)) /> }
    };
    view! {
        <section class="range">
            <h3>{untrack(|| use_scene::<Holdem>().say(|_| msg!(holdem::likely_hands, who = rival)))}</h3>
            <div class="range-grid" role="img" aria-label=say(text::holdem::likeliest_hands(&likeliest[..HANDS_NAMED]))>
                {kinds().into_iter().map(cell).collect_view()}
            </div>
            <p class="footnote">{t!(holdem::grid_explained)}</p>
        </section>
    }
}
