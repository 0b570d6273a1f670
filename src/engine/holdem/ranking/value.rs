//! The plain evaluator. It is the reference, and fills the fast one's tables.

use serde::{Deserialize, Serialize};

use crate::engine::{CardSet, Rank, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Category {
    HighCard,
    Pair,
    TwoPair,
    ThreeOfAKind,
    Straight,
    Flush,
    FullHouse,
    FourOfAKind,
    StraightFlush,
    RoyalFlush,
}

use Category::*;

impl Category {
    /// How many ranks go into a hand's name, as two do in "kings over nines". The rest are kickers.
    fn named_ranks(self) -> usize {
        if matches!(self, TwoPair | FullHouse) { 2 } else { 1 }
    }
}

const CATEGORIES: [Category; 10] = [
    HighCard,
    Pair,
    TwoPair,
    ThreeOfAKind,
    Straight,
    Flush,
    FullHouse,
    FourOfAKind,
    StraightFlush,
    RoyalFlush,
];

/// A hand's strength: the greater value wins, and equal values split.
///
/// The bits are the category, then up to five ranks in the order that they break ties, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Value(pub(in crate::engine::holdem) u32);

impl Value {
    /// The best hand in up to seven cards.
    pub fn of(cards: CardSet) -> Value {
        let suits = Suit::ALL.map(|suit| cards.ranks_of(suit));
        // Five of one suit leave too few cards for a full house or four of a kind.
        if let Some(&flush) = suits.iter().find(|ranks| ranks.count_ones() >= 5) {
            return Value::of_flush(flush);
        }
        let [a, b, c, d] = suits;
        let twice = (a & b) | (c & d) | ((a | b) & (c | d));
        Value::of_ranks([a | b | c | d, twice, (a & b & (c | d)) | (c & d & (a | b)), a & b & c & d])
    }

    pub(super) fn of_flush(ranks: u16) -> Value {
        match straight_top(ranks) {
            Some(top) if top == 1 << Rank::ACE.index() => Value::new(RoyalFlush, &[(top, 1)]),
            Some(top) => Value::new(StraightFlush, &[(top, 1)]),
            None => Value::new(Flush, &[(ranks, 5)]),
        }
    }

    /// The value of a hand with no flush, from the ranks held at least once, twice, three times and four
    /// times.
    pub(super) fn of_ranks([once, twice, thrice, quads]: [u16; 4]) -> Value {
        if quads != 0 {
            Value::new(FourOfAKind, &[(quads, 1), (once, 1)])
        } else if thrice != 0 && twice.count_ones() >= 2 {
            Value::new(FullHouse, &[(thrice, 1), (twice, 1)])
        } else if let Some(top) = straight_top(once) {
            Value::new(Straight, &[(top, 1)])
        } else if thrice != 0 {
            Value::new(ThreeOfAKind, &[(thrice, 1), (once, 2)])
        } else if twice.count_ones() >= 2 {
            Value::new(TwoPair, &[(twice, 2), (once, 1)])
        } else if twice != 0 {
            Value::new(Pair, &[(twice, 1), (once, 3)])
        } else {
            Value::new(HighCard, &[(once, 5)])
        }
    }

    /// Builds a value. Each pick is a mask, and how many of its highest unused ranks to take.
    fn new(category: Category, picks: &[(u16, u32)]) -> Value {
        let (mut value, mut shift, mut used) = ((category as u32) << 20, 20, 0);
        for &(ranks, count) in picks {
            for _ in 0..count {
                let Some(rank) = (ranks & !used).checked_ilog2() else { break };
                used |= 1 << rank;
                shift -= 4;
                value |= (rank + 1) << shift;
            }
        }
        Value(value)
    }

    pub fn category(self) -> Category {
        CATEGORIES.get((self.0 >> 20) as usize).copied().unwrap_or(HighCard)
    }

    /// The rank that breaks ties in this place, from 0 to 4: in a full house, the three and then the pair.
    pub fn rank(self, place: usize) -> Option<Rank> {
        let stored = self.0 >> (16 - 4 * place) & 15;
        Rank::all().nth(stored.checked_sub(1)? as usize)
    }

    /// The card that puts this hand above `beaten`, when the two have the same name.
    pub fn kicker_over(self, beaten: Value) -> Option<Rank> {
        let place = (0..5).find(|&place| self.rank(place) != beaten.rank(place))?;
        let is_kicker = self.category() == beaten.category() && place >= self.category().named_ranks();
        self.rank(place).filter(|_| is_kicker)
    }
}

/// The top rank of the highest straight, as a mask.
pub(in crate::engine::holdem) fn straight_top(ranks: u16) -> Option<u16> {
    // The ace is repeated below the two.
    let low = ranks << 1 | ranks >> Rank::ACE.index();
    let runs = low & low >> 1 & low >> 2 & low >> 3 & low >> 4;
    runs.checked_ilog2().map(|lowest| 1 << (lowest + 3))
}

/// The five of `cards` that make its value.
pub fn best_five(cards: CardSet) -> CardSet {
    let value = Value::of(cards);
    let spare = |kept: CardSet, card| kept.len() > 5 && Value::of(kept - CardSet::from(card)) == value;
    cards.iter().fold(cards, |kept, card| if spare(kept, card) { kept - card.into() } else { kept })
}
