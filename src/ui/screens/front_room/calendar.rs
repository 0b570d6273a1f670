//! The last seven daily tables, or a month of them, with a dot for each that was played.

use chrono::{Datelike, Days, Months, NaiveDate, Weekday};
use leptos::html;
use leptos::prelude::*;

use super::Progress;
use crate::platform::focus;
use crate::records::daily;
use crate::table::GameId;
use crate::text;
use crate::ui::components::{Button, say};

const WEEK: [Weekday; 7] = {
    use Weekday::*;
    [Mon, Tue, Wed, Thu, Fri, Sat, Sun]
};

fn first_of_month(date: NaiveDate) -> NaiveDate {
    date.with_day(1).unwrap_or(date)
}

#[component]
pub fn Calendar(
    games: Vec<GameId>,
    today: Memo<NaiveDate>,
    /// The day whose tables are on show.
    date: Memo<NaiveDate>,
    #[prop(into)] on_pick: Callback<(NaiveDate,)>,
) -> impl IntoView {
    let (progress, games, months_back) =
        (expect_context::<Progress>(), StoredValue::new(games), RwSignal::new(0));
    let shows_month = RwSignal::new(false);
    let month = Memo::new(move |_| {
        let this_month = first_of_month(today.get());
        this_month.checked_sub_months(Months::new(months_back.get())).unwrap_or(this_month)
    });
    let day = move |day: NaiveDate| {
        let nets = Memo::new(move |_| {
            let net = |&game: &GameId| daily::result(&progress.get(), game, day)?.winnings.first().copied();
            games.read_value().iter().filter_map(net).collect::<Vec<i64>>()
        });
        let dots =
            move || nets.get().into_iter().map(|net| view! { <span class:ahead={net > 0} /> }).collect_view();
        view! {
            <button
                type="button"
                style=("grid-column", move || shows_month.get().then(|| day.weekday().number_from_monday().to_string()))
                disabled=move || { day > today.get() }
                aria-label=move || say(text::front_room::day(day, nets.read().len()))
                aria-current=move || (day == today.get()).then_some("date")
                class:picked=move || day == date.get()
                on:click=move |_| on_pick.run((day,))
            >
                {day.day().to_string()}
                <span class="dots">{dots}</span>
            </button>
        }
    };
    let weekday =
        |weekday| view! { <span aria-hidden="true">{say(text::front_room::weekday(weekday))}</span> };
    let week = move || {
        let first = today.get().checked_sub_days(Days::new(6)).unwrap_or(today.get());
        let days = || first.iter_days().take(WEEK.len());
        view! {
            <div class="days">{days().map(|day| weekday(day.weekday())).collect_view()} {days().map(day).collect_view()}</div>
            <Button label=t!(front_room::earlier_days) class="look-back" on_press=move || shows_month.set(true) />
        }
    };
    let days = move || {
        let first = month.get();
        first.iter_days().take_while(|day| day.month() == first.month()).map(day).collect_view()
    };
    view! {
        <div class="calendar" role="group" aria-label=t!(front_room::calendar)>
            <Show when=move || shows_month.get() fallback=move || week>
                <MonthHead month months_back />
                <div class="days">{WEEK.map(weekday)} {days}</div>
            </Show>
        </div>
    }
}

#[component]
fn MonthHead(month: Memo<NaiveDate>, months_back: RwSignal<u32>) -> impl IntoView {
    let earlier = NodeRef::<html::Button>::new();
    // The button that opened the month has gone.
    earlier.on_load(|button| focus::give(&button));
    view! {
        <div class="calendar-head">
            <button node_ref=earlier type="button" class="icon-button earlier" aria-label=t!(front_room::earlier_month) on:click=move |_| *months_back.write() += 1 />
            <h3 aria-live="polite">{move || say(text::front_room::month(month.get()))}</h3>
            <button
                type="button"
                class="icon-button later"
                aria-label=t!(front_room::later_month)
                aria-disabled=move || (months_back.get() == 0).to_string()
                on:click=move |_| months_back.update(|months| *months = months.saturating_sub(1))
            />
        </div>
    }
}
