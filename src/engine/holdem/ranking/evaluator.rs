//! The fast evaluator for seven cards. Its tables are built on first use, not shipped.
//!
//! Each card is a 64-bit constant and a hand is their sum, so a board is added up once for all the
//! players. The sum holds the counts of the low seven ranks in base 5, those of the high six, and a
//! counter for each suit.
//!
//! The page is compiled for size, which inlines little; hence `inline(always)` and plain loops on the
//! hot path. The tables' lengths are powers of two, so a mask stands in for a bounds check.

use std::sync::OnceLock;

use super::Value;
use crate::engine::{Card, CardSet, Suit, block_on, yield_now};

const LOW_RANKS: usize = 7;
const LOW_BITS: u32 = 17;
const HIGH_BITS: u32 = 14;
const SUITS_SHIFT: u32 = 32;
/// The suit counters start at 3, so that a fifth card sets a counter's top bit.
const NO_CARDS: u64 = 0x3333 << SUITS_SHIFT;
const FLUSH_BITS: u64 = 0x8888 << SUITS_SHIFT;

/// The constant that each card adds to a tally, indexed by the card's id.
static ADDENDS: [u64; 64] = {
    let mut addends = [0; 64];
    let mut id = 0;
    while id < 64 {
        let (suit, rank) = (id as u32 / 16, id as u32 % 16);
        let low = LOW_RANKS as u32;
        let count = if rank < low { 5u64.pow(rank) } else { 5u64.pow(rank - low) << LOW_BITS };
        addends[id] = count + (1 << (SUITS_SHIFT + 4 * suit));
        id += 1;
    }
    addends
};

/// The sum of some cards' constants.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    sum: u64,
    cards: u64,
}

impl Tally {
    pub fn of(cards: CardSet) -> Tally {
        cards.iter().fold(Tally { sum: 0, cards: 0 }, Tally::with)
    }

    #[inline(always)]
    pub fn with(self, card: Card) -> Tally {
        self.plus(Tally { sum: addend(card), cards: 1 << (card.id() & 63) })
    }

    #[inline(always)]
    pub fn plus(self, other: Tally) -> Tally {
        Tally { sum: self.sum + other.sum, cards: self.cards | other.cards }
    }
}

#[inline(always)]
fn addend(card: Card) -> u64 {
    ADDENDS[card.id() as usize & 63]
}

pub struct Evaluator {
    /// A low multiset's place among those with as many cards.
    columns: Box<[u16; 1 << LOW_BITS]>,
    /// Where a high multiset's row starts. The row has a value for each low multiset that makes it seven.
    rows: Box<[u16; 1 << HIGH_BITS]>,
    values: Box<[Value; 1 << 16]>,
    /// The value of each flush, indexed by the mask of ranks in its suit.
    flushes: Box<[Value; 1 << 13]>,
}

static SHARED: OnceLock<Evaluator> = OnceLock::new();

impl Evaluator {
    pub fn shared() -> &'static Evaluator {
        SHARED.get_or_init(|| block_on(Evaluator::build()))
    }

    /// Gives the shared evaluator. If its tables must be built, that is done in slices.
    pub async fn ready() -> &'static Evaluator {
        if SHARED.get().is_none() {
            let _ = SHARED.set(Evaluator::build().await);
        }
        Evaluator::shared()
    }

    /// The value of seven cards, which must all differ.
    #[inline(always)]
    pub fn seven(&self, cards: &[Card; 7]) -> Value {
        let &[a, b, c, d, e, f, g] = cards;
        let sum = addend(a) + addend(b) + addend(c) + addend(d) + addend(e) + addend(f) + addend(g);
        if (sum + NO_CARDS) & FLUSH_BITS == 0 {
            return self.unsuited(sum);
        }
        self.value(Tally { sum: 0, cards: 0 }.with(a).with(b).with(c).with(d).with(e).with(f).with(g))
    }

    /// The value of a tally, which must be of seven cards.
    #[inline(always)]
    pub(super) fn value(&self, tally: Tally) -> Value {
        let flush = (tally.sum + NO_CARDS) & FLUSH_BITS;
        if flush == 0 {
            return self.unsuited(tally.sum);
        }
        let suit = (flush.trailing_zeros() - SUITS_SHIFT) / 4 % Suit::ALL.len() as u32;
        self.flushes[(tally.cards >> (16 * suit)) as usize & 0x1fff]
    }

    #[inline(always)]
    fn unsuited(&self, sum: u64) -> Value {
        let column = self.columns[sum as usize & ((1 << LOW_BITS) - 1)];
        let row = self.rows[(sum >> LOW_BITS) as usize & ((1 << HIGH_BITS) - 1)];
        self.values[row.wrapping_add(column) as usize]
    }

    async fn build() -> Evaluator {
        let mut tables = Evaluator { columns: zeroed(), rows: zeroed(), values: zeroed(), flushes: zeroed() };
        let lows = multisets(0..LOW_RANKS);
        for (column, low) in lows.iter().flat_map(|same_size| (0..).zip(same_size)) {
            tables.columns[low.key] = column;
        }
        let mut next = 0;
        for (size, highs) in multisets(LOW_RANKS..13).iter().enumerate() {
            for high in highs {
                yield_now().await;
                tables.rows[high.key] = next as u16;
                for low in &lows[7 - size] {
                    let ([a, b, c, d], [e, f, g, h]) = (low.held, high.held);
                    tables.values[next] = Value::of_ranks([a | e, b | f, c | g, d | h]);
                    next += 1;
                }
            }
        }
        for ranks in (0..1u16 << 13).filter(|ranks| (5..=7).contains(&ranks.count_ones())) {
            tables.flushes[usize::from(ranks)] = Value::of_flush(ranks);
        }
        tables
    }
}

/// An array of zeros. It is built on the heap, because the wasm stack is too small for it.
fn zeroed<T: Clone + Default, const LENGTH: usize>() -> Box<[T; LENGTH]> {
    vec![T::default(); LENGTH].try_into().unwrap_or_else(|_| unreachable!("the vector has that length"))
}

#[derive(Clone, Copy, Default)]
struct Multiset {
    /// The ranks' counts in base 5.
    key: usize,
    /// The ranks held at least once, twice, three times and four times.
    held: [u16; 4],
}

/// Every way to hold up to seven cards of these ranks, grouped by the number of cards.
fn multisets(ranks: std::ops::Range<usize>) -> [Vec<Multiset>; 8] {
    let mut by_size: [Vec<Multiset>; 8] = Default::default();
    by_size[0].push(Multiset::default());
    for (digit, rank) in (0..).zip(ranks) {
        // The largest go first, so that a set which gains this rank does not gain it again.
        for size in (0..7).rev() {
            for mut set in by_size[size].clone() {
                for copy in 0..4.min(7 - size) {
                    set.key += 5usize.pow(digit);
                    set.held[copy] |= 1 << rank;
                    by_size[size + copy + 1].push(set);
                }
            }
        }
    }
    by_size
}
