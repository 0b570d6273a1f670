//! One street's betting between two players, solved for every pair of hole cards. Player 0 is out of position.

use std::array::from_fn;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::lanes::{LANES, Lanes};
use crate::later::{Later, Round};
use crate::leaves::{Showdown, meet};
use crate::regret::{Discounts, TREMBLE, add_scaled, dot, follow, mix_in, positive, scale_claims};
use crate::run_outs::RunOuts;
use crate::{Solution, Solver};

/// A bet that was made is taken to come from at least this part of a range.
const LEAST_ENTERING: f32 = 0.06;

#[derive(Clone, Serialize, Deserialize)]
pub struct Street {
    /// Each pair of hole cards that the board leaves, with each card as 16 times its suit plus its rank.
    pub hands: Vec<[u8; 2]>,
    /// For each run-out, each hand's rank from 1 up, or 0 if it holds one of the cards. The river has one
    /// run-out, and no street has over 127.
    pub ranks: Vec<Vec<u8>>,
    /// For each player, how likely each hand is.
    pub weights: [Vec<f32>; 2],
    /// The tree of the betting, with each node before those that follow it. A solution has a move for each.
    pub nodes: Vec<Node>,
    pub later: Later,
    pub entry: Option<Entry>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Node {
    pub point: Point,
    /// The chips that the move to here is worth to whoever makes it, beyond what it wins.
    pub liking: f32,
}

/// A stake is a player's own bets, and half of what was in the pot before.
#[derive(Clone, Serialize, Deserialize)]
pub enum Point {
    Choice {
        player: usize,
        moves: Range<usize>,
    },
    Fold {
        player: usize,
        stake: f32,
    },
    Call {
        stake: f32,
        behind: f32,
    },
    /// The player at the root has turned down the [`Entry`].
    Declined,
}

/// A bet that an earlier solution did not have. Each hand may make it, or take what it was worth without it,
/// so the answer leaves no hand better off for the bet if it can (Burch, Johanson and Bowling, 2014).
#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    pub worths: Vec<f32>,
    /// Somebody did make the bet, so hands that lose this little by it make it too. If too few hands do,
    /// this grows until more do.
    pub allowance: f32,
}

enum Cards {
    River(Showdown),
    ToCome(RunOuts, Vec<Round>),
}

/// Each table has a row for each node, with a figure for each hand.
pub struct Cfr {
    street: Street,
    cards: Cards,
    folds: Vec<usize>,
    calls: Vec<usize>,
    /// For each player and node, the node whose row of `reach` says how often they come there.
    last_move: [Vec<usize>; 2],
    reach: Vec<Vec<f32>>,
    won: Vec<Vec<f32>>,
    regrets: Vec<Vec<f32>>,
    /// `reach` and `won`, summed over the iterations.
    all_reach: Vec<Vec<f32>>,
    all_won: Vec<Vec<f32>>,
    /// For each player, the weight of the rival's hands that each of their own meets at the root.
    met: [Vec<f32>; 2],
    extra_allowance: f32,
}

impl Cfr {
    pub fn new(mut street: Street) -> Cfr {
        let (nodes, hands) = (&street.nodes, street.hands.len());
        let mut last_move = [vec![0; nodes.len()], vec![0; nodes.len()]];
        let (mut folds, mut calls) = (Vec::new(), Vec::new());
        for (at, node) in nodes.iter().enumerate() {
            match &node.point {
                Point::Choice { player, moves } => moves.clone().for_each(|next| {
                    (last_move[*player][next], last_move[1 - player][next]) =
                        (next, last_move[1 - player][at]);
                }),
                Point::Fold { .. } => folds.push(at),
                Point::Call { .. } => calls.push(at),
                Point::Declined => {}
            }
        }
        let cards = match std::mem::take(&mut street.ranks) {
            ranks if ranks.len() == 1 => Cards::River(Showdown::new(&street.hands, &ranks[0])),
            ranks => {
                let run_outs = RunOuts::new(&street.hands, ranks, &street.weights);
                let round = |calls: &[usize]| {
                    let behind = across(calls, |at| match nodes[at].point {
                        Point::Call { behind, .. } => behind,
                        _ => 0.0,
                    });
                    Round::new(&street.later, stakes(nodes, calls, 0), behind, run_outs.count())
                };
                let rounds = calls.chunks(LANES).map(round).collect();
                Cards::ToCome(run_outs, rounds)
            }
        };
        let [mut reach, won, regrets, all_reach, all_won] = from_fn(|_| vec![vec![0.0; hands]; nodes.len()]);
        reach[0].fill(1.0);
        let met = [1, 0].map(|rival| met_by(&street.hands, &street.weights[rival], &reach[0]));
        let extra_allowance = 0.0;
        Cfr {
            street,
            cards,
            folds,
            calls,
            last_move,
            reach,
            won,
            regrets,
            all_reach,
            all_won,
            met,
            extra_allowance,
        }
    }

    /// Works out how often each of this player's hands comes to each of their moves.
    fn descend(&mut self, player: usize, discounts: Discounts) {
        let mut scales = vec![0.0; self.street.hands.len()];
        for (at, moves) in choices(&self.street.nodes).filter(|it| it.1 == player).map(|it| (it.0, it.2)) {
            scale_claims(&self.regrets[moves.clone()], &mut scales);
            let (before, after) = self.reach.split_at_mut(moves.start);
            for (next, reach) in moves.clone().zip(after) {
                follow(reach, &before[self.last_move[player][at]], &self.regrets[next], &scales, moves.len());
                add_scaled(&mut self.all_reach[next], reach, discounts.weight);
            }
        }
    }

    /// Works out what each of this player's hands wins at each end of the street.
    fn settle(&mut self, player: usize, discounts: Discounts) {
        let Street { hands, nodes, weights, .. } = &self.street;
        let (mut rival, mut won) = (vec![Lanes::ZERO; hands.len()], vec![Lanes::ZERO; hands.len()]);
        let folds = self.folds.chunks(LANES).map(|ends| (ends, None));
        for (ends, round) in folds.chain(self.calls.chunks(LANES).zip((0..).map(Some))) {
            for (lane, &end) in ends.iter().enumerate().take(LANES) {
                let reach = self.reach[self.last_move[1 - player][end]].iter().zip(&weights[1 - player]);
                rival
                    .iter_mut()
                    .zip(reach)
                    .for_each(|(rival, (reach, weight))| rival.0[lane] = reach * weight);
            }
            let mut scales = stakes(nodes, ends, player);
            match (round, &mut self.cards) {
                (None, _) => meet(hands, &rival, &mut won),
                (_, Cards::River(showdown)) => showdown.leads(&rival, &mut won),
                (Some(round), Cards::ToCome(run_outs, rounds)) => {
                    run_outs.play(&mut rounds[round], player, discounts, &rival, &mut won);
                    scales = Lanes::all(1.0);
                }
            }
            for (lane, &end) in ends.iter().enumerate().take(LANES) {
                self.won[end].iter_mut().zip(&won).for_each(|(row, won)| *row = won.0[lane] * scales.0[lane]);
            }
        }
    }

    /// Carries this player's winnings up to the root, and adds to the regrets on the way.
    fn ascend(&mut self, player: usize, discounts: Discounts) {
        let Street { nodes, weights, entry, .. } = &self.street;
        let mut scales = vec![0.0; self.street.hands.len()];
        for (at, chooser, moves) in choices(nodes).rev() {
            let (before, after) = self.won.split_at_mut(moves.start);
            let mix = &mut before[at];
            mix.fill(0.0);
            if chooser != player {
                after[..moves.len()].iter().for_each(|won| add_scaled(mix, won, 1.0));
                continue;
            }
            scale_claims(&self.regrets[moves.clone()], &mut scales);
            for (next, won) in moves.clone().zip(&mut *after) {
                if let (Point::Declined, Some(entry)) = (&nodes[next].point, entry) {
                    let allowance = entry.allowance + self.extra_allowance;
                    let declined = entry.worths.iter().zip(&self.met[player]);
                    won.iter_mut()
                        .zip(declined)
                        .for_each(|(won, (worth, met))| *won = (worth - allowance) * met);
                }
                if nodes[next].liking != 0.0 {
                    let coming = dot(&self.reach[self.last_move[1 - player][at]], &weights[1 - player]);
                    add_scaled(won, &self.met[player], nodes[next].liking * coming);
                }
                mix_in(mix, won, &self.regrets[next], &scales);
            }
            for (next, won) in moves.zip(after) {
                discounts.add_regrets(&mut self.regrets[next], won, mix);
                add_scaled(&mut self.all_won[next], won, discounts.weight);
            }
        }
    }

    /// Raises the allowance while too few hands make the bet, and lowers it again when more do.
    fn keep_hands_entering(&mut self) {
        if let (Some(entry), Point::Choice { player, moves }) =
            (&self.street.entry, &self.street.nodes[0].point)
        {
            let entering = dot(&self.reach[moves.end - 1], &self.street.weights[*player]);
            let shortfall = (1.0 - entering / LEAST_ENTERING).max(-1.0);
            self.extra_allowance = positive(self.extra_allowance + entry.allowance * shortfall);
        }
    }
}

impl Solver for Cfr {
    fn iterate(&mut self, discounts: Discounts) {
        self.all_reach[0].iter_mut().for_each(|reach| *reach += discounts.weight);
        for player in 0..2 {
            self.descend(1 - player, discounts);
            self.settle(player, discounts);
            self.ascend(player, discounts);
        }
        self.keep_hands_entering();
    }

    fn solution(&mut self) -> Solution {
        let Street { hands, nodes, weights, .. } = &self.street;
        let [mut chances, mut worths] = from_fn(|_| vec![Vec::new(); nodes.len()]);
        for (at, player, moves) in choices(nodes) {
            let (own, rival) = (&self.all_reach[self.last_move[player][at]], self.last_move[1 - player][at]);
            let (met, meant) = (
                met_by(hands, &weights[1 - player], &self.all_reach[rival]),
                1.0 - moves.len() as f32 * TREMBLE,
            );
            for next in moves {
                // What rounding leaves of a tremble is no move.
                let chance = |(made, came): (&f32, &f32)| positive((made / came - 1.01 * TREMBLE) / meant);
                chances[next] = self.all_reach[next].iter().zip(own).map(chance).collect();
                let worth = |(won, &met): (&f32, &f32)| if met > 1e-30 { won / met } else { 0.0 };
                worths[next] = self.all_won[next].iter().zip(&met).map(worth).collect();
            }
        }
        Solution { chances, worths }
    }
}

/// Each node with a choice, its player and its moves.
fn choices(nodes: &[Node]) -> impl DoubleEndedIterator<Item = (usize, usize, Range<usize>)> {
    nodes.iter().enumerate().filter_map(|(at, node)| match &node.point {
        Point::Choice { player, moves } => Some((at, *player, moves.clone())),
        _ => None,
    })
}

fn across(ends: &[usize], figure: impl Fn(usize) -> f32) -> Lanes {
    Lanes(from_fn(|lane| ends.get(lane).map_or(0.0, |&end| figure(end))))
}

/// What this player stands to win at each of these ends. It is negative where they fold.
fn stakes(nodes: &[Node], ends: &[usize], player: usize) -> Lanes {
    across(ends, |at| match nodes[at].point {
        Point::Fold { player: folder, stake } if folder == player => -stake,
        Point::Fold { stake, .. } | Point::Call { stake, .. } => stake,
        _ => 0.0,
    })
}

fn met_by(hands: &[[u8; 2]], weights: &[f32], reach: &[f32]) -> Vec<f32> {
    let rival: Vec<Lanes> =
        weights.iter().zip(reach).map(|(weight, reach)| Lanes::all(weight * reach)).collect();
    let mut met = rival.clone();
    meet(hands, &rival, &mut met);
    met.iter().map(|met| met.0[0]).collect()
}
