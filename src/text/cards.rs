//! How cards and poker hands are named.

use crate::engine::{Card, Rank};

#[derive(Clone, Copy)]
pub enum CardText {
    /// The index that is printed in a card's corner, such as "10" or "Q".
    Index(Rank),
    /// A card's name in full, such as "Queen of hearts".
    Name(Card),
}
