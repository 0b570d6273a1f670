//! The mark on another person's seat: their clock, or why they are not playing.

use leptos::prelude::*;

use super::countdown::TurnClock;
use super::state::{Friends, use_friends};
use crate::engine::Seat;
use crate::table::Hosted;
use crate::table::friends::MemberView;
use crate::text::Phrase;
use crate::ui::components::say;

pub fn absence(member: &MemberView) -> Option<Phrase> {
    let reasons = [
        (member.is_away, msg!(friends::away)),
        (member.sits_out, msg!(friends::sitting_out)),
        (member.is_out_of_chips, msg!(friends::out_of_chips)),
    ];
    reasons.into_iter().find_map(|(applies, reason)| applies.then_some(reason))
}

/// Whether this player has made the move that starts a round, and the table waits for another's.
pub fn has_flipped(friends: Friends, member: &MemberView) -> bool {
    let asked = friends.seats_asked();
    friends.game.get().is_some_and(|game| with_game!(game, G => G::IS_DEALT_BY_PLAYERS))
        && !member.sits_out
        && member.seat.is_some_and(|seat| !asked.is_empty() && !asked.contains(&seat))
}

pub fn badge(seat: Seat) -> AnyView {
    let friends = use_friends();
    // The viewer has a notice for their own absence, and their own clock is beside their buttons.
    let is_own = Memo::new(move |_| friends.own().is_some_and(|own| own.seat == Some(seat)));
    let mark = Memo::new(move |_| {
        let member = friends.member_at(seat)?;
        let flipped = has_flipped(friends, &member).then(|| msg!(friends::flipped));
        absence(&member).filter(|_| !is_own.get()).or(flipped).map(say)
    });
    view! {
        <span class="seat-badges">
            <TurnClock seat=Signal::derive(move || (!is_own.get()).then_some(seat)) />
            <span class="absence" hidden=move || mark.read().is_none()>{move || mark.get()}</span>
        </span>
    }
    .into_any()
}
