//! War.
//!
//! Two sides get 26 cards each. In each round both turn up their top card, and the higher rank takes
//! both. A tie is a war: each side lays up to three cards face down and turns up a battle card, again
//! and again until one is higher. Won cards are shuffled and go under the winner's deck, since in a
//! fixed order many games would never end. A side with no card left for a war loses.

mod audit;
mod game;
mod view;

use serde::{Deserialize, Serialize};

pub use game::{MatchState, War};
pub use view::View;

use super::{Card, Seat};

/// The most cards that a side lays face down in one war.
const BURN: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Length {
    #[default]
    Classic,
    Quick,
}

impl Length {
    /// The cards that a side needs to win.
    pub fn goal(self) -> usize {
        match self {
            Length::Classic => 52,
            Length::Quick => 35,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Flip,
    /// Abandons this game, at any point, for the next.
    Restart(Length),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    Restarted,
    Dealt,
    Flipped([Card; 2]),
    Tied,
    /// Which sides laid a card face down.
    Burned([bool; 2]),
    Collected(Spoils),
    /// Both sides ran out in the same war.
    Drawn,
}

/// How a round was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spoils {
    pub winner: Seat,
    pub cards: usize,
    /// Whether the round was won because the other side had no card left for a war.
    pub by_default: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Shuffling,
    /// The game is between rounds.
    Ready,
    /// Two cards are face up and not yet settled.
    Compared,
    /// A war is on, and each side has this many cards still to lay face down.
    AtWar([usize; 2]),
    Won(Seat),
    Drawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    NoSuchSeat,
    NotNow,
    NotTheCards,
}
