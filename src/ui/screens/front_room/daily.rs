//! The chalkboard of daily tables: one day's tables, the streak and the calendar.

use chrono::NaiveDate;
use leptos::prelude::*;

use super::calendar::Calendar;
use super::{GameOnOffer, Progress};
use crate::engine::Seat;
use crate::platform::clock;
use crate::records::{Store, daily};
use crate::table::{DAILY_HANDS, GameId, Origin, SideTable};
use crate::text::{self, Standings};
use crate::ui::components::{Button, say};
use crate::ui::route::Route;
use crate::ui::screens::night::{Countdown, Marks};

#[component]
pub fn DailyBoard(games: Vec<GameOnOffer>) -> impl IntoView {
    let progress = expect_context::<Progress>();
    let ids: Vec<GameId> = games.iter().map(|game| game.id).collect();
    let tick = Trigger::new();
    let today = Memo::new(move |_| {
        tick.track();
        clock::today()
    });
    // Until another day is picked, the board follows today across midnight.
    let picked = RwSignal::new(None);
    let date = Memo::new(move |_| picked.get().unwrap_or(today.get()));
    let streak = Memo::new({
        let ids = ids.clone();
        move |_| daily::streak(&progress.get(), &ids, today.get())
    });
    let heading = move || {
        if date.get() == today.get() { t!(front_room::today) } else { say(text::figures::date(date.get())) }
    };
    view! {
        <section class="chalkboard" aria-labelledby="daily-tables">
            <div>
                <h2 id="daily-tables">{t!(front_room::daily_tables)}</h2>
                <p class="about">{t!(front_room::daily_explained, hands = DAILY_HANDS)}</p>
                <h3>{heading}</h3>
                <ul>{games.into_iter().map(|game| view! { <DailyTable game date /> }).collect_view()}</ul>
                <p class="streak">
                    <strong>{move || say(text::night::streak(streak.get()))}</strong>
                    <Countdown on_tick=move || tick.notify() />
                </p>
            </div>
            <Calendar games=ids today date on_pick=move |day: NaiveDate| picked.set(Some(day).filter(|&day| day != today.get())) />
        </section>
    }
}

#[component]
fn DailyTable(game: GameOnOffer, date: Memo<NaiveDate>) -> impl IntoView {
    let (progress, route, id) = (expect_context::<Progress>(), expect_context::<Route>(), game.id);
    let result = Memo::new(move |_| daily::result(&progress.get(), id, date.get()));
    let left_off = Memo::new(move |_| game.left_off(&progress.get(), Origin::Daily(date.get())));
    let match_state = move || match (result.get(), left_off.get()) {
        (Some(result), _) => {
            let standings = Standings { game: id, winnings: &result.winnings, viewer: Seat::default() };
            say(text::night::result(standings, DAILY_HANDS))
        }
        (None, Some(left_off)) => t!(front_room::under_way, hand = left_off.hand),
        (None, None) => t!(front_room::not_played),
    };
    let scorecard = move || {
        let scorecard = result.get()?.scorecard?;
        let score = say(text::night::score_and_hints(id, &scorecard));
        Some(view! { <p class="scorecard"><Marks scorecard /> <span>{score}</span></p> })
    };
    // An old table keeps its result, but not its hands.
    let action = Memo::new(move |_| match (result.read().is_some(), left_off.read().is_some()) {
        (true, _) => progress.get().read(&daily::slot(id, date.get())).map(|_| t!(front_room::see_result)),
        (false, true) => Some(t!(front_room::go_on)),
        (false, false) => Some(t!(front_room::play)),
    });
    let button = move |label: String| {
        let class = if result.read_untracked().is_some() { "" } else { "primary" };
        view! { <Button label class on_press=move || route.go_to(id, Some(SideTable::Daily(date.get()))) /> }
    };
    view! {
        <li data-daily=id.slug() aria-label=say(id)>
            <div>
                <p><strong>{say(id)}</strong> <span>{match_state}</span></p>
                {scorecard}
            </div>
            {move || action.get().map(button)}
        </li>
    }
}
