//! Accuracy today and by week, and the habits that are changing.

use std::marker::PhantomData;

use chrono::NaiveDate;
use leptos::prelude::*;

use crate::platform::clock::{self, LOCAL_ZONE};
use crate::records::Accuracy;
use crate::records::library::{Filter, HabitChange, Selection, Trend, Viewpoint};
use crate::table::{Coach, GameId};
use crate::text;
use crate::ui::components::say;
use crate::ui::library::use_library;

/// The trend of all the player's own hands.
#[component]
pub fn OwnTrend<G: Coach>(#[prop(optional)] _game: PhantomData<G>) -> impl IntoView {
    let library = use_library::<G>();
    let selection = Memo::new(move |_| {
        let (filter, names) = (Filter::default(), library.names.read());
        let viewpoint = Viewpoint::new(&filter, &names, &library.indexer);
        library.catalogue.read().as_ref().map(|catalogue| viewpoint.select(catalogue)).unwrap_or_default()
    });
    view! { <TrendChart game=G::ID selection /> }
}

#[component]
pub fn TrendChart(game: GameId, selection: Memo<Selection>) -> impl IntoView {
    let trend = Memo::new(move |_| Trend::of(&selection.read(), LOCAL_ZONE, LOCAL_ZONE.date(clock::now())));
    let habit = move |change: HabitChange| {
        view! {
            <li class:better={change.rates[1] < change.rates[0]}>
                <strong>{say(text::review::habit(game, change.habit).0)}</strong> " " {say(text::accuracy::change(change))}
            </li>
        }
    };
    move || {
        let Trend { today, weeks, to_review, changes } =
            Some(trend.get()).filter(|trend| !trend.weeks.is_empty())?;
        Some(view! {
            <div class="trend">
                <p>{say(text::accuracy::today(today))} " " {(to_review > 0).then(|| t!(accuracy::still_looking))}</p>
                <figure>
                    <figcaption>{t!(accuracy::by_week)}</figcaption>
                    <ol class="weeks">{weeks.into_iter().map(week).collect_view()}</ol>
                </figure>
                <p class="footnote" hidden=!changes.is_empty()>{t!(accuracy::no_change)}</p>
                <ul class="habit-changes">{changes.into_iter().map(habit).collect_view()}</ul>
            </div>
        })
    }
}

fn week((monday, accuracy): (NaiveDate, Accuracy)) -> impl IntoView {
    let [day, in_words] = text::accuracy::week(monday, accuracy).map(say);
    let score = (accuracy.decisions > 0).then(|| accuracy.score());
    view! {
        <li style=("--score", score.unwrap_or(0).to_string())>
            <span class="unseen">{in_words}</span>
            <span class="week-bar" aria-hidden="true">{score.map(|score| score.to_string())}</span>
            <span class="week-day" aria-hidden="true">{day}</span>
        </li>
    }
}
