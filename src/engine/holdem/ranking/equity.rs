//! How often each hand wins, over the cards still to come.

use super::evaluator::Tally;
use super::{Evaluator, Value};
use crate::engine::holdem::BOARD_SIZE;
use crate::engine::{Card, CardSet, FastRng, Stream};

/// The most hands that can be compared. Any more would leave the pack short.
const MOST_HANDS: usize = 16;
/// One pot, in units that any number of winners split evenly.
const WHOLE_POT: u64 = 720_720;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Equity {
    /// How many deals were tried.
    pub deals: u64,
    hands: usize,
    /// The deals won, indexed by hand and then by how many others shared the win.
    outcomes: [[u32; MOST_HANDS]; MOST_HANDS],
}

impl Equity {
    /// Tries every board if all the hands are known and there are at most `samples`, and samples otherwise.
    /// A hand holds the zero, one or two of its cards that are known.
    pub fn of(hands: &[CardSet], board: CardSet, samples: u32, chance: &mut Stream) -> Equity {
        let unseen = unseen(hands, board).len() as u64;
        let boards = (0..(BOARD_SIZE - board.len()) as u64)
            .fold(1, |ways, drawn| ways * (unseen - drawn) / (drawn + 1));
        if hands.iter().all(|hand| hand.len() == 2) && boards <= samples.into() {
            Equity::exact(hands, board)
        } else {
            Equity::sampled(hands, board, samples, chance)
        }
    }

    /// Tries every board. The hands must be known.
    pub fn exact(hands: &[CardSet], board: CardSet) -> Equity {
        let mut equity = Equity::new(hands.len());
        let holes: Vec<Tally> = hands.iter().copied().map(Tally::of).collect();
        equity.enumerate(&holes, Tally::of(board), BOARD_SIZE - board.len(), &unseen(hands, board));
        equity
    }

    fn enumerate(&mut self, holes: &[Tally], board: Tally, to_come: usize, unseen: &[Card]) {
        if to_come == 0 {
            return self.score(Evaluator::shared(), holes, board);
        }
        for (place, &card) in unseen.iter().enumerate() {
            self.enumerate(holes, board.with(card), to_come - 1, &unseen[place + 1..]);
        }
    }

    pub fn sampled(hands: &[CardSet], board: CardSet, samples: u32, chance: &mut Stream) -> Equity {
        let (mut equity, evaluator) = (Equity::new(hands.len()), Evaluator::shared());
        let mut dealer = Dealer { cards: &mut unseen(hands, board), dealt: 0, rng: chance.fast_rng() };
        let mut holes: Vec<Tally> = hands.iter().copied().map(Tally::of).collect();
        let partly_known: Vec<(usize, Tally, usize)> = (0..hands.len())
            .filter(|&hand| hands[hand].len() < 2)
            .map(|hand| (hand, holes[hand], 2 - hands[hand].len()))
            .collect();
        let (holes, partly_known) = (&mut holes[..], &partly_known[..]);
        let (known_board, to_come) = (Tally::of(board), BOARD_SIZE - board.len());
        while equity.deals < u64::from(samples) {
            dealer.dealt = 0;
            let mut next = 0;
            while next < partly_known.len() {
                let (hand, known, missing) = partly_known[next];
                holes[hand] = dealer.deal(known, missing);
                next += 1;
            }
            equity.score(evaluator, holes, dealer.deal(known_board, to_come));
        }
        equity
    }

    fn new(hands: usize) -> Equity {
        assert!((1..=MOST_HANDS).contains(&hands), "no table has {hands} hands");
        Equity { deals: 0, hands, outcomes: [[0; MOST_HANDS]; MOST_HANDS] }
    }

    #[inline(always)]
    fn score(&mut self, evaluator: &Evaluator, holes: &[Tally], board: Tally) {
        let (mut best, mut winners, mut hand) = (0, 0u32, 0);
        while hand < holes.len() {
            let Value(value) = evaluator.value(board.plus(holes[hand]));
            // This is arithmetic, because a branch on who is ahead would be guessed wrong half the time.
            winners = (winners * (value <= best) as u32) | ((value >= best) as u32) << hand;
            best = if value > best { value } else { best };
            hand += 1;
        }
        let sharing = if winners & (winners - 1) == 0 { 0 } else { winners.count_ones() as usize - 1 };
        while winners != 0 {
            self.outcomes[winners.trailing_zeros() as usize % MOST_HANDS][sharing % MOST_HANDS] += 1;
            winners &= winners - 1;
        }
        self.deals += 1;
    }

    pub fn wins(&self, hand: usize) -> u32 {
        self.outcomes[hand][0]
    }

    pub fn ties(&self, hand: usize) -> u32 {
        self.outcomes[hand][1..].iter().sum()
    }

    /// The part of the pot that this hand can expect, from 0 to 1.
    pub fn share(&self, hand: usize) -> f32 {
        let outcomes = (1..).zip(&self.outcomes[hand][..self.hands]);
        let won: u64 = outcomes.map(|(ways, &count)| u64::from(count) * (WHOLE_POT / ways)).sum();
        won as f32 / (self.deals.max(1) * WHOLE_POT) as f32
    }
}

fn unseen(hands: &[CardSet], board: CardSet) -> Vec<Card> {
    hands.iter().fold(CardSet::PACK - board, |unseen, &hand| unseen - hand).iter().collect()
}

/// Deals the unknown cards of each sample.
struct Dealer<'a> {
    cards: &'a mut [Card],
    dealt: usize,
    rng: FastRng,
}

impl Dealer<'_> {
    /// Adds up to five cards, by a partial Fisher–Yates shuffle.
    #[inline(always)]
    fn deal(&mut self, mut tally: Tally, count: usize) -> Tally {
        // Five draws use 29 of these 56 bits, which leaves no bias worth measuring.
        let mut bits = self.rng.word() >> 8;
        let end = self.dealt + count;
        while self.dealt < end {
            bits *= (self.cards.len() - self.dealt) as u64;
            let picked = self.dealt + (bits >> 56) as usize;
            bits &= (1 << 56) - 1;
            let card = self.cards[picked];
            (self.cards[picked], self.cards[self.dealt]) = (self.cards[self.dealt], card);
            self.dealt += 1;
            tally = tally.with(card);
        }
        tally
    }
}
