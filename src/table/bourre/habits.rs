//! The kinds of mistake that the coach finds at Bourré, and the rates that it measures a player's style by.

use crate::table::{Habit, Rate};

pub const STAYS_TOO_OFTEN: Habit = Habit(0);
pub const FOLDS_TOO_OFTEN: Habit = Habit(1);
pub const KEEPS_WEAK_CARDS: Habit = Habit(2);
pub const THROWS_GOOD_CARDS: Habit = Habit(3);
pub const POOR_LEADS: Habit = Habit(4);
pub const SPENDS_HIGH_CARDS: Habit = Habit(5);
pub const HOLDS_BACK: Habit = Habit(6);

pub const STAY_RATE: Rate = Rate(0);

/// Where a player sits, in the order that they declare.
pub enum Position {
    First,
    Middle,
    Dealer,
}
