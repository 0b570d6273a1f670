//! How each pair of hole cards stands on a board, as a player holding it would judge.

use std::sync::OnceLock;

use crate::engine::holdem::ranking::straight_top;
use crate::engine::holdem::{BOARD_SIZE, Category, Value};
use crate::engine::{Card, CardSet, Rank, Suit};

pub const GRADES: usize = 256;
/// How many pairs of hole cards there are.
pub const HANDS: usize = 1326;

/// All the pairs of hole cards. Lists of grades and of weights are in this order.
pub fn pairs() -> &'static [[Card; 2]] {
    static PAIRS: OnceLock<Vec<[Card; 2]>> = OnceLock::new();
    let pack = || CardSet::PACK.iter();
    PAIRS.get_or_init(|| {
        pack()
            .flat_map(|one| pack().filter(move |&other| other < one).map(move |other| [one, other]))
            .collect()
    })
}

/// The place of these hole cards among [`pairs`].
pub fn place(hole: [Card; 2]) -> usize {
    let [one, other] = hole.map(|card| 13 * card.suit() as usize + card.rank().index());
    let (high, low) = (one.max(other), one.min(other));
    high * high.saturating_sub(1) / 2 + low
}

#[inline(always)]
pub fn set_of([one, other]: [Card; 2]) -> CardSet {
    CardSet::from(one) | other.into()
}

/// Each pair's grade, from 0 for the worst to 255 for the best.
pub fn grades(board: CardSet) -> Vec<u8> {
    static STARTING: OnceLock<Vec<u8>> = OnceLock::new();
    if board.is_empty() {
        return STARTING.get_or_init(|| percentiles(&|pair| Some(starting_score(pair)))).clone();
    }
    let mut grades =
        percentiles(&|pair| (set_of(pair) & board).is_empty().then(|| Value::of(set_of(pair) | board).0));
    // A draw plays like a made hand, the more so with two cards to come.
    const GOOD: f32 = 238.0;
    let worth_of_an_out = [0.0, 0.05, 0.075][(BOARD_SIZE - board.len()).min(2)];
    if worth_of_an_out > 0.0 {
        for (grade, &pair) in grades.iter_mut().zip(pairs()) {
            let lift = (worth_of_an_out * drawing_outs(set_of(pair), board) as f32).min(0.9);
            *grade += (lift * (GOOD - f32::from(*grade))) as u8;
        }
    }
    grades
}

/// The part of all starting hands that would do at least as well as this one at a showdown.
pub fn starting_rank(hole: [Card; 2]) -> f32 {
    1.0 - f32::from(grades(CardSet::EMPTY)[place(hole)]) / GRADES as f32
}

/// Scores high cards, pairs, and the chances of a flush and a straight, weighed to give the usual order.
fn starting_score([one, other]: [Card; 2]) -> u32 {
    let (high, low) = (one.rank().max(other.rank()), one.rank().min(other.rank()));
    let [high_index, low_index] = [high.index() as u32, low.index() as u32];
    if high == low {
        return 275 + 19 * high_index;
    }
    // Ace-king holds two of the cards that beat it, so it does better against raises than its cards suggest.
    if low == Rank::KING {
        return if one.suit() == other.suit() { 460 } else { 440 };
    }
    let connected = [30, 20, 10].get((high_index - low_index - 1) as usize).copied().unwrap_or(0);
    let connected = if high >= Rank::KING { connected / 3 } else { connected };
    let suited = if one.suit() == other.suit() { 42 + connected } else { 0 };
    19 * high_index + 12 * low_index + connected + suited + if high == Rank::ACE { 34 } else { 0 }
}

/// Ranks the pairs by a score. Equal scores get the grade of their middle.
fn percentiles(score: &dyn Fn([Card; 2]) -> Option<u32>) -> Vec<u8> {
    let scored = (0..).zip(pairs()).filter_map(|(place, &pair)| Some(u64::from(score(pair)?) << 16 | place));
    let mut sorted: Vec<u64> = scored.collect();
    sorted.sort_unstable();
    let (mut grades, mut below) = (vec![0; pairs().len()], 0);
    for equals in sorted.chunk_by(|one, other| one >> 16 == other >> 16) {
        for entry in equals {
            grades[*entry as u16 as usize] = ((below + equals.len() / 2) * GRADES / sorted.len()) as u8;
        }
        below += equals.len();
    }
    grades
}

/// Roughly how many cards would give these hole cards a flush or a straight.
pub fn drawing_outs(hole: CardSet, board: CardSet) -> usize {
    let all = hole | board;
    let flush =
        Suit::ALL.into_iter().any(|suit| all.of_suit(suit).len() == 4 && !hole.of_suit(suit).is_empty());
    let fillers = |ranks: u16| {
        let ranks = ranks << 1 | ranks >> Rank::ACE.index();
        let missing = (0..10).map(|lowest| !ranks & 0b11111 << lowest);
        missing.filter(|missing| missing.is_power_of_two()).fold(0, |fillers, missing| fillers | missing)
    };
    let straight = match straight_top(all.ranks()) {
        None if all.ranks().count_ones() >= 4 => {
            (fillers(all.ranks()) & !fillers(board.ranks())).count_ones() as usize
        }
        _ => 0,
    };
    if flush { 9 + 3 * straight } else { 4 * straight }
}

/// The unseen cards that would lift these hole cards to a better kind of hand, top pair at the least.
/// A card that does as much for everyone is not one.
pub fn outs(hole: [Card; 2], board: &[Card]) -> CardSet {
    let (hole, board) = (set_of(hole), board.iter().copied().collect::<CardSet>());
    let category = |cards: CardSet| Value::of(cards).category();
    let improves = |&card: &Card| {
        let (with_it, pairs_the_hole) = (board | card.into(), hole.ranks() >> card.rank().index() & 1 == 1);
        match category(hole | with_it) {
            made if made <= category(hole | board).max(category(with_it)) => false,
            Category::Pair => pairs_the_hole && board.at_least(card.rank()).is_empty(),
            made => pairs_the_hole || made >= Category::Straight,
        }
    };
    let drawing = (3..BOARD_SIZE).contains(&board.len());
    (CardSet::PACK - hole - board).iter().filter(|_| drawing).filter(improves).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_pair_of_hole_cards_knows_its_place() {
        assert_eq!(Vec::from_iter(pairs().iter().map(|&hole| place(hole))), Vec::from_iter(0..HANDS));
    }
}
