//! What is said of the coach's review: of one decision, and in the report on many hands.

use super::figures::{self, signed};
use super::{GameText, Phrase};
use crate::table::{GameId, Habit, Rate};

/// A cost below this is written as nothing.
pub(super) const NEGLIGIBLE: f32 = 0.05;

/// A cost in tenths. From ten up it is rounded to a whole, since the tenths no longer matter.
pub(super) fn in_tenths(cost: f32) -> u64 {
    let tenths = (cost * 10.0 + 0.5) as u64;
    if tenths < 100 { tenths } else { tenths.saturating_add(5) / 10 * 10 }
}

pub fn cost(game: GameId, cost: f32) -> Phrase {
    with_game!(game, G => G::cost(cost))
}

pub fn net(game: GameId, net: f32) -> Phrase {
    signed(if net.abs() < NEGLIGIBLE { 0 } else { net.signum() as i64 }, cost(game, net.abs()))
}

/// What a move gives up, beside the coach's own.
pub fn shortfall(game: GameId, shortfall: f32) -> Phrase {
    if shortfall < NEGLIGIBLE { msg!(review::best) } else { net(game, -shortfall) }
}

/// The coach has looked at `done` hands of the `total`.
pub fn progress(done: usize, total: usize) -> Phrase {
    if done == total { msg!(review::all_looked_at) } else { msg!(review::progress, done, total) }
}

/// What was won this time, and in the hand as it was played.
pub fn retry_result(game: GameId, now: i64, then: i64) -> Phrase {
    msg!(review::retry_result, now = figures::net(game, now), then = figures::net(game, then))
}

/// The rates in the report on a player's style, each with its name.
#[derive(Default)]
pub struct StyleTable {
    /// The columns of the table. The first counts the hands.
    pub by_position: Vec<(Rate, Phrase)>,
    /// The places where a player may sit, which are the rows of the table.
    pub positions: Vec<(u8, Phrase)>,
    /// The rates that are listed under it.
    pub overall: Vec<(Rate, Phrase)>,
}

/// A habit's name, and the way out of it.
pub fn habit(game: GameId, habit: Habit) -> (Phrase, Phrase) {
    with_game!(game, G => G::habit(habit))
}

pub fn style(game: GameId) -> StyleTable {
    with_game!(game, G => G::style())
}
