//! The figures that Bourré adds to a player's statistics.

use crate::engine::bourre::{Stance, View};
use crate::table::Count;

/// The hands in which the player stayed.
pub const STAYED: Count = Count::sum(3);
pub const BOURRED: Count = Count::sum(4);

/// What the hand in this view adds to its seat's statistics, apart from the amounts.
pub(super) fn of_hand(view: &View) -> Vec<(Count, i64)> {
    let (seat, outcome) = (view.seat, view.outcome());
    vec![
        (Count::PLAYED, 1),
        (Count::WON, outcome.is_some_and(|outcome| outcome.winners.contains(&seat)).into()),
        (STAYED, (view.at(seat).stance == Stance::Staying).into()),
        (BOURRED, outcome.is_some_and(|outcome| outcome.paid_by(seat).is_some()).into()),
    ]
}
