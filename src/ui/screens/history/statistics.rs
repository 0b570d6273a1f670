//! The Statistics tab, and the figures that the club has counted over all time.

use leptos::either::Either;
use leptos::prelude::*;

use super::Listing;
use super::names::NamesButton;
use crate::records::hand_files::Money;
use crate::records::library::{Filter, Listed, Winnings};
use crate::records::{Stats, Store};
use crate::table::{Count, GameId, SaveError};
use crate::text::{self, Phrase};
use crate::ui::components::{LineChart, Series, say};
use crate::ui::state::ClubStorage;

/// The figures of the listed hands.
#[component]
pub fn ListStatistics() -> impl IntoView {
    let Listing { library, totals, selection, .. } = expect_context();
    let (game, storage) = (library.game(), expect_context::<ClubStorage>());
    let is_unfiltered = Memo::new(move |_| *library.filter.read() == Filter::default());
    // The club has also counted hands that were cut short, deleted, or let go by an earlier release.
    let has_counted_more = move || {
        let is_counted = |hand: &Listed| hand.group.import.is_none() && !hand.entry.is_practice;
        let kept = selection.read().iter().filter(is_counted).count() as i64;
        stored(storage, game).map_or(true, |stats| stats.get(Count::PLAYED) > kept)
    };
    let chart = move |(money, winnings): (&Money, &Winnings)| {
        let (name, money) = (text::library::won_in(money), money.clone());
        chart(name, winnings.chart(), move |cents| text::library::net(game, &money, cents))
    };
    let without_hands = move || match is_unfiltered.get() {
        true => Either::Left(view! { <Statistics game /> }),
        false => Either::Right(view! { <p class="dialog-text">{t!(review::none_match)}</p> }),
    };
    view! {
        <LeftOut />
        <Show when=move || { totals.read().hands() > 0 } fallback=without_hands>
            <Figures figures=Signal::derive(move || text::library::statistics(game, &totals.read())) />
            {move || totals.read().winnings.iter().map(chart).collect_view()}
            <Show when=move || is_unfiltered.get() && has_counted_more()>
                <details class="all-time">
                    <summary>{t!(library::all_time)}</summary>
                    <p class="footnote">{t!(library::all_time_explained)}</p>
                    <Statistics game />
                </details>
            </Show>
        </Show>
    }
}

/// Says which of the listed hands are in no figure.
#[component]
pub fn LeftOut() -> impl IntoView {
    let Listing { totals, selection, .. } = expect_context();
    let counts = Memo::new(move |_| {
        (totals.read().of_strangers, totals.read().of_practice, selection.read().unsummarised)
    });
    view! {
        <div class="kept" hidden=move || counts.get().0 == 0>
            <span>{move || t!(library::of_strangers, hands = counts.get().0)}</span>
            <NamesButton label=t!(library::which_are_mine) />
        </div>
        <p class="footnote" hidden=move || counts.get().1 == 0>{move || t!(library::of_practice, hands = counts.get().1)}</p>
        <p class="footnote" hidden=move || counts.get().2 == 0>{move || t!(library::still_to_count, hands = counts.get().2)}</p>
    }
}

#[component]
pub fn Figures(
    #[prop(optional)] class: &'static str,
    figures: Signal<Vec<(Phrase, Phrase)>>,
) -> impl IntoView {
    let figure =
        |(name, value): (Phrase, Phrase)| view! { <div><dt>{say(name)}</dt><dd>{say(value)}</dd></div> };
    view! { <dl class=format!("figures {class}")>{move || figures.get().into_iter().map(figure).collect_view()}</dl> }
}

fn stored(storage: ClubStorage, game: GameId) -> Result<Stats, SaveError> {
    storage.get().read(&Stats::key(game)).map_or(Ok(Stats::default()), |text| Stats::read(&text))
}

/// All that the club has counted at one game's tables.
#[component]
pub fn Statistics(game: GameId) -> impl IntoView {
    match stored(expect_context(), game) {
        Ok(stats) => Either::Left(view! {
            {chart(text::history::charted(game), stats.chart(), move |amount| text::figures::net(game, amount))}
            <Figures figures=Signal::stored(text::history::statistics(game, stats.tally())) />
        }),
        Err(error) => Either::Right(
            view! { <p class="dialog-text">{t!(history::unreadable_statistics, reason = &error)}</p> },
        ),
    }
}

fn chart(charted: Phrase, points: Vec<i64>, write: impl Fn(i64) -> Phrase + 'static) -> AnyView {
    let [_, .., latest] = points[..] else {
        return view! { <p class="dialog-text">{t!(history::chart_to_come, charted)}</p> }.into_any();
    };
    let (low, high) = points.iter().fold((0, 0), |(low, high), &point| (point.min(low), point.max(high)));
    let [low, high, latest] = [low, high, latest].map(&write);
    let label = t!(history::chart_summary, charted = charted.clone(), low, high, latest);
    view! {
        <LineChart label series=vec![Series { class: "line", points }] write=move |amount| say(write(amount))>
            {t!(history::chart_caption, charted)}
        </LineChart>
    }
    .into_any()
}
