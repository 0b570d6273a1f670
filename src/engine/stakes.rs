//! What is put in before the cards, and what a table for friends may settle about that.

use serde::{Deserialize, Serialize};

use super::{Chips, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stakes {
    pub small_blind: Chips,
    pub big_blind: Chips,
    pub ante: Chips,
}

impl Stakes {
    /// Whether the blinds are in order, with no amount over `most`.
    pub fn are_sound(self, most: Chips) -> bool {
        !self.small_blind.is_zero()
            && self.small_blind <= self.big_blind
            && self.big_blind.max(self.ante) <= most
    }

    pub fn times(self, times: usize) -> Stakes {
        let Stakes { small_blind, big_blind, ante } = self;
        Stakes { small_blind: small_blind * times, big_blind: big_blind * times, ante: ante * times }
    }

    /// Whether the big blind and the ante leave this stack chips to play with.
    pub fn leave_chips_in(self, stack: Chips) -> bool {
        stack.saturating_sub(self.ante) > self.big_blind
    }
}

/// What a table for friends has settled for the next hand, in a game with blinds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HouseOptions {
    /// The stakes that the host or a tournament's clock has put in the place of the game's own.
    pub stakes: Option<Stakes>,
    /// The seats that straddle whenever they are left of the big blind.
    pub straddling: Vec<Seat>,
    pub may_run_twice: bool,
    /// Whether a tournament still takes entries, so that no finishing place is final.
    pub is_entry_open: bool,
    /// The percentage that each place takes, in a tournament that pays more than one.
    pub prizes: Vec<u8>,
}
