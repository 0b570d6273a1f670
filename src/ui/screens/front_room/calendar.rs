//! A month of daily tables, with a dot for each that was played.

use chrono::{Datelike, Months, NaiveDate, Weekday};
use leptos::prelude::*;

use super::Progress;
use crate::records::daily;
use crate::table::GameId;
use crate::text;
use crate::ui::components::say;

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
                style=("grid-column", day.weekday().number_from_monday().to_string())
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
    let days = move || {
        let first = month.get();
        first.iter_days().take_while(|day| day.month() == first.month()).map(day).collect_view()
    };
    view! {
        <div class="calendar" role="group" aria-label=t!(front_room::calendar)>
            <div class="calendar-head">
                <button type="button" class="icon-button earlier" aria-label=t!(front_room::earlier_month) on:click=move |_| *months_back.write() += 1 />
                <h3 aria-live="polite">{move || say(text::front_room::month(month.get()))}</h3>
                <button
                    type="button"
                    class="icon-button later"
                    aria-label=t!(front_room::later_month)
                    aria-disabled=move || (months_back.get() == 0).to_string()
                    on:click=move |_| months_back.update(|months| *months = months.saturating_sub(1))
                />
            </div>
            <div class="days">
                {WEEK.map(|weekday| view! { <span aria-hidden="true">{say(text::front_room::weekday(weekday))}</span> })}
                {days}
            </div>
        </div>
    }
}
