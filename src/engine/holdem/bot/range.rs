//! The hands that an opponent may hold, and how likely each is.
//!
//! A player is taken to raise with the best of their range and a few bluffs, to fold the worst, and to
//! call with the rest, each as often as their habit is. So a raise from someone who always raises
//! narrows nothing, and one from someone who seldom does narrows a lot.

use super::strength::{GRADES, pairs, set_of};
use crate::engine::holdem::notes::{Habit, usual};
use crate::engine::holdem::{Decision, Notes, Size, Spot};
use crate::engine::{Card, CardSet};

/// The likelihood left to a hand that the model would never play this way, since people sometimes do.
const SURPRISE: f32 = 0.02;
/// The least part of a range that a bet is taken to come from. Any less is only the nuts.
const NARROWEST: f32 = 0.07;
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
        let bluffs =
            habit.raise * boldness * boldness * if spot.board > 0 && spot.raises == 0 { 0.28 } else { 0.14 };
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

pub struct Range {
    weights: Vec<f32>,
}

impl Range {
    pub fn without(seen: CardSet) -> Range {
        Range { weights: pairs().iter().map(|&pair| f32::from((set_of(pair) & seen).is_empty())).collect() }
    }

    /// Reweighs the hands by how well each fits this decision. `grades` are for the board as it was then.
    pub fn narrow(&mut self, decision: &Decision, grades: &[u8], notes: &Notes, reads_sizes: bool) {
        let mut habit = notes.habit(&decision.spot);
        // The larger the bet, the fewer the hands that make it.
        if let Some(size) = decision.size().filter(|&size| reads_sizes || size == Size::Oversize) {
            habit.raise *= notes.raises_of(size).max(0.3);
        }
        if decision.raised_to().is_some() && decision.spot.board > 0 {
            habit.raise = habit.raise.max(NARROWEST);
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
