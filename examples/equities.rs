//! Writes `solver/equities.bin`: each kind of starting hand's equity against each other, over every board.

use std::collections::BTreeMap;

use bayou_club::internal::holdem::Evaluator;
use bayou_club::internal::holdem::bot::Kind;
use bayou_club::internal::{Card, CardSet};
use bayou_club_solver::KINDS;

/// The boards that two pairs of hole cards leave.
const BOARDS: f64 = 1_712_304.0;

fn main() -> std::io::Result<()> {
    let pack: Vec<Card> = CardSet::PACK.iter().collect();
    let hands: Vec<[Card; 2]> = (0..52)
        .flat_map(|one| (0..one).map(move |other| [one, other]))
        .map(|pair| pair.map(|at| pack[at]))
        .collect();
    let mut wins = vec![[0; KINDS]; KINDS];
    for (board, times) in boards_unlike_each_other(&pack) {
        for (all, here) in wins.iter_mut().zip(wins_on(board, &hands)) {
            all.iter_mut().zip(here).for_each(|(all, here)| *all += times * u64::from(here));
        }
    }
    let mut meetings = vec![[0.0; KINDS]; KINDS];
    for (one, other) in hands.iter().flat_map(|one| hands.iter().map(move |other| (one, other))) {
        if one.iter().all(|card| !other.contains(card)) {
            meetings[Kind::of(*one).index()][Kind::of(*other).index()] += BOARDS;
        }
    }
    let equity = |(one, other): (usize, usize)| {
        let lead = (wins[one][other] as f64 - wins[other][one] as f64) / meetings[one][other];
        (255.0 * (1.0 + lead) / 2.0).round() as u8
    };
    let table: Vec<u8> =
        (0..KINDS).flat_map(|one| (0..one).map(move |other| (one, other))).map(equity).collect();
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/solver/equities.bin"), table)
}

/// One board for all those that differ only in the names of their suits, with how many those are.
fn boards_unlike_each_other(pack: &[Card]) -> impl Iterator<Item = ([Card; 5], u64)> {
    fn deal(pack: &[Card], dealt: &mut Vec<Card>, boards: &mut BTreeMap<[u16; 4], ([Card; 5], u64)>) {
        if let Ok(board) = <[Card; 5]>::try_from(&dealt[..]) {
            let mut suits = [0; 4];
            board.iter().for_each(|card| suits[card.suit() as usize] |= 1 << card.rank().index());
            suits.sort_unstable();
            return boards.entry(suits).or_insert((board, 0)).1 += 1;
        }
        for (at, &card) in pack.iter().enumerate() {
            dealt.push(card);
            deal(&pack[at + 1..], dealt, boards);
            dealt.pop();
        }
    }
    let mut boards = BTreeMap::new();
    deal(pack, &mut Vec::new(), &mut boards);
    boards.into_values()
}

/// For each two kinds, how many ways the first beats the second on this board.
fn wins_on(board: [Card; 5], hands: &[[Card; 2]]) -> Vec<[u16; KINDS]> {
    let [a, b, c, d, e] = board;
    let left = hands.iter().filter(|hand| hand.iter().all(|card| !board.contains(card)));
    let mut ranked: Vec<_> =
        left.map(|&hand| (Evaluator::shared().seven(&[hand[0], hand[1], a, b, c, d, e]), hand)).collect();
    ranked.sort_unstable_by_key(|ranked| ranked.0);
    let (mut wins, mut worse, mut worse_with) = (vec![[0; KINDS]; KINDS], [0; KINDS], vec![[0; KINDS]; 64]);
    for equals in ranked.chunk_by(|one, other| one.0 == other.0) {
        for &(_, hand) in equals {
            let (row, [one, other]) =
                (&mut wins[Kind::of(hand).index()], hand.map(|card| &worse_with[usize::from(card.id())]));
            (0..KINDS).for_each(|kind| row[kind] += worse[kind] - one[kind] - other[kind]);
        }
        for &(_, hand) in equals {
            let kind = Kind::of(hand).index();
            worse[kind] += 1;
            hand.iter().for_each(|card| worse_with[usize::from(card.id())][kind] += 1);
        }
    }
    wins
}
