//! The figures that Hold'em adds to a player's statistics.

use crate::engine::holdem::{Bet, Decision, SeatView, View};
use crate::table::Count;

/// The hands in which the player put chips in by choice before the flop.
pub const ENTERED: Count = Count::sum(3);
pub const RAISED_BEFORE_THE_FLOP: Count = Count::sum(5);
pub const SHOWDOWNS: Count = Count::sum_of_finished(6);
pub const SHOWDOWNS_WON: Count = Count::sum_of_finished(7);
pub const HUNDREDTHS_OF_BIG_BLINDS: Count = Count::sum(8);
/// Raises count as bets.
pub const BETS_AFTER_THE_FLOP: Count = Count::sum(10);
pub const CALLS_AFTER_THE_FLOP: Count = Count::sum(11);

/// What the hand in this view adds to its seat's statistics, apart from the amounts.
pub(super) fn of_hand(view: &View) -> Vec<(Count, i64)> {
    let times = |is_before_the_flop: bool, test: fn(&Decision) -> bool| {
        let own = view.decisions.iter().filter(|it| it.seat == view.seat && test(it));
        own.filter(|it| (it.spot.board == 0) == is_before_the_flop).count() as i64
    };
    let is_raise = |decision: &Decision| decision.raised_to().is_some();
    let reached_the_end = |at: &SeatView| at.is_in() || at.mucked;
    let showdown = reached_the_end(&view.at(view.seat))
        && view.seats.iter().filter(|at| reached_the_end(at)).count() > 1;
    let won = !view.won_by(view.seat).is_zero();
    vec![
        (Count::PLAYED, 1),
        (Count::WON, won.into()),
        (ENTERED, times(true, |decision| !matches!(decision.bet, Bet::Fold | Bet::Check)).min(1)),
        (RAISED_BEFORE_THE_FLOP, times(true, is_raise).min(1)),
        (SHOWDOWNS, showdown.into()),
        (SHOWDOWNS_WON, (showdown && won).into()),
        (BETS_AFTER_THE_FLOP, times(false, is_raise)),
        (CALLS_AFTER_THE_FLOP, times(false, |decision| matches!(decision.bet, Bet::Call(_)))),
    ]
}
