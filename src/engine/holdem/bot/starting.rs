//! The 169 kinds of starting hand, in the orders that the pre-flop chart takes them.

use std::sync::OnceLock;

use super::strength::{pairs, starting_rank};
use crate::engine::{Card, Rank};

pub const KINDS: usize = 169;

/// The order in which hands become worth opening with deep stacks, as the seat gets later.
const OPENING: &str = "\
    AA KK QQ AKs AKo JJ AQs TT AJs KQs AQo 99 ATs KJs 88 QJs KTs AJo KQo JTs QTs A5s A9s 77 A4s A8s ATo \
    A7s A3s K9s T9s 66 KJo A6s Q9s J9s A2s 55 98s K8s QJo KTo 44 87s T8s K7s 76s A9o QTo JTo 33 K6s Q8s \
    65s J8s 97s 22 K5s 54s A8o K4s A5o 86s K3s Q7s Q6s T7s K2s J7s A7o K9o T9o Q5s 75s Q9o J9o \
    A6o A4o 96s Q4s 64s J6s Q3s T6s J5s A3o K8o 98o T8o Q2s J4s 53s 85s A2o J8o Q8o K7o 74s J3s 87o 43s \
    T5s J2s 95s K6o 63s T4s 97o K5o T3s 84s 76o Q7o T7o J7o T2s 52s K4o 65o Q6o 86o 73s 94s 42s 93s K3o \
    Q5o 54o 92s K2o 62s 32s 83s 82s 75o 96o Q4o J6o T6o 72s Q3o J5o 64o Q2o 85o J4o 53o J3o T5o 95o 74o \
    J2o T4o 43o 84o T3o 63o T2o 94o 52o 93o 92o 73o 42o 83o 62o 82o 32o 72o";

/// The hands that make the best re-raise bluffs: they block aces and kings, or can still win a big pot.
const BLUFFS: &str = "A5s A4s A3s A2s KTs K9s QTs JTs T9s J9s T8s 98s 87s 76s 65s 54s AJo KQo";

/// A starting hand without its suits, such as ace-king suited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    pub high: Rank,
    pub low: Rank,
    pub is_suited: bool,
}

impl Kind {
    pub fn of([one, other]: [Card; 2]) -> Kind {
        let (high, low) = (one.rank().max(other.rank()), one.rank().min(other.rank()));
        Kind { high, low, is_suited: one.suit() == other.suit() }
    }

    /// Its place in the usual grid, with the suited hands on one side of the pairs.
    pub fn index(self) -> usize {
        let (high, low) = (self.high.index(), self.low.index());
        if self.is_suited { 13 * high + low } else { 13 * low + high }
    }

    pub fn is_pair(self) -> bool {
        self.high == self.low
    }
}

fn read(notation: &str) -> impl Iterator<Item = Kind> {
    notation.split(' ').filter_map(|name| {
        let rank = |place: usize| Rank::all().find(|rank| name[place..].starts_with(rank.letter()));
        Some(Kind { high: rank(0)?, low: rank(1)?, is_suited: name.ends_with('s') })
    })
}

/// Lists of kinds, by index, with the best first.
pub struct Orders {
    pub opening: Vec<usize>,
    /// Against a raise, pairs and suited hands gain, and unsuited high cards are too often dominated.
    pub calling: Vec<usize>,
    /// All-in, only the chance at a showdown counts.
    pub pushing: Vec<usize>,
    pub bluffs: Vec<usize>,
    /// The index of each pair of hole cards.
    pub kinds: Vec<usize>,
}

pub fn orders() -> &'static Orders {
    static ORDERS: OnceLock<Orders> = OnceLock::new();
    ORDERS.get_or_init(|| {
        let kinds: Vec<usize> = pairs().iter().map(|&hole| Kind::of(hole).index()).collect();
        let by = |score: &dyn Fn(usize, Kind) -> f32| {
            let scored = read(OPENING).enumerate().map(|(place, kind)| (score(place, kind), kind.index()));
            let mut keys: Vec<u64> =
                scored.map(|(score, index)| u64::from(score.to_bits()) << 8 | index as u64).collect();
            keys.sort_unstable();
            keys.into_iter().map(|key| usize::from(key as u8)).collect()
        };
        let calling = |place: usize, kind: Kind| {
            place as f32
                * if kind.is_pair() {
                    0.7
                } else if kind.is_suited {
                    0.88
                } else {
                    1.2
                }
        };
        let pushing = |_, kind: Kind| {
            kinds
                .iter()
                .position(|&index| index == kind.index())
                .map_or(1.0, |hand| starting_rank(pairs()[hand]))
        };
        Orders {
            opening: read(OPENING).map(Kind::index).collect(),
            calling: by(&calling),
            pushing: by(&pushing),
            bluffs: read(BLUFFS).map(Kind::index).collect(),
            kinds,
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_opening_order_names_each_kind_once() {
        let mut kinds = orders().opening.clone();
        kinds.sort_unstable();
        assert_eq!(kinds, Vec::from_iter(0..KINDS));
    }
}
