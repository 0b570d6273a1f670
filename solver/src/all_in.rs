//! A short stack before the flop, which folds, sees the flop or goes all-in. The rivals answer an all-in in
//! turn, and once one has called the rest fold.

use std::array::from_fn;

use serde::{Deserialize, Serialize};

use crate::equities::{ByKind, KINDS, against};
use crate::regret::{Discounts, add_scaled, claim, mix_in, scale_claims};
use crate::{Solution, Solver};

/// A solution has three moves, in the order of these fields. Worths may be in any unit, such as prize money.
#[derive(Clone, Serialize, Deserialize)]
pub struct AllIn {
    /// How likely each kind of hand is.
    pub weights: Vec<f32>,
    pub folding: f32,
    pub flop: Flop,
    /// What an all-in is worth when everyone folds.
    pub unopposed: f32,
    pub callers: Vec<Caller>,
}

/// What a pot is worth to a player, if they win it and if they lose it.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Outcomes {
    pub won: f32,
    pub lost: f32,
}

/// Checking or calling, which is estimated from the hand's equity.
#[derive(Clone, Serialize, Deserialize)]
pub struct Flop {
    /// Whether the player may choose it. It is priced either way.
    pub is_open: bool,
    pub outcomes: Outcomes,
    /// How likely the chief rival is to hold each kind.
    pub rival: Vec<f32>,
    /// The part of its equity that an even hand realises, with the betting to come.
    pub realised: f32,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Caller {
    pub weights: Vec<f32>,
    /// What folding is worth to them, unless they are all-in already.
    pub folding: Option<f32>,
    pub own: Outcomes,
    /// What the showdown is worth to the player whom they call.
    pub pushers: Outcomes,
}

/// One player's choice between staying out and going all-in.
struct Choice {
    regrets: [ByKind; 2],
    /// The strategy now, and summed over the iterations.
    chances: [ByKind; 2],
    all_chances: [ByKind; 2],
}

pub struct Cfr {
    problem: AllIn,
    /// The worth of the better of folding and an open flop.
    staying_out: ByKind,
    flop: ByKind,
    /// The weight of each caller's hands that each kind meets.
    met: Vec<ByKind>,
    pusher: Choice,
    callers: Vec<Choice>,
    weight: f32,
}

impl Outcomes {
    fn at(self, equity: f32) -> f32 {
        self.lost + equity * (self.won - self.lost)
    }
}

impl Cfr {
    pub fn new(problem: AllIn) -> Cfr {
        let (Flop { is_open, outcomes, rival, realised }, folding) = (&problem.flop, problem.folding);
        let [meets, wins] = against(rival);
        let flop: ByKind = from_fn(|kind| {
            // A strong hand wins more than its share of the pot, and a suited one can stand more bets.
            let (equity, is_suited) =
                (wins[kind] / meets[kind].max(f32::MIN_POSITIVE), kind / 13 > kind % 13);
            outcomes.at(equity * (realised + 1.1 * (equity - 0.5) + if is_suited { 0.08 } else { 0.0 }))
        });
        Cfr {
            staying_out: flop.map(|flop| if *is_open { flop.max(folding) } else { folding }),
            flop,
            met: problem.callers.iter().map(|caller| against(&caller.weights)[0]).collect(),
            pusher: Choice::new(),
            callers: problem.callers.iter().map(|_| Choice::new()).collect(),
            weight: 0.0,
            problem,
        }
    }

    /// What going all-in is worth to each kind, given how often each caller's hands call.
    fn pushing(&self, calls: impl Fn(&Choice) -> ByKind) -> ByKind {
        let (mut worth, mut uncalled) = ([0.0; KINDS], [1.0; KINDS]);
        for ((caller, choice), met) in self.problem.callers.iter().zip(&self.callers).zip(&self.met) {
            let calls = if caller.folding.is_some() { calls(choice) } else { [1.0; KINDS] };
            let [meets, wins] = against(&times(&caller.weights, &calls));
            for kind in 0..KINDS {
                let called = meets[kind] / met[kind].max(f32::MIN_POSITIVE);
                let equity = wins[kind] / meets[kind].max(f32::MIN_POSITIVE);
                worth[kind] += uncalled[kind] * called * caller.pushers.at(equity);
                uncalled[kind] *= 1.0 - called;
            }
        }
        from_fn(|kind| worth[kind] + uncalled[kind] * self.problem.unopposed)
    }
}

impl Solver for Cfr {
    fn iterate(&mut self, discounts: Discounts) {
        let pushing = self.pushing(|caller| caller.chances[1]);
        self.pusher.learn([self.staying_out, pushing], discounts);
        let [meets, wins] = against(&times(&self.problem.weights, &self.pusher.chances[1]));
        for (caller, choice) in self.problem.callers.iter().zip(&mut self.callers) {
            let (Outcomes { won, lost }, folding) = (caller.own, caller.folding.unwrap_or_default());
            let calling = from_fn(|kind| meets[kind] * (lost - folding) + wins[kind] * (won - lost));
            choice.learn([[0.0; KINDS], calling], discounts);
        }
        self.weight += discounts.weight;
    }

    fn solution(&mut self) -> Solution {
        let mean = |choice: &Choice| choice.all_chances[1].map(|sum| (sum / self.weight).min(1.0));
        let (pushes, folding) = (mean(&self.pusher), self.problem.folding);
        let folds = self.staying_out.map(|worth| f32::from(worth == folding));
        let (stays_out, sees_flop) = (pushes.map(|chance| 1.0 - chance), folds.map(|folds| 1.0 - folds));
        let chances = [times(&stays_out, &folds), times(&stays_out, &sees_flop), pushes];
        let worths = [[folding; KINDS], self.flop, self.pushing(mean)];
        Solution { chances: chances.map(Vec::from).into(), worths: worths.map(Vec::from).into() }
    }
}

impl Choice {
    fn new() -> Self {
        let zero = [[0.0; KINDS]; 2];
        Choice { regrets: zero, chances: [[0.5; KINDS]; 2], all_chances: zero }
    }

    fn learn(&mut self, won: [ByKind; 2], discounts: Discounts) {
        let (mut scales, mut mix) = ([0.0; KINDS], [0.0; KINDS]);
        scale_claims(&self.regrets, &mut scales);
        self.regrets.iter().zip(&won).for_each(|(regrets, won)| mix_in(&mut mix, won, regrets, &scales));
        self.regrets
            .iter_mut()
            .zip(&won)
            .for_each(|(regrets, won)| discounts.add_regrets(regrets, won, &mix));
        scale_claims(&self.regrets, &mut scales);
        self.chances = self.regrets.map(|regrets| times(&regrets.map(claim), &scales));
        for (all, chances) in self.all_chances.iter_mut().zip(&self.chances) {
            add_scaled(all, chances, discounts.weight);
        }
    }
}

fn times(one: &[f32], other: &ByKind) -> ByKind {
    from_fn(|kind| one[kind] * other[kind])
}
