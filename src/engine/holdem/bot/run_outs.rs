//! The pairs of hole cards that a board leaves, and how they rank on each way that it may run out.

use super::range::Range;
use super::solving::Budget;
use super::strength::{pairs, set_of};
use crate::engine::holdem::{BOARD_SIZE, Evaluator, Value};
use crate::engine::{Card, CardSet, FastRng, yield_now};

pub struct RunOuts {
    pub board: CardSet,
    /// Each hand's place among all the [`pairs`].
    places: Vec<usize>,
    /// For each run-out, each hand's rank from 1 up, or 0 if it holds one of the cards.
    pub ranks: Vec<Vec<u8>>,
}

impl RunOuts {
    pub async fn of(cards: &[Card]) -> RunOuts {
        let (evaluator, board) = (Evaluator::ready().await, cards.iter().copied().collect());
        let is_left = |&place: &usize| (set_of(pairs()[place]) & board).is_empty();
        let mut all =
            RunOuts { board, places: (0..pairs().len()).filter(is_left).collect(), ranks: Vec::new() };
        for full in full_boards(cards) {
            all.ranks.push(all.rank_on(full, evaluator));
            yield_now().await;
        }
        all
    }

    fn rank_on(&self, board: [Card; BOARD_SIZE], evaluator: &Evaluator) -> Vec<u8> {
        let ([a, b, c, d, e], used) = (board, board.into_iter().collect::<CardSet>());
        let value = |&place: &usize| {
            let hole = pairs()[place];
            (set_of(hole) & used).is_empty().then(|| evaluator.seven(&[hole[0], hole[1], a, b, c, d, e]))
        };
        let values: Vec<Option<Value>> = self.places.iter().map(value).collect();
        // A board leaves well under 255 different values.
        let mut different: Vec<Value> = Vec::new();
        for &value in values.iter().flatten() {
            if let Err(place) = different.binary_search(&value) {
                different.insert(place, value);
            }
        }
        let rank = |value: Value| different.partition_point(|&lower| lower <= value) as u8;
        values.iter().map(|value| value.map_or(0, rank)).collect()
    }

    pub fn hands(&self) -> Vec<[u8; 2]> {
        self.places.iter().map(|&place| pairs()[place].map(Card::id)).collect()
    }

    /// Where the pair of hole cards with this place is among the hands.
    pub fn hand_at(&self, place: usize) -> Option<usize> {
        self.places.binary_search(&place).ok()
    }

    /// How likely each hand is.
    pub fn weights(&self, range: &Range) -> Vec<f32> {
        // Arithmetic on numbers near the smallest is many times slower.
        let chances = range.without(self.board).chances();
        self.places.iter().map(|&place| if chances[place] > 1e-10 { chances[place] } else { 0.0 }).collect()
    }

    /// Turns a figure for each hand into one for each of the [`pairs`].
    pub fn by_pair(&self, by_hand: &[f32]) -> Vec<f32> {
        let mut by_pair = vec![0.0; pairs().len()];
        self.places.iter().zip(by_hand).for_each(|(&place, &figure)| by_pair[place] = figure);
        by_pair
    }
}

/// Every river, or from the flop a sample in which each unseen card comes equally often.
fn full_boards(board: &[Card]) -> Vec<[Card; BOARD_SIZE]> {
    let mut unseen: Vec<Card> = (CardSet::PACK - board.iter().copied().collect()).iter().collect();
    let mut rng = FastRng::FIXED;
    (1..unseen.len()).for_each(|place| unseen.swap(place, rng.below(place + 1)));
    let (count, rounds) = (unseen.len(), if Budget::current() == Budget::Full { 2 } else { 1 });
    match *board {
        [a, b, c] => {
            let run_out = |at: usize| [a, b, c, unseen[at % count], unseen[(at + 1 + at / count) % count]];
            (0..rounds * count).map(run_out).collect()
        }
        [a, b, c, d] => unseen.iter().map(|&river| [a, b, c, d, river]).collect(),
        _ => board.try_into().into_iter().collect(),
    }
}
