//! The clocks on show: a turn's, and a tournament's.

use leptos::prelude::*;

use super::state::{Friends, use_friends};
use crate::engine::Seat;
use crate::text::friends::tournament;
use crate::ui::components::say;

/// The clock turns red with this many seconds left.
const NEARLY_OUT: u64 = 5;

#[derive(Clone, Copy, PartialEq)]
pub struct TimeLeft {
    pub seconds: u64,
    /// Whether the turn's own time has gone, and these seconds are the time bank's.
    is_bank: bool,
    /// The seconds in the time bank that have yet to start.
    in_reserve: u64,
}

/// How long this seat has for its move, if it is on the clock.
pub fn seconds_left(friends: Friends, seat: Seat) -> Option<TimeLeft> {
    let turn = friends.terms().turn_millis().filter(|_| friends.is_connected())?;
    let &(_, bank) = friends.clock.read().as_ref()?.0.seats.iter().find(|&&(asked, _)| asked == seat)?;
    let gone = friends.turn_millis()?;
    let is_bank = gone >= turn && bank > 0;
    let (left, in_reserve) =
        if is_bank { ((turn + bank).saturating_sub(gone), 0) } else { (turn.saturating_sub(gone), bank) };
    Some(TimeLeft { seconds: left.div_ceil(1000), is_bank, in_reserve: in_reserve / 1000 })
}

/// A seat's countdown. The viewer's own also gives their time bank.
#[component]
pub fn TurnClock(#[prop(into)] seat: Signal<Option<Seat>>, #[prop(optional)] is_own: bool) -> impl IntoView {
    let friends = use_friends();
    let left = Memo::new(move |_| seconds_left(friends, seat.get()?));
    let bank = move || match left.get().filter(|_| is_own)? {
        TimeLeft { is_bank: true, .. } => Some(t!(friends::time_bank)),
        TimeLeft { in_reserve, .. } => (in_reserve > 0).then(|| format!("+{in_reserve}")),
    };
    view! {
        <span
            class="turn-clock"
            class:own-clock=is_own
            class:in-bank=move || left.get().is_some_and(|left| left.is_bank)
            class:nearly-out=move || left.get().is_some_and(|left| left.seconds + left.in_reserve <= NEARLY_OUT)
            hidden=move || left.get().is_none()
        >
            <span role="timer" aria-label=move || left.get().map(|left| t!(friends::seconds_left, seconds = left.seconds))>
                {move || left.get().map(|left| left.seconds.to_string())}
            </span>
            <small>{bank}</small>
        </span>
    }
}

/// A tournament's level, the time left in it, and what comes next.
#[component]
pub fn LevelStrip() -> impl IntoView {
    let friends = use_friends();
    let words = Memo::new(move |_| {
        let (setup, place) = (friends.setup.read(), friends.level.get()?.0.period);
        let terms = setup.tournament.as_ref()?;
        let stakes = terms.period(place).stakes.map(say);
        Some((say(tournament::period_name(terms, place)), stakes, say(tournament::next(terms, place))))
    });
    let time_left = Memo::new(move |_| {
        let (clock, at) = friends.level.get()?;
        let gone = clock.millis_gone
            + if clock.is_running && friends.is_connected() { friends.millis_since(at) } else { 0 };
        let seconds = friends
            .setup
            .read()
            .tournament
            .as_ref()?
            .period(clock.period)
            .millis()
            .saturating_sub(gone)
            .div_ceil(1000);
        Some(format!("{}:{:02}", seconds / 60, seconds % 60))
    });
    move || {
        let (name, stakes, next) = words.get()?;
        Some(view! {
            <section class="level-strip" aria-label=t!(tournament::clock)>
                <b>{name}</b> <span class="level-stakes">{stakes}</span> <b role="timer">{move || time_left.get()}</b> <span>{next}</span>
            </section>
        })
    }
}
