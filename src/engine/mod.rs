//! The rules and the computer players. Pure: no browser, clock or ambient randomness.

pub mod bourre;
mod cards;
mod chance;
mod chips;
mod game;
pub mod holdem;
mod seat;
pub mod war;

pub use cards::{Card, CardSet, NotACard, Rank, Suit, parse_cards, write_cards};
pub use chance::{Secret, Stream};
pub use chips::{Chips, Purse};
pub use game::{Audit, Game, Input, Turn};
pub use seat::Seat;
