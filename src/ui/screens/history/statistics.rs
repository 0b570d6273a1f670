//! The Statistics tab.

use leptos::either::Either;
use leptos::prelude::*;

use crate::records::{Stats, Store};
use crate::table::GameId;
use crate::text::Figure;
use crate::text::history::{Charted, HistoryText, Statistic, StatisticRow};
use crate::ui::components::{LineChart, Series, say};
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
        let (name, value) = say(StatisticRow(statistic, game, stats.tally()));
        view! { <div><dt>{name}</dt><dd>{value}</dd></div> }
    };
    Either::Right(view! {
        <Chart game charted points=stats.chart() />
        <dl class="figures">{figures.iter().map(figure).collect_view()}</dl>
    })
}

#[component]
fn Chart(game: GameId, charted: Charted, points: Vec<i64>) -> impl IntoView {
    let [_, .., latest] = points[..] else {
        return Either::Left(view! { <p class="dialog-text">{say(HistoryText::ChartToCome(charted))}</p> });
    };
    let (low, high) = points.iter().fold((0, 0), |(low, high), &point| (point.min(low), point.max(high)));
    let label = say(HistoryText::ChartSummary { charted, game, low, high, latest });
    Either::Right(view! {
        <LineChart label series=vec![Series { class: "line", points }] write=move |amount| say(Figure::Net(game, amount))>
            {say(HistoryText::ChartCaption(charted))}
        </LineChart>
    })
}
