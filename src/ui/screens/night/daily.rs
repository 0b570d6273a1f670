//! What the result of a daily table adds: the hands at a glance, the streak, and the lines to share.

use std::time::Duration;

use chrono::NaiveDate;
use leptos::prelude::*;

use super::scoring::{Score, Scoring};
use crate::engine::Seat;
use crate::platform::clock;
use crate::records::{Mark, Scorecard, daily};
use crate::table::{SideTable, TableOptions};
use crate::text::{self, Standings};
use crate::ui::components::{Shareable, say};
use crate::ui::route::{Invitation, Route, invitation_to};

#[component]
pub fn DailyExtras(scoring: Scoring, date: NaiveDate, winnings: Vec<i64>) -> impl IntoView {
    let (game, games) =
        (scoring.game, expect_context::<Route>().address.read_untracked().embedding.games_on_offer());
    let streak = daily::streak(&scoring.storage.get(), &games, clock::today());
    let lines = move || {
        let Score::Done(scorecard) = scoring.score.get() else { return None };
        // A table that is played again does not count, so it is the first result that is shared.
        let first = daily::result(&scoring.storage.get(), game, date);
        let (winnings, scorecard) =
            first.map_or((winnings.clone(), scorecard), |first| (first.winnings, first.scorecard));
        let (Invitation::Link(link) | Invitation::Code(link)) =
            &invitation_to(game, TableOptions::beside(Some(SideTable::Daily(date))));
        let standings = Standings { game, winnings: &winnings, viewer: Seat::default() };
        let text = say(text::night::lines_to_share(standings, date, scorecard.as_ref(), link));
        Some(view! { <Shareable label=t!(night::result_to_share) text /> })
    };
    view! {
        <section class="daily-extras">
            {move || scoring.scorecard().map(|scorecard| view! { <Marks scorecard=scorecard.clone() /> <Legend scorecard /> })}
            <p class="streak"><strong>{say(text::night::streak(streak))}</strong> <Countdown /></p>
            {lines}
        </section>
    }
}

fn class(mark: Mark) -> &'static str {
    match mark {
        Mark::Won => "won",
        Mark::Lost => "lost",
        Mark::Folded => "sat-out",
    }
}

/// Each hand as won, lost or folded.
#[component]
pub fn Marks(scorecard: Scorecard) -> impl IntoView {
    view! {
        <span class="marks" role="img" aria-label=say(text::night::marks(&scorecard))>
            {scorecard.hands.iter().map(|hand| view! { <span class=class(hand.mark) /> }).collect_view()}
        </span>
    }
}

/// What each mark means, with how many hands have it.
#[component]
fn Legend(scorecard: Scorecard) -> impl IntoView {
    let entry = |mark| view! { <li class="marks"><span class=class(mark) />{say(text::night::mark_count(&scorecard, mark))}</li> };
    view! { <ul class="marks-legend">{[Mark::Won, Mark::Lost, Mark::Folded].map(entry)}</ul> }
}

/// The time until the next daily table.
#[component]
pub fn Countdown(#[prop(optional, into)] on_tick: Option<Callback<()>>) -> impl IntoView {
    let minutes = RwSignal::new(clock::now().minutes_to_midnight());
    let tick = move || {
        minutes.set(clock::now().minutes_to_midnight());
        on_tick.and_then(|on_tick| on_tick.try_run(()));
    };
    let timer = set_interval_with_handle(tick, Duration::from_secs(5)).ok();
    on_cleanup(move || timer.iter().for_each(IntervalHandle::clear));
    let words = Memo::new(move |_| say(text::night::next_table(minutes.get())));
    view! { <span class="countdown">{move || words.get()}</span> }
}
