//! What a hand of Hold'em wins, with most of the luck taken out, after AIVAT (Burch and others, 2018).
//!
//! The hand is scored for every pair of cards that the hero would have played so, and not just for the pair that
//! was held. Each card that is dealt and each move that the hero picks by chance changes a rough worth of the
//! hand. Those changes average to nothing however rough that worth is, so taking them away leaves the mean.

use std::array::from_fn;

use bayou_club::internal::holdem::{BOARD_SIZE, Evaluator, Move, Value, View, bot};
use bayou_club::internal::{Card, CardSet, FastRng, Game, Seat};

use crate::play::Play;

/// How many times the pot a lead in the cards is worth while there is betting to come, by the size of the board.
const GROWTH: [f64; BOARD_SIZE + 1] = [2.0, 0.0, 0.0, 1.7, 1.4, 1.0];
/// That worth before anyone has bet, in big blinds.
const AT_THE_DEAL: f64 = 10.0;
/// About this many hands are ranked on each street.
const RANKINGS: usize = 40_000;

/// The hero's moves with any hole cards, each with how often it is made.
pub type Strategies<'a> = &'a dyn Fn([Card; 2]) -> Vec<(Move, f32)>;

/// Every player must have started with the same stack, so that there are no side pots.
pub struct Estimate {
    hero: Seat,
    /// Each seat's cards.
    holes: Vec<[Card; 2]>,
    /// The hands that the hero may hold, for all that the other seats' cards and the betting show.
    hands: Vec<[Card; 2]>,
    weights: Vec<f64>,
    run_outs: Vec<RunOut>,
    /// The table as the last bet left it.
    table: View,
    luck: f64,
    rng: FastRng,
}

/// The value of each seat's real cards, and of each of the hero's possible hands that the run-out leaves.
struct RunOut {
    seats: Vec<Option<Value>>,
    hands: Vec<Option<Value>>,
}

impl Estimate {
    pub fn new(play: &Play, hero: Seat) -> Estimate {
        let players = play.game.hand().expect("it has been dealt").players();
        let holes = players.iter().filter_map(|player| player.known_hole()).collect();
        let (table, rng) = (play.game.view(hero), play.rng(Seat(u8::MAX)));
        let (hands, weights) = (bot::pairs().to_vec(), vec![1.0; bot::pairs().len()]);
        let mut estimate =
            Estimate { hero, holes, hands, weights, run_outs: Vec::new(), table, luck: 0.0, rng };
        estimate.run_out(&[]);
        let lead = mean(&estimate.shares(&estimate.table), &estimate.weights) - 1.0 / players.len() as f64;
        estimate.luck = lead * AT_THE_DEAL * estimate.table.stakes.big_blind.0 as f64;
        estimate
    }

    /// Allows for the hero's choice of the move that is about to be `made`. The others would `answer` each move.
    pub fn choose(
        &mut self,
        play: &Play,
        made: Move,
        strategies: Option<Strategies>,
        answer: impl Fn(&View, &mut FastRng) -> Move,
    ) {
        let Some(strategies) = strategies else { return self.reveal(&play.game.view(self.hero)) };
        let mut parts: Vec<(Move, Vec<f64>)> = Vec::new();
        for (at, &weight) in self.weights.iter().enumerate().filter(|(_, weight)| **weight > 0.0) {
            for (choice, chance) in strategies(self.hands[at]) {
                let place = parts.iter().position(|part| part.0 == choice).unwrap_or(parts.len());
                parts.resize_with(parts.len().max(place + 1), || (choice, vec![0.0; self.hands.len()]));
                parts[place].1[at] += weight * f64::from(chance);
            }
        }
        let total: f64 = self.weights.iter().sum();
        for (choice, part) in parts {
            let mut imagined = play.clone();
            imagined.bet(self.hero, choice);
            let is_in = choice != Move::Fold;
            while let Some(view) = imagined.bettor().filter(|view| is_in && view.seat != self.hero) {
                imagined.bet(view.seat, answer(&view, &mut imagined.rng(view.seat)));
            }
            let worth = self.worth(&imagined.game.view(self.hero), &part);
            self.luck += worth * (f64::from(choice == made) - part.iter().sum::<f64>() / total);
            if choice == made {
                self.weights = part;
            }
        }
    }

    /// Goes on with the hero's real cards alone, since what other cards would do is not known.
    fn reveal(&mut self, table: &View) {
        let held: CardSet = self.holes[self.hero.index()].into_iter().collect();
        let is_held = |hand: &[Card; 2]| f64::from(hand.iter().all(|&card| held.contains(card)));
        let weights: Vec<f64> = self.hands.iter().map(is_held).collect();
        self.luck += self.worth(table, &weights) - self.worth(table, &self.weights);
        self.weights = weights;
    }

    /// Has the hand go on from a bet, and allows for any cards that are dealt.
    pub fn go_on(&mut self, play: &mut Play) {
        self.table = play.game.view(self.hero);
        play.go_on();
        let board = play.game.view(self.hero).board;
        if board.len() > self.table.board.len() && self.table.at(self.hero).is_in() {
            self.rule_out(board.iter().copied().collect());
            let before = self.worth(&self.table, &self.weights);
            self.run_out(&board);
            self.luck += self.worth(&self.table, &self.weights) - before;
        }
    }

    /// The chips won, once the hand is over.
    pub fn result(&self) -> f64 {
        self.worth(&self.table, &self.weights) - self.luck
    }

    /// The rough worth of these hands at this table. It is exact once the hand is decided.
    fn worth(&self, table: &View, weights: &[f64]) -> f64 {
        let staked = table.at(self.hero).staked.0 as f64;
        if !table.at(self.hero).is_in() {
            return -staked;
        }
        let level = table.seats.iter().map(|at| at.staked).max().unwrap_or_default();
        let pot: u64 = table.seats.iter().map(|at| if at.is_in() { level } else { at.staked }.0).sum();
        let fair = 1.0 / table.seats.iter().filter(|at| at.is_in()).count() as f64;
        let lead = mean(&self.shares(table), weights) - fair;
        let most = table.config.starting_stack.0 as f64 / level.0 as f64;
        let called = pot as f64 * (fair + GROWTH[table.board.len()].min(most) * lead) - level.0 as f64;
        if table.at(self.hero).staked < level { (called - staked) / 2.0 } else { called }
    }

    /// The part of the pot that each hand wins against those who are still in.
    fn shares(&self, table: &View) -> Vec<f64> {
        let (mut won, mut played) = (vec![0.0; self.hands.len()], vec![0.0; self.hands.len()]);
        for RunOut { seats, hands } in &self.run_outs {
            let rivals = table.seats.iter().filter(|at| at.is_in() && at.seat != self.hero);
            let rivals = rivals.map(|at| seats[at.seat.index()]);
            let best = rivals.clone().max().flatten();
            let tied = 1.0 / (1 + rivals.filter(|&value| value == best).count()) as f64;
            for ((won, played), &value) in won.iter_mut().zip(&mut played).zip(hands) {
                *won += f64::from(value > best) + tied * f64::from(value.is_some() & (value == best));
                *played += f64::from(value.is_some());
            }
        }
        won.iter().zip(played).map(|(won, played)| won / played.max(1.0)).collect()
    }

    fn rule_out(&mut self, cards: CardSet) {
        let holders = self.weights.iter_mut().zip(&self.hands);
        holders.filter(|(_, hand)| hand.iter().any(|&card| cards.contains(card))).for_each(|it| *it.0 = 0.0);
    }

    /// Ranks the hands on every river, or else on a sample of the ways that this board may run out.
    fn run_out(&mut self, board: &[Card]) {
        let others = self.holes.iter().enumerate().filter(|(seat, _)| *seat != self.hero.index());
        let seen: CardSet = others.flat_map(|(_, hole)| hole).chain(board).copied().collect();
        self.rule_out(seen);
        let held = self.hands.iter().copied().zip(self.weights.iter().copied());
        (self.hands, self.weights) = held.filter(|&(_, weight)| weight > 0.0).unzip();
        let sample = |_| {
            let mut used = seen;
            from_fn(|place| {
                let card = board.get(place).copied().unwrap_or_else(|| self.rng.card_outside(used));
                used.insert(card);
                card
            })
        };
        let boards: Vec<[Card; BOARD_SIZE]> = match *board {
            [a, b, c, d, e] => vec![[a, b, c, d, e]],
            [a, b, c, d] => (CardSet::PACK - seen).iter().map(|river| [a, b, c, d, river]).collect(),
            _ => (0..(RANKINGS / self.hands.len()).min(500)).map(sample).collect(),
        };
        let rank = |full @ [a, b, c, d, e]: [Card; BOARD_SIZE]| {
            let used: CardSet = full.into_iter().collect();
            let value = |&[one, other]: &[Card; 2]| {
                let is_left = !used.contains(one) && !used.contains(other);
                is_left.then(|| Evaluator::shared().seven(&[one, other, a, b, c, d, e]))
            };
            RunOut {
                seats: self.holes.iter().map(value).collect(),
                hands: self.hands.iter().map(value).collect(),
            }
        };
        self.run_outs = boards.into_iter().map(rank).collect();
    }
}

fn mean(figures: &[f64], weights: &[f64]) -> f64 {
    figures.iter().zip(weights).map(|(figure, weight)| figure * weight).sum::<f64>()
        / weights.iter().sum::<f64>()
}
