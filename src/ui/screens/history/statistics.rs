//! The Statistics tab.

use leptos::either::Either;
use leptos::prelude::*;

use crate::records::{Stats, Store};
use crate::table::GameId;
use crate::text::{self, Phrase};
use crate::ui::components::{LineChart, Series, say};
use crate::ui::state::ClubStorage;

#[component]
pub fn Statistics(game: GameId) -> impl IntoView {
    let stored = expect_context::<ClubStorage>().get().read(&Stats::key(game));
    let stats = match stored.map_or(Ok(Stats::default()), |text| Stats::read(&text)) {
        Ok(stats) => stats,
        Err(error) => {
            return Either::Left(
                view! { <p class="dialog-text">{t!(history::unreadable_statistics, reason = &error)}</p> },
            );
        }
    };
    let figure =
        |(name, value): (Phrase, Phrase)| view! { <div><dt>{say(name)}</dt><dd>{say(value)}</dd></div> };
    Either::Right(view! {
        <Chart game points=stats.chart() />
        <dl class="figures">{text::history::statistics(game, stats.tally()).into_iter().map(figure).collect_view()}</dl>
    })
}

#[component]
fn Chart(game: GameId, points: Vec<i64>) -> impl IntoView {
    let charted = text::history::charted(game);
    let [_, .., latest] = points[..] else {
        return Either::Left(view! { <p class="dialog-text">{t!(history::chart_to_come, charted)}</p> });
    };
    let (low, high) = points.iter().fold((0, 0), |(low, high), &point| (point.min(low), point.max(high)));
    let label = say(text::history::chart_summary(game, low, high, latest));
    Either::Right(view! {
        <LineChart label series=vec![Series { class: "line", points }] write=move |amount| say(text::figures::net(game, amount))>
            {t!(history::chart_caption, charted)}
        </LineChart>
    })
}
