//! The rules and the computer players. Pure: no browser, clock or ambient randomness.

pub mod bourre;
mod cards;
mod chance;
mod chips;
mod game;
pub mod holdem;
mod opponent;
mod seat;
mod thought;
pub mod war;

pub use cards::{Card, CardSet, NotACard, Rank, Suit, parse_cards, write_cards};
pub use chance::{Dice, Secret, Stream};
pub use chips::{Chips, Purse};
pub use game::{Audit, Game, Input, Turn};
pub use opponent::{Level, Opponent, Style};
pub use seat::Seat;
pub use thought::{Thought, breathe};
