//! A street with two players left in the pot: what to ask the solver, and what its answer means.
//!
//! The street is solved once, and that solution is followed. Only a size that its tree lacks is solved for again.

use std::ops;
use std::sync::Arc;

use bayou_club_solver::{Entry, Point, Problem, Solution, Street};

use super::exploit::Likings;
use super::history::Scene;
use super::range::Range;
use super::run_outs::RunOuts;
use super::solving::solve;
use super::tendencies::Tendencies;
use super::tree::{Betting, Tree};
use crate::engine::holdem::{BOARD_SIZE, Bet, Decision, Move, Spot};
use crate::engine::{Chips, Seat};

/// The part of a rival's range that is taken to be any two cards, since nobody plays just as they are read.
const DOUBT: f32 = 0.02;
/// That part grows by this much for each pot by which a bet is over the pot. The more a call risks, the less
/// it may rest on the reading, and a huge bet is often a hand that has lain in wait.
const DOUBT_FOR_A_POT: f32 = 0.04;
const MOST_DOUBT: f32 = 0.4;
/// Whoever bets more than this many pots is taken to be content with the pot. In theory their best hands would
/// rather bet less and be called, which would leave the huge bet to hands that can only tie.
const HUGE: f32 = 3.0;
/// A rival's is taken to come from this best part of their range for certain. In theory only the nuts and
/// bluffs make it, which would have top set fold, but people make it with any hand that they love.
const LOVED: f32 = 0.08;
/// The part of the pot that a hand may lose by a size that was really bet, and still be taken to bet it.
const ALLOWANCE: f32 = 0.01;

#[derive(Clone)]
pub struct Duel {
    /// The player out of position, and the other.
    seats: [Seat; 2],
    pub board: usize,
    cards: Arc<RunOuts>,
    solved: Arc<(Tree, Solution)>,
    /// The node that play has come to.
    at: usize,
}

/// One move for one hand, as solved.
#[derive(Clone, Copy)]
pub struct Solved {
    pub choice: Move,
    pub chance: f32,
    /// The chips that it wins, from an arbitrary zero.
    pub worth: f32,
}

impl Duel {
    /// Solves the street from this decision on.
    pub async fn start(
        scene: Scene<'_>,
        (seat, spot): (Seat, &Spot),
        ranges: &mut [Range],
        tendencies: &Tendencies,
    ) -> Option<Duel> {
        let seats: [Seat; 2] = scene.still_in().collect::<Vec<_>>().try_into().ok()?;
        let board =
            scene.history.board.get(..spot.board).filter(|board| (3..=BOARD_SIZE).contains(&board.len()))?;
        let (cards, betting) = (RunOuts::of(board).await, Betting::at(scene, seats, seat, spot));
        ranges[scene.rivals_of(scene.history.hero).next()?.index()].widen(DOUBT, cards.board);
        let tree = Tree::new(betting, &likings(scene, seats, tendencies));
        let solution = solve(problem(&cards, &tree, betting, seats, ranges, None), spot.board).await;
        Some(Duel {
            seats,
            board: spot.board,
            cards: cards.into(),
            solved: Arc::new((tree, solution)),
            at: 0,
        })
    }

    /// The nodes that the moves at this one lead to.
    fn moves_at(&self, node: usize) -> ops::Range<usize> {
        match &self.solved.0.nodes[node].point {
            Point::Choice { moves, .. } => moves.clone(),
            _ => 0..0,
        }
    }

    pub fn has_a_choice(&self) -> bool {
        !self.moves_at(self.at).is_empty()
    }

    /// Solves for a raise that the tree lacks. It is then the last of the moves at hand.
    pub async fn solve_for(
        &mut self,
        scene: Scene<'_>,
        (seat, spot): (Seat, &Spot),
        amount: Chips,
        ranges: &mut [Range],
        tendencies: &Tendencies,
    ) {
        let betting = Betting::at(scene, self.seats, seat, spot);
        let amount = amount.min(betting.most);
        let is_rival = seat != scene.history.hero;
        if is_rival {
            let doubt = DOUBT + DOUBT_FOR_A_POT * (betting.size_of(amount) - 1.0).max(0.0);
            ranges[seat.index()].widen(doubt.min(MOST_DOUBT), self.cards.board);
        }
        let rows = &self.solved.1.worths[self.moves_at(self.at)];
        let best = |hand: usize| rows.iter().fold(f32::MIN, |best, row| best.max(row[hand]));
        let mut worths: Vec<f32> = (0..rows.first().map_or(0, Vec::len)).map(best).collect();
        if betting.size_of(amount) > HUGE {
            let least_loved = least_of_the_best(LOVED, &worths, &self.cards.weights(&ranges[seat.index()]));
            let losing_all = -(betting.pot() + amount).roughly();
            for worth in &mut worths {
                *worth = if is_rival && *worth > least_loved {
                    losing_all
                } else {
                    worth.min(betting.if_they_fold())
                };
            }
        }
        let entry = Entry { worths, allowance: ALLOWANCE * betting.pot().roughly() };
        let tree = Tree::after_raise(betting, amount, &likings(scene, self.seats, tendencies));
        let problem = problem(&self.cards, &tree, betting, self.seats, ranges, Some(entry));
        (self.solved, self.at) = (Arc::new((tree, solve(problem, self.board).await)), 0);
    }

    /// Moves on past a decision, and gives how likely each pair of hole cards was to make it.
    pub async fn follow(
        &mut self,
        scene: Scene<'_>,
        made: &Decision,
        ranges: &mut [Range],
        tendencies: &Tendencies,
    ) -> Option<Vec<f32>> {
        let most = Betting::at(scene, self.seats, made.seat, &made.spot).most;
        let choice = match made.bet {
            // A site may have allowed a raise that the rules do not.
            Bet::RaiseTo(_) if most <= made.spot.to_match => return None,
            Bet::Fold => Move::Fold,
            Bet::Check | Bet::Call(_) => Move::CheckOrCall,
            Bet::Open(amount) | Bet::RaiseTo(amount) => Move::RaiseTo(amount.min(most)),
        };
        let find = |duel: &Duel| duel.moves_at(duel.at).find(|&next| duel.solved.0.moves[next] == choice);
        if let (None, Move::RaiseTo(amount)) = (find(self), choice) {
            self.solve_for(scene, (made.seat, &made.spot), amount, ranges, tendencies).await;
        }
        self.at = find(self)?;
        Some(self.cards.by_pair(&self.solved.1.chances[self.at]))
    }

    /// The moves at the decision at hand, for the pair of hole cards with this place.
    pub fn moves(&self, place: usize) -> Option<Vec<Solved>> {
        let (hand, (tree, solution)) = (self.cards.hand_at(place)?, &*self.solved);
        let solved = |next: usize| Solved {
            choice: tree.moves[next],
            chance: solution.chances[next][hand],
            worth: solution.worths[next][hand],
        };
        Some(self.moves_at(self.at).map(solved).collect())
    }

    /// How often each of the rival's pairs would fold to the raise with this place among the moves.
    pub fn folds_to(&self, raise: usize) -> Option<Vec<f32>> {
        let fold = self.moves_at(self.moves_at(self.at).nth(raise)?).next()?;
        Some(self.cards.by_pair(&self.solved.1.chances[fold]))
    }
}

/// The worth that this part of the hands, by their `weights`, are above.
fn least_of_the_best(part: f32, worths: &[f32], weights: &[f32]) -> f32 {
    let above = |bar: f32| worths.iter().zip(weights).filter(|it| *it.0 > bar).map(|it| it.1).sum::<f32>();
    worths.iter().fold(f32::MAX, |least, &bar| if bar < least && above(bar) <= part { bar } else { least })
}

fn likings(scene: Scene, seats: [Seat; 2], tendencies: &Tendencies) -> Likings {
    let rival = usize::from(seats[0] == scene.history.hero);
    Likings::from_notes(rival, &tendencies.notes_on(seats[rival]))
}

fn problem(
    cards: &RunOuts,
    tree: &Tree,
    betting: Betting,
    seats: [Seat; 2],
    ranges: &[Range],
    entry: Option<Entry>,
) -> Problem {
    Problem::Street(Street {
        hands: cards.hands(),
        ranks: cards.ranks.clone(),
        weights: seats.map(|seat| cards.weights(&ranges[seat.index()])),
        nodes: tree.nodes.clone(),
        later: betting.later(),
        entry,
    })
}
