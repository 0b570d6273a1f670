//! Discounted counterfactual regret minimisation (Brown and Sandholm, 2019), for two players who each hold
//! one of `N` kinds of hand.
//!
//! The page is compiled for size, which inlines little; hence `inline(always)` and plain loops.

#![allow(clippy::needless_range_loop)]

use super::super::range::greater;
use crate::engine::holdem::Move;
use crate::engine::yield_now;

/// How many ways a hand may finish on the river, from the worst to the best.
pub const FINISHES: usize = 12;

/// How often each move is made by mistake, so that every line has an answer.
const TREMBLE: f32 = 0.0005;

pub enum Node<const N: usize> {
    Turn(Turn<N>),
    /// This player has folded, and loses this much.
    Fold {
        player: usize,
        stake: f32,
    },
    Called(Called),
}

/// The street is over, with this much at stake for each player.
pub struct Called {
    pub stake: f32,
    /// The betting that stands in for the streets to come.
    pub later: Option<Box<Node<FINISHES>>>,
}

pub struct Turn<const N: usize> {
    pub player: usize,
    pub branches: Vec<Branch<N>>,
    /// How often the other player has come here, summed over the passes.
    met: f32,
}

pub struct Branch<const N: usize> {
    pub choice: Move,
    pub next: Node<N>,
    /// What the player thinks that the move is worth beyond its chips, with each kind of hand.
    liking: [f32; N],
    regrets: [f32; N],
    played: [f32; N],
    won: [f32; N],
}

impl<const N: usize> Branch<N> {
    pub fn new(choice: Move, liking: [f32; N], next: Node<N>) -> Branch<N> {
        Branch { choice, next, liking, regrets: [0.0; N], played: [0.0; N], won: [0.0; N] }
    }
}

impl<const N: usize> Turn<N> {
    pub fn new(player: usize, branches: Vec<Branch<N>>) -> Turn<N> {
        Turn { player, branches, met: 0.0 }
    }

    /// How often this kind of hand takes this branch.
    pub fn chance(&self, branch: usize, hand: usize) -> f32 {
        let total: f32 = self.branches.iter().map(|branch| branch.played[hand]).sum();
        self.branches[branch].played[hand] / total.max(f32::MIN_POSITIVE)
    }

    /// What this kind of hand wins on average by this branch. A dislike of it counts as a real cost.
    pub fn worth(&self, branch: usize, hand: usize) -> f32 {
        let branch = &self.branches[branch];
        branch.won[hand] / self.met.max(f32::MIN_POSITIVE) + branch.liking[hand].min(0.0)
    }
}

/// One walk of the tree, which improves one player's strategy.
pub struct Pass {
    pub player: usize,
    /// How much is kept of the regrets above zero, and of the running averages.
    keeps_regret: f32,
    keeps_average: f32,
}

/// How the hands fare against each other once the street is over.
pub trait Showdown<const N: usize> {
    /// What each of the passing player's hands wins from the `rival` hands that come here.
    fn values(&self, called: &mut Called, pass: &Pass, rival: &[f32; N]) -> [f32; N];
}

pub async fn solve<const N: usize>(
    root: &mut Node<N>,
    hands: &impl Showdown<N>,
    ranges: &[[f32; N]; 2],
    iterations: u16,
) {
    for done in (0..iterations).map(f32::from) {
        let (weight, keeps_average) = (done * done.sqrt(), done / (done + 1.0));
        for player in 0..2 {
            let pass = Pass {
                player,
                keeps_regret: weight / (weight + 1.0),
                keeps_average: keeps_average * keeps_average * keeps_average,
            };
            root.walk(hands, &pass, &[1.0; N], &ranges[1 - player]);
        }
        yield_now().await;
    }
}

impl<const N: usize> Node<N> {
    pub fn turn(&self) -> Option<&Turn<N>> {
        if let Node::Turn(turn) = self { Some(turn) } else { None }
    }

    /// What each of the passing player's hands wins from here, given how often each player's hands come here.
    pub fn walk(
        &mut self,
        hands: &impl Showdown<N>,
        pass: &Pass,
        own: &[f32; N],
        rival: &[f32; N],
    ) -> [f32; N] {
        let turn = match self {
            Node::Turn(turn) => turn,
            Node::Called(called) => return hands.values(called, pass, rival),
            &mut Node::Fold { player, stake } => {
                return [sum(rival) * if player == pass.player { -stake } else { stake }; N];
            }
        };
        let (matching, mut values) = (RegretMatching::of(&turn.branches), [0.0; N]);
        if turn.player != pass.player {
            for branch in &mut turn.branches {
                let rival = times(&matching.chances(branch), rival);
                add_scaled(&mut values, &branch.next.walk(hands, pass, own, &rival), 1.0);
            }
            return values;
        }

        let met = sum(rival);
        turn.met = turn.met * pass.keeps_average + met;
        for branch in &mut turn.branches {
            let chances = matching.chances(branch);
            let own = times(&chances, own);
            let won = branch.next.walk(hands, pass, &own, rival);
            for hand in 0..N {
                let (liked, regret) = (won[hand] + branch.liking[hand] * met, branch.regrets[hand]);
                values[hand] += chances[hand] * liked;
                branch.regrets[hand] = liked + regret * if regret > 0.0 { pass.keeps_regret } else { 0.5 };
                branch.played[hand] = branch.played[hand] * pass.keeps_average + own[hand];
                branch.won[hand] = branch.won[hand] * pass.keeps_average + won[hand];
            }
        }
        for branch in &mut turn.branches {
            add_scaled(&mut branch.regrets, &values, -1.0);
        }
        values
    }
}

/// Plays each move in proportion to the regret of not having played it.
struct RegretMatching<const N: usize> {
    scale: [f32; N],
    floor: [f32; N],
}

impl<const N: usize> RegretMatching<N> {
    #[inline(always)]
    fn of(branches: &[Branch<N>]) -> RegretMatching<N> {
        let (mut scale, mut floor, moves) = ([0.0; N], [0.0; N], branches.len() as f32);
        for branch in branches {
            for hand in 0..N {
                scale[hand] += greater(branch.regrets[hand], 0.0);
            }
        }
        for hand in 0..N {
            let has_regret = scale[hand] > 1e-20;
            floor[hand] = if has_regret { TREMBLE } else { 1.0 / moves };
            scale[hand] = if has_regret { (1.0 - moves * TREMBLE) / scale[hand] } else { 0.0 };
        }
        RegretMatching { scale, floor }
    }

    #[inline(always)]
    fn chances(&self, branch: &Branch<N>) -> [f32; N] {
        let mut chances = self.floor;
        for hand in 0..N {
            chances[hand] += greater(branch.regrets[hand], 0.0) * self.scale[hand];
        }
        chances
    }
}

#[inline(always)]
pub fn sum<const N: usize>(terms: &[f32; N]) -> f32 {
    let mut total = 0.0;
    for place in 0..N {
        total += terms[place];
    }
    total
}

#[inline(always)]
fn times<const N: usize>(one: &[f32; N], other: &[f32; N]) -> [f32; N] {
    let mut products = *one;
    for place in 0..N {
        products[place] *= other[place];
    }
    products
}

#[inline(always)]
pub fn add_scaled<const N: usize>(totals: &mut [f32; N], terms: &[f32; N], scale: f32) {
    for place in 0..N {
        totals[place] += terms[place] * scale;
    }
}

/// The sum of the rows, each times its weight.
#[inline(always)]
pub fn blend<const N: usize, const ROWS: usize>(rows: &[[f32; N]; ROWS], weights: &[f32; ROWS]) -> [f32; N] {
    let mut totals = [0.0; N];
    // Four rows at a time, since a build for size unrolls no loop.
    for (rows, weights) in rows.as_chunks::<4>().0.iter().zip(weights.as_chunks::<4>().0) {
        for place in 0..N {
            totals[place] += (rows[0][place] * weights[0] + rows[1][place] * weights[1])
                + (rows[2][place] * weights[2] + rows[3][place] * weights[3]);
        }
    }
    const { assert!(ROWS.is_multiple_of(4)) };
    totals
}
