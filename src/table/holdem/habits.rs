//! The kinds of mistake that the coach finds at Hold'em, and the rates that it measures a player's style by.

use crate::table::{Habit, Rate};

pub const PLAYS_WEAK_HANDS: Habit = Habit(0);
pub const FOLDS_GOOD_HANDS: Habit = Habit(1);
pub const CALLS_INSTEAD_OF_RAISING: Habit = Habit(2);
pub const RAISES_TOO_LIGHT: Habit = Habit(3);
pub const CALLS_TOO_MUCH: Habit = Habit(4);
pub const FOLDS_TOO_MUCH: Habit = Habit(5);
pub const MISSES_VALUE: Habit = Habit(6);
pub const MISSES_BLUFFS: Habit = Habit(7);
pub const OVERPLAYS: Habit = Habit(8);
pub const BLUFFS_TOO_MUCH: Habit = Habit(9);
pub const ODD_SIZES: Habit = Habit(10);

pub const VPIP_RATE: Rate = Rate(0);
pub const PFR_RATE: Rate = Rate(1);
pub const THREE_BET_RATE: Rate = Rate(2);
pub const CONTINUATION_BET_RATE: Rate = Rate(3);
pub const FOLD_TO_BET_RATE: Rate = Rate(4);
