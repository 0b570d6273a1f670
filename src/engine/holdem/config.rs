//! What is settled when a table opens.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::engine::{Chips, InvalidTable, Stakes};

pub const SEATS: RangeInclusive<u8> = 2..=9;
/// A hand from a poker site may have one more player than our own tables seat.
pub const MOST_RECORDED_SEATS: usize = 10;

/// What a Sit & Go's opening stakes are multiplied by, level by level. They double after the last.
const LEVELS: [usize; 10] = [1, 2, 3, 5, 8, 12, 20, 30, 50, 80];
const HANDS_A_LEVEL: u32 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    #[default]
    Cash,
    SitAndGo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Config {
    pub format: Format,
    pub seats: u8,
    pub starting_stack: Chips,
    pub stakes: Stakes,
}

impl Default for Config {
    fn default() -> Config {
        Config {
            format: Format::default(),
            seats: Config::DEFAULT_SEATS,
            starting_stack: Chips(1000),
            stakes: Stakes { small_blind: Chips(5), big_blind: Chips(10), ante: Chips::ZERO },
        }
    }
}

impl Config {
    pub const DEFAULT_SEATS: u8 = 6;

    pub(super) fn check(&self) -> Result<(), InvalidTable> {
        if !SEATS.contains(&self.seats) {
            Err(InvalidTable::NumberOfPlayers)
        } else if !(Chips(1)..=Chips::MOST_SET).contains(&self.starting_stack) {
            Err(InvalidTable::StartingStack)
        } else if !self.stakes.are_sound(Chips::MOST_SET) {
            Err(InvalidTable::Blinds)
        } else {
            Ok(())
        }
    }

    /// Whether the big blind and the ante leave chips to play with. A new table needs that, but one that was
    /// saved without it must still open.
    pub fn leaves_chips_to_bet(&self) -> bool {
        self.stakes.leave_chips_in(self.starting_stack)
    }

    /// What a player with this stack may buy between hands, if anything.
    pub fn top_up(&self, stack: Chips) -> Option<Chips> {
        (self.format == Format::Cash && stack < self.starting_stack).then(|| self.starting_stack - stack)
    }

    /// The stakes for a game's hand with this number, counting from 1.
    pub fn stakes_for(&self, hand: u32) -> Stakes {
        let level =
            if self.format == Format::Cash { 0 } else { (hand.saturating_sub(1) / HANDS_A_LEVEL) as usize };
        let last = LEVELS.len() - 1;
        // After seventeen doublings the blinds are above every chip in play.
        self.stakes.times(LEVELS[level.min(last)] << level.saturating_sub(last).min(17))
    }

    /// How many more hands, after the `hand`th, are played before the blinds rise.
    pub fn hands_left_in_level(&self, hand: u32) -> Option<u32> {
        (self.format == Format::SitAndGo).then(|| HANDS_A_LEVEL - 1 - hand.saturating_sub(1) % HANDS_A_LEVEL)
    }
}
