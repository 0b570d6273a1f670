//! The Statistics tab.

use leptos::either::Either;
use leptos::prelude::*;

use crate::engine::Seat;
use crate::records::{Stats, Store, daily};
use crate::table::GameId;
use crate::text::history::{Charted, HistoryText, Statistic, StatisticRow};
use crate::text::{Figure, SideTableText, Standings};
use crate::ui::components::say;
use crate::ui::state::ClubStorage;

#[component]
pub fn Statistics(game: GameId, figures: &'static [Statistic], charted: Charted) -> impl IntoView {
    let stored = expect_context::<ClubStorage>().get().read(&Stats::key(game));
    let stats = match stored.map_or(Ok(Stats::default()), |text| Stats::read(&text)) {
        Ok(stats) => stats,
        Err(error) => {
            return Either::Left(
                view! { <p class="dialog-text">{say(HistoryText::UnreadableStatistics(&error))}</p> },
            );
        }
    };
    let figure = |&statistic: &Statistic| {
        let (name, value) = say(StatisticRow(statistic, game, &stats));
        view! { <div><dt>{name}</dt><dd>{value}</dd></div> }
    };
    Either::Right(view! {
        <Chart game charted points=stats.chart() />
        <dl class="figures">{figures.iter().map(figure).collect_view()}</dl>
        <DailyResults game />
    })
}

#[component]
fn DailyResults(game: GameId) -> impl IntoView {
    let storage = expect_context::<ClubStorage>().get();
    let row = |date| {
        let winnings = daily::result(&storage, game, date)?;
        let result =
            say(SideTableText::Standings(Standings { game, winnings: &winnings, viewer: Seat::default() }));
        Some(view! { <div><dt>{say(Figure::Date(date))}</dt><dd>{result}</dd></div> })
    };
    let mut dates = daily::finished_dates(&storage, game);
    dates.sort_unstable();
    let rows: Vec<_> = dates.into_iter().rev().filter_map(row).collect();
    (!rows.is_empty()).then(|| {
        view! {
            <h3>{say(HistoryText::DailyTables)}</h3>
            <dl class="daily-results">{rows}</dl>
        }
    })
}

#[component]
fn Chart(game: GameId, charted: Charted, points: Vec<i64>) -> impl IntoView {
    let [_, .., latest] = points[..] else {
        return Either::Left(view! { <p class="dialog-text">{say(HistoryText::ChartToCome(charted))}</p> });
    };
    let (low, high) = points.iter().fold((0, 0), |(low, high), &point| (point.min(low), point.max(high)));
    // A point's depth is in thousandths of the height, from the top.
    let depth =
        |point: i64| ((high as f32 - point as f32) / (high as f32 - low as f32).max(1.0) * 1000.0) as u32;
    let line: String = (0..)
        .zip(&points)
        .map(|(step, &point)| format!("{}{step} {}", if step == 0 { 'M' } else { 'L' }, depth(point)))
        .collect();
    let steps = points.len() - 1;
    Either::Right(view! {
        <figure class="chips-chart" role="img" aria-label=say(HistoryText::ChartSummary { charted, game, low, high, latest })>
            <figcaption>{say(HistoryText::ChartCaption(charted))}</figcaption>
            <span>{say(Figure::Net(game, high))}</span>
            <span>{say(Figure::Net(game, low))}</span>
            <svg viewBox=format!("0 0 {steps} 1000") preserveAspectRatio="none" aria-hidden="true">
                <path class="area" d=format!("{line}V{}Z", depth(0)) />
                <path class="zero" d=format!("M0 {}H{steps}", depth(0)) />
                <path class="line" d=line.clone() />
            </svg>
        </figure>
    })
}
