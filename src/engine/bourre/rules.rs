//! The figures in which the rule sets differ.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::MOST_SEATS;
use crate::engine::{Card, Chips, Rank};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RuleSet {
    Club,
    /// `cap` is the most that a bourré can cost.
    Traditional {
        cap: Option<Chips>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub set: RuleSet,
    pub ante: Chips,
}

impl Rules {
    /// Without a cap, a few bourrés in a row make a pot that nobody can match.
    pub const USUAL_CAP: Chips = Chips(50);
    pub const CLUB: Rules = Rules { set: RuleSet::Club, ante: Chips(5) };
    pub const TRADITIONAL: Rules = Rules::traditional(Some(Rules::USUAL_CAP));

    pub const fn traditional(cap: Option<Chips>) -> Rules {
        Rules { set: RuleSet::Traditional { cap }, ..Rules::CLUB }
    }

    pub const fn is_traditional(self) -> bool {
        matches!(self.set, RuleSet::Traditional { .. })
    }

    pub fn cap(self) -> Option<Chips> {
        if let RuleSet::Traditional { cap } = self.set { cap } else { None }
    }

    pub const fn seats(self) -> RangeInclusive<u8> {
        2..=if self.is_traditional() { MOST_SEATS as u8 } else { 5 }
    }

    /// The number of seats nearest to `seats` that these rules allow.
    pub fn nearest_seats(self, seats: u8) -> u8 {
        seats.clamp(*self.seats().start(), *self.seats().end())
    }

    pub fn starting_stack(self) -> Chips {
        Chips(if self.is_traditional() { 500 } else { 100 })
    }

    pub fn dealer_must_stay(self, turned: Card) -> bool {
        self.is_traditional() && turned.rank() == Rank::ACE
    }

    pub fn max_exchange(self) -> usize {
        if self.is_traditional() { 5 } else { 4 }
    }

    /// What a bourré costs in a hand played for `pot`.
    pub fn penalty(self, seats: usize, pot: Chips) -> Chips {
        match self.set {
            RuleSet::Club => self.ante * seats,
            RuleSet::Traditional { cap } => cap.map_or(pot, |cap| pot.min(cap)),
        }
    }
}
