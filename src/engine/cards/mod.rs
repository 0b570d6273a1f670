//! The 52-card pack.

mod card;
mod set;

pub use card::{Card, Rank, Suit, parse_cards, write_cards};
pub use set::CardSet;
