//! The hands that a player may hold, and how likely each is.
//!
//! Where neither the chart nor the solver applies, a player is taken to raise with the best of their range and a few bluffs, to fold the worst, and to
//! call with the rest, each as often as their habit is. So a raise from someone who always raises
//! narrows nothing, and one from someone who seldom does narrows a lot.

use super::starting::{KINDS, orders};
use super::strength::{GRADES, HANDS, pairs, set_of};
use crate::engine::holdem::notes::{Habit, usual};
use crate::engine::holdem::{BOARD_SIZE, Decision, Evaluator, Notes, Size, Spot};
use crate::engine::{Card, CardSet, FastRng};

/// The likelihood left to a hand that the model would never play this way, since people sometimes do.
const SURPRISE: f32 = 0.02;
/// The least part of a range that a bet is taken to come from. Any less is only the nuts.
const NARROWEST: f32 = 0.07;
/// The strongest hands before the flop, as a part of all hands: about kings, aces and ace-king.
pub const PREMIUMS: f32 = 0.02;
const POOL: usize = 1024;

/// How a habit falls across a range. A hand's standing runs from 0, the worst in the range, to 1.
#[derive(Clone, Copy)]
pub struct Response {
    plays_on: Step,
    /// The hands that raise for value, and how often each of them does.
    value: Step,
    eagerness: f32,
    /// How often each of the other hands raises.
    bluff: f32,
}

impl Response {
    pub fn new(habit: Habit, spot: &Spot) -> Response {
        // A player who raises less than most bluffs less too.
        let boldness = (habit.raise / usual(spot).raise.max(0.01)).clamp(0.6, 1.0);
        let bluffs = habit.raise
            * boldness
            * boldness
            * match (spot.board, spot.raises) {
                (0, _) => 0.14,
                (_, 0) => 0.3,
                _ => 0.16,
            };
        // Strong hands are sometimes played slowly.
        let eagerness = habit.raise.max(if spot.board == 0 { 0.9 } else { 0.72 });
        let value = ((habit.raise - bluffs) / eagerness).min(1.0);
        Response {
            plays_on: Step::at(habit.fold),
            value: Step::at(1.0 - value),
            eagerness,
            bluff: (bluffs / (1.001 - value)).min(eagerness),
        }
    }

    #[inline(always)]
    pub fn raises(&self, standing: f32) -> f32 {
        self.bluff + (self.eagerness - self.bluff) * self.value.height(standing)
    }

    /// How likely a hand of this standing is to call, given that it does not raise.
    #[inline(always)]
    pub fn calls(&self, standing: f32) -> f32 {
        self.plays_on.height(standing)
    }
}

/// A step from 0 to 1, softened in the middle of the range, where nobody draws a sharp line.
#[derive(Clone, Copy)]
struct Step {
    cut: f32,
    slope: f32,
}

impl Step {
    fn at(cut: f32) -> Step {
        Step { cut, slope: 1.0 / (0.0001 + lesser(cut, 1.0 - cut)) }
    }

    #[inline(always)]
    fn height(self, standing: f32) -> f32 {
        lesser(greater(0.5 + (standing - self.cut) * self.slope, 0.0), 1.0)
    }
}

/// One hand from a range.
#[derive(Clone, Copy)]
pub struct Guess {
    pub hole: [Card; 2],
    pub standing: f32,
}

#[derive(Clone)]
pub struct Range {
    /// How likely each pair of hole cards was to be played as the player has played.
    weights: Vec<f32>,
}

impl Range {
    pub fn all() -> Range {
        Range { weights: vec![1.0; HANDS] }
    }

    pub fn without(&self, seen: CardSet) -> Range {
        let weight = |(&pair, &weight)| if (set_of(pair) & seen).is_empty() { weight } else { 0.0 };
        Range { weights: pairs().iter().zip(&self.weights).map(weight).collect() }
    }

    /// The part of all hands that are in the range.
    pub fn share(&self) -> f32 {
        self.weights.iter().sum::<f32>() / HANDS as f32
    }

    /// How likely each pair of hole cards is.
    pub fn chances(&self) -> Vec<f32> {
        let total = self.weights.iter().sum::<f32>().max(f32::MIN_POSITIVE);
        self.weights.iter().map(|weight| weight / total).collect()
    }

    pub fn by_kind(&self) -> [f32; KINDS] {
        let mut held = [0.0; KINDS];
        orders().kinds.iter().zip(&self.weights).for_each(|(&kind, weight)| held[kind] += weight);
        held
    }

    /// How likely a pair of cards of each kind is, where the likeliest is 1. None can hold a `seen` card.
    pub fn fit_by_kind(&self, seen: CardSet) -> Vec<f32> {
        let (held, possible) = (self.by_kind(), Range::all().without(seen).by_kind());
        let fits: Vec<f32> = held.iter().zip(possible).map(|(held, pairs)| held / pairs.max(1.0)).collect();
        let best = fits.iter().fold(f32::MIN_POSITIVE, |best, &fit| best.max(fit));
        fits.into_iter().map(|fit| fit / best).collect()
    }

    /// One pair of hole cards, by its chance.
    pub fn draw(&self, rng: &mut FastRng) -> Option<[Card; 2]> {
        let mut luck = rng.fraction();
        let falls_on = |&(_, chance): &(&[Card; 2], f32)| {
            luck -= chance;
            luck < 0.0
        };
        pairs().iter().zip(self.chances()).find(falls_on).map(|(&pair, _)| pair)
    }

    /// How often the range does something, given how often each hand does.
    pub fn mean(&self, by_hand: &[f32]) -> f32 {
        self.chances().iter().zip(by_hand).map(|(chance, figure)| chance * figure).sum()
    }

    /// Keeps the hands that do something, and leaves this part of the range to `surprise`.
    pub fn reweigh(&mut self, by_hand: &[f32], surprise: f32) {
        let mean = self.mean(by_hand);
        // What nobody should do says little. And a long hand must not shrink the weights to nothing.
        let floor = surprise * mean.max(0.002);
        let scale = if self.share() < 1e-4 { 1e3 } else { 1.0 - surprise * mean };
        self.weights.iter_mut().zip(by_hand).for_each(|(weight, chance)| *weight *= scale * (chance + floor));
    }

    /// Makes this part of the range any two cards that are not on the board.
    pub fn widen(&mut self, part: f32, board: CardSet) {
        let (own, any) = (self.without(board).chances(), Range::all().without(board).chances());
        let mixed = own.iter().zip(any).map(|(own, any)| (own + part * (any - own)) * HANDS as f32);
        self.weights = mixed.collect();
    }

    /// The part of the pot that these hole cards would win against the range. It is exact on the river, and
    /// within about a point before it.
    pub fn loses_to(&self, hole: [Card; 2], board: &[Card], evaluator: &Evaluator) -> f32 {
        const DEALS: f32 = 4000.0;
        let (seen, mut rng) = (set_of(hole) | board.iter().copied().collect(), FastRng::FIXED);
        let (mut cards, mut won) = ([hole[0]; 2 + BOARD_SIZE], 0.0);
        cards[2..2 + board.len()].copy_from_slice(board);
        for (&theirs, chance) in pairs().iter().zip(self.without(seen).chances()).filter(|hand| hand.1 > 0.0)
        {
            let deals = if board.len() == BOARD_SIZE { 1 } else { 1 + (chance * DEALS) as usize };
            for _ in 0..deals {
                let mut used = seen | set_of(theirs);
                for card in &mut cards[2 + board.len()..] {
                    *card = rng.card_outside(used);
                    used.insert(*card);
                }
                let [own, theirs] = [hole, theirs].map(|hole| {
                    cards[..2].copy_from_slice(&hole);
                    evaluator.seven(&cards)
                });
                won += chance / deals as f32 * f32::from(own.cmp(&theirs) as i8 + 1) / 2.0;
            }
        }
        won.min(1.0)
    }

    /// Reweighs the hands by how well each fits this decision. `grades` are for the board as it was then.
    pub fn narrow(&mut self, decision: &Decision, grades: &[u8], notes: &Notes, reads_sizes: bool) {
        let mut habit = notes.habit(&decision.spot);
        // The larger the bet, the fewer the hands that make it.
        if let Some(size) = decision.size().filter(|&size| reads_sizes || size == Size::Oversize) {
            habit.raise *= notes.raises_of(size).max(0.3);
        }
        if decision.raised_to().is_some() {
            let narrowest = if decision.spot.board > 0 { NARROWEST } else { PREMIUMS / self.share() };
            habit.raise = habit.raise.max(narrowest.min(0.8));
            habit.fold = habit.fold.min(1.0 - habit.raise);
        }
        let (response, raised) = (Response::new(habit, &decision.spot), decision.raised_to().is_some());
        let likelihoods = self.standings(grades).map(|standing| {
            let raises = response.raises(standing);
            if raised {
                raises + SURPRISE * habit.raise
            } else {
                (1.0 - raises) * response.calls(standing) + SURPRISE
            }
        });
        // The weights are rescaled, so that a long war of raises cannot shrink them to nothing.
        let scale =
            1.0 / likelihoods.iter().fold(f32::MIN_POSITIVE, |most, &likelihood| most.max(likelihood));
        for (weight, &grade) in self.weights.iter_mut().zip(grades) {
            *weight *= scale * likelihoods[usize::from(grade)];
        }
    }

    /// For each grade, the part of the range that is worse.
    fn standings(&self, grades: &[u8]) -> [f32; GRADES] {
        let mut by_grade = [0.0; GRADES];
        for (&weight, &grade) in self.weights.iter().zip(grades) {
            by_grade[usize::from(grade)] += weight;
        }
        let (total, mut below) = (by_grade.iter().sum::<f32>().max(f32::MIN_POSITIVE), 0.0);
        for weight in &mut by_grade {
            (*weight, below) = ((below + *weight / 2.0) / total, below + *weight);
        }
        by_grade
    }

    /// Lists hands in proportion to their weights, so that the list can be drawn from evenly.
    pub fn pool(&self, grades: &[u8], flop_is_out: bool) -> Vec<Guess> {
        let (standings, total) = (self.standings(grades), self.weights.iter().sum::<f32>());
        let (mut pool, mut due) = (Vec::with_capacity(POOL), 0.5);
        // A hand that is good in itself plays on, however good the rest of the range.
        let in_itself = if flop_is_out { 0.25 } else { 0.0 };
        for ((&weight, &grade), &hole) in self.weights.iter().zip(grades).zip(pairs()) {
            let standing = (1.0 - in_itself) * standings[usize::from(grade)]
                + in_itself * f32::from(grade) / GRADES as f32;
            due += weight / total * POOL as f32;
            while due >= 1.0 {
                pool.push(Guess { hole, standing });
                due -= 1.0;
            }
        }
        pool
    }
}

// `f32::min` and `max` mind their NaNs, which in wasm takes a function call.
#[inline(always)]
pub fn lesser(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}

#[inline(always)]
pub fn greater(one: f32, other: f32) -> f32 {
    if one > other { one } else { other }
}
