//! War at a table.

mod hosting;
mod pace;
mod save;

use super::Count;

/// The most ties in one round.
pub const LONGEST_WAR: Count = Count::highest(9);
