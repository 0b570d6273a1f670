use std::fmt;
use std::ops::Sub;

use derive_more::{BitAnd, BitOr};
use serde::{Deserialize, Serialize};

use super::{Card, Rank, Suit};

/// A set of cards in no order. It has sixteen bits a suit, of which thirteen are used.
#[derive(Clone, Copy, Default, PartialEq, Eq, BitAnd, BitOr, Serialize, Deserialize)]
#[serde(from = "Vec<Card>", into = "Vec<Card>")]
pub struct CardSet(u64);

impl CardSet {
    pub const EMPTY: CardSet = CardSet(0);
    pub const PACK: CardSet = CardSet(0x1fff_1fff_1fff_1fff);

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn contains(self, card: Card) -> bool {
        !(self & card.into()).is_empty()
    }

    #[inline(always)]
    pub fn insert(&mut self, card: Card) {
        *self = *self | card.into();
    }

    #[inline(always)]
    pub fn remove(&mut self, card: Card) {
        *self = *self - card.into();
    }

    #[inline(always)]
    pub fn of_suit(self, suit: Suit) -> CardSet {
        CardSet(self.0 & 0x1fff << (16 * suit as u32))
    }

    #[inline(always)]
    pub fn at_least(self, rank: Rank) -> CardSet {
        CardSet(self.0 & (u64::from(u16::MAX << rank.index()) * 0x0001_0001_0001_0001))
    }

    /// The cards in this set that are of `card`'s suit and outrank it.
    #[inline(always)]
    pub fn above(self, card: Card) -> CardSet {
        CardSet(self.0 & !1 << card.0).of_suit(card.suit())
    }

    /// A card of the lowest rank held.
    pub fn lowest(self) -> Option<Card> {
        (self.0 != 0).then(|| self.one_of_rank(self.ranks().trailing_zeros()))
    }

    /// A card of the highest rank held.
    pub fn highest(self) -> Option<Card> {
        self.ranks().checked_ilog2().map(|rank| self.one_of_rank(rank))
    }

    #[inline(always)]
    fn one_of_rank(self, rank: u32) -> Card {
        Card((self.0 & 0x0001_0001_0001_0001 << rank).trailing_zeros() as u8)
    }

    /// A mask of the ranks held in any suit. Its lowest bit stands for the two.
    #[inline(always)]
    pub fn ranks(self) -> u16 {
        (self.0 | self.0 >> 16 | self.0 >> 32 | self.0 >> 48) as u16
    }

    /// A mask of the ranks held in this suit. Its lowest bit stands for the two.
    #[inline(always)]
    pub fn ranks_of(self, suit: Suit) -> u16 {
        (self.0 >> (16 * suit as u32)) as u16
    }

    /// Whether `order` holds exactly these cards, once each.
    pub fn is_ordered_by(self, order: &[Card]) -> bool {
        order.len() == self.len() && order.iter().copied().collect::<CardSet>() == self
    }

    /// Goes through clubs, diamonds, hearts and then spades, from the two to the ace in each.
    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let lowest = (left != 0).then(|| Card(left.trailing_zeros() as u8));
            left &= left.wrapping_sub(1);
            lowest
        })
    }
}

impl CardSet {
    pub fn bits(self) -> u64 {
        self.0
    }

    pub fn from_bits(bits: u64) -> CardSet {
        CardSet(bits) & CardSet::PACK
    }
}

impl From<Card> for CardSet {
    #[inline(always)]
    fn from(card: Card) -> CardSet {
        CardSet(1 << card.0)
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> CardSet {
        cards.into_iter().fold(CardSet::EMPTY, |set, card| set | card.into())
    }
}

impl From<Vec<Card>> for CardSet {
    fn from(cards: Vec<Card>) -> CardSet {
        cards.into_iter().collect()
    }
}

impl From<CardSet> for Vec<Card> {
    fn from(cards: CardSet) -> Vec<Card> {
        cards.iter().collect()
    }
}

/// Subtraction is the set difference.
impl Sub for CardSet {
    type Output = CardSet;
    #[inline(always)]
    fn sub(self, other: CardSet) -> CardSet {
        CardSet(self.0 & !other.0)
    }
}

impl fmt::Debug for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
