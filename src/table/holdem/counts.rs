//! The figures that Hold'em adds to a player's statistics.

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
