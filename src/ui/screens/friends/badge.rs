//! The mark on a person's seat: their clock, or why they are not playing.

use gloo_timers::callback::Interval;
use leptos::prelude::*;

use super::state::use_friends;
use crate::engine::Seat;
use crate::platform::clock;
use crate::table::friends::MemberView;
use crate::text::Phrase;
use crate::ui::components::say;

/// The clock turns red with this many seconds left.
const NEARLY_OUT: u64 = 5;

pub fn absence(member: &MemberView) -> Option<Phrase> {
    let reasons = [
        (member.is_away, msg!(friends::away)),
        (member.sits_out, msg!(friends::sitting_out)),
        (member.is_out_of_chips, msg!(friends::out_of_chips)),
    ];
    reasons.into_iter().find_map(|(applies, reason)| applies.then_some(reason))
}

pub fn badge(seat: Seat) -> AnyView {
    let friends = use_friends();
    let absence = Memo::new(move |_| {
        let lobby = friends.lobby.read();
        // The viewer is told of their own absence in a notice, where it covers no stack.
        let mut others = lobby.members.iter().filter(|member| Some(member.person.id) != lobby.you);
        others.find(|member| member.seat == Some(seat)).and_then(absence).map(say)
    });
    let deadline =
        Memo::new(move |_| friends.clock.get().filter(|(seats, _)| seats.contains(&seat)).map(|(_, at)| at));
    // An effect holds on to what it returns, and a timer that is dropped is cancelled.
    let tick = Trigger::new();
    Effect::new(move |_| deadline.get().map(|_| Interval::new(250, move || tick.notify())));
    let seconds = Memo::new(move |_| {
        tick.track();
        let left = deadline.get()?.0.saturating_sub(clock::now().0).div_ceil(1000);
        // The clock is set while the last move is still on show, and starts only after it.
        Some(left.min(friends.terms.get().turn_seconds.into()))
    });
    view! {
        <span class="seat-badges">
            <span class="absence" hidden=move || absence.read().is_none()>{move || absence.get()}</span>
            <span
                class="turn-clock"
                class:nearly-out=move || seconds.get().is_some_and(|left| left <= NEARLY_OUT)
                role="timer"
                aria-label=move || seconds.get().map(|left| t!(friends::seconds_left, seconds = left))
                hidden=move || seconds.get().is_none()
            >
                {move || seconds.get().map(|left| left.to_string())}
            </span>
        </span>
    }
    .into_any()
}
