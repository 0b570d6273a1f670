//! The betting that is still to come when a street ends. It is one round on each run-out, among bands of hands
//! of about the same rank, and is solved along with the street. It only prices the street's moves: the next
//! street is solved when it comes.

use serde::{Deserialize, Serialize};

use crate::lanes::{LANES, Lanes};
use crate::regret::{Discounts, add_scaled, follow, mix_in, scale_claims};

pub const BANDS: usize = 12;
/// The part of the hands that are below the top of each band. The big pots are played at the top.
const BAND_TOPS: [f32; BANDS - 1] = [0.12, 0.26, 0.4, 0.53, 0.64, 0.74, 0.82, 0.89, 0.94, 0.97, 0.99];
const MOST_MOVES: usize = 3;

/// A figure for each band at each end of the street.
pub type Grid = [[f32; LANES]; BANDS];
const ZERO: Grid = [[0.0; LANES]; BANDS];

/// The bet and the raise of the later round, as parts of the pot.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Later {
    pub bet: f32,
    pub raise: Option<f32>,
}

enum Step {
    /// The player's moves have this many rows of regrets before them.
    Choice {
        player: usize,
        row: usize,
        moves: Vec<Step>,
    },
    Fold {
        player: usize,
        stakes: Lanes,
    },
    Call {
        stakes: Lanes,
    },
}

/// The round that follows some ends of a street.
pub struct Round {
    /// What each player has at stake as it starts.
    pub stakes: Lanes,
    /// This is 0 where a player is all-in, and otherwise 1.
    is_played: Lanes,
    first: Step,
    /// For each run-out, the regrets of each move.
    regrets: Vec<Vec<[f32; LANES * BANDS]>>,
}

impl Round {
    pub fn new(later: &Later, stakes: Lanes, behind: Lanes, run_outs: usize) -> Round {
        let mut rows = 0;
        let mut choice = |player: usize, moves: Vec<Step>| {
            rows += moves.len();
            Step::Choice { player, row: rows - moves.len(), moves }
        };
        let raised = |from: Lanes, part: f32| (from * Lanes::all(1.0 + 2.0 * part)).min(stakes + behind);
        let mut first = Step::Call { stakes };
        for bettor in [1, 0] {
            let bet = raised(stakes, later.bet);
            let mut answers = vec![Step::Fold { player: 1 - bettor, stakes }, Step::Call { stakes: bet }];
            if let Some(part) = later.raise {
                let fold = Step::Fold { player: bettor, stakes: bet };
                answers.push(choice(bettor, vec![fold, Step::Call { stakes: raised(bet, part) }]));
            }
            let betting = choice(1 - bettor, answers);
            first = choice(bettor, vec![first, betting]);
        }
        let is_played = Lanes(behind.0.map(|behind| f32::from(behind > 0.0)));
        Round { stakes, is_played, first, regrets: vec![vec![[0.0; LANES * BANDS]; rows]; run_outs] }
    }

    /// What each of this player's bands wins from the round on one run-out, beyond checking it down.
    pub fn gains(&mut self, run_out: usize, player: usize, discounts: Discounts, rival: &Grid) -> Grid {
        let (mut won, mut checked) = (ZERO, ZERO);
        Walk { player, discounts, regrets: &mut self.regrets[run_out] }.play(&self.first, rival, &mut won);
        show_down(self.stakes, rival, &mut checked);
        for (won, checked) in won.iter_mut().zip(checked) {
            *won = ((Lanes(*won) - Lanes(checked)) * self.is_played).0;
        }
        won
    }
}

/// One walk of the round, which improves one player's strategy.
struct Walk<'a> {
    player: usize,
    discounts: Discounts,
    regrets: &'a mut [[f32; LANES * BANDS]],
}

impl Walk<'_> {
    /// Adds what the player wins from here to `won`.
    fn play(&mut self, step: &Step, rival: &Grid, won: &mut Grid) {
        let (player, row, moves) = match step {
            Step::Call { stakes } => return show_down(*stakes, rival, won),
            Step::Fold { player, stakes } => {
                let taken =
                    total(rival) * *stakes * Lanes::all(if *player == self.player { -1.0 } else { 1.0 });
                return won.iter_mut().for_each(|won| *won = (Lanes(*won) + taken).0);
            }
            Step::Choice { player, row, moves } => (*player, *row, moves),
        };
        let mut scales = [0.0; LANES * BANDS];
        scale_claims(&self.regrets[row..row + moves.len()], &mut scales);
        if player != self.player {
            let mut next = ZERO;
            for (row, step) in (row..).zip(moves) {
                follow(
                    next.as_flattened_mut(),
                    rival.as_flattened(),
                    &self.regrets[row],
                    &scales,
                    moves.len(),
                );
                self.play(step, &next, won);
            }
            return;
        }
        let (mut by_move, mut mix) = ([ZERO; MOST_MOVES], [0.0; LANES * BANDS]);
        for ((row, step), by_move) in (row..).zip(moves).zip(&mut by_move) {
            self.play(step, rival, by_move);
            mix_in(&mut mix, by_move.as_flattened(), &self.regrets[row], &scales);
        }
        for (regrets, by_move) in self.regrets[row..row + moves.len()].iter_mut().zip(&by_move) {
            self.discounts.add_regrets(regrets, by_move.as_flattened(), &mix);
        }
        add_scaled(won.as_flattened_mut(), &mix, 1.0);
    }
}

#[inline(always)]
fn total(rival: &Grid) -> Lanes {
    rival.iter().fold(Lanes::ZERO, |total, &band| total + Lanes(band))
}

#[inline(always)]
fn show_down(stakes: Lanes, rival: &Grid, won: &mut Grid) {
    let mut lead = Lanes::ZERO - total(rival);
    for (won, &band) in won.iter_mut().zip(rival) {
        *won = (Lanes(*won) + (lead + Lanes(band)) * stakes).0;
        lead += Lanes(band) + Lanes(band);
    }
}

/// The band of each rank on one run-out, by how much of the two ranges it beats.
pub fn bands_of(ranks: &[u8], weights: &[Vec<f32>; 2]) -> Vec<u8> {
    let mut by_rank = vec![0.0; usize::from(ranks.iter().copied().max().unwrap_or(0)) + 1];
    for weights in weights {
        ranks.iter().zip(weights).for_each(|(&rank, weight)| by_rank[usize::from(rank)] += weight);
    }
    by_rank[0] = 0.0;
    let (total, mut below) = (by_rank.iter().sum::<f32>(), 0.0);
    let band = |weight: f32| {
        below += weight;
        BAND_TOPS.iter().filter(|&&top| top * total < below - weight / 2.0).count() as u8
    };
    by_rank.into_iter().map(band).collect()
}
