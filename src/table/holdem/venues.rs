//! Hold'em on the Circuit, venue by venue.

use crate::engine::Chips;
use crate::engine::holdem::Stakes;
use crate::table::VenueId;

/// Beginners bet so wildly that against them it is enough to lose little.
pub(super) const GOALS: [i64; VenueId::COUNT] = [-100, -250, 500, 200, 750, 3000];

const NIGHTS: [CashNight; VenueId::COUNT] = [
    night(200, [1, 2, 0], 36),
    night(500, [2, 5, 0], 32),
    night(1000, [5, 10, 0], 30),
    night(2000, [10, 20, 0], 30),
    night(5000, [25, 50, 5], 30),
    night(10_000, [50, 100, 10], 30),
];

/// A cash game of a set length.
#[derive(Clone, Copy)]
pub struct CashNight {
    pub stack: Chips,
    pub stakes: Stakes,
    pub hands: u32,
}

pub fn night_at(venue: VenueId) -> CashNight {
    NIGHTS[venue.index()]
}

const fn night(stack: u64, [small_blind, big_blind, ante]: [u64; 3], hands: u32) -> CashNight {
    let stakes = Stakes { small_blind: Chips(small_blind), big_blind: Chips(big_blind), ante: Chips(ante) };
    CashNight { stack: Chips(stack), stakes, hands }
}
