//! The 52-card pack.
//!
//! ```
//! use bayou_club::internal::{Card, CardSet, Rank, Suit, parse_cards};
//!
//! let queen: Card = "Qh".parse().unwrap();
//! assert_eq!((queen.rank(), queen.suit()), (Rank::QUEEN, Suit::Hearts));
//!
//! let hand: CardSet = parse_cards("Qh 9h 2c").unwrap().into_iter().collect();
//! assert!(hand.contains(queen));
//! assert_eq!((hand.of_suit(Suit::Hearts).len(), (CardSet::PACK - hand).len()), (2, 49));
//! ```

mod card;
mod set;

pub use card::{Card, Rank, Suit, parse_cards, write_cards};
pub use set::CardSet;
