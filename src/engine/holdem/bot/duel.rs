//! A street with two players left in the pot: what to ask the solver, and what its answer means.

use std::sync::Arc;

use super::history::{Scene, put_in};
use super::range::Range;
use super::solver::{BUCKETS, Betting, Buckets, ITERATIONS, Menu, Node, Turn, solve};
use super::strength::HANDS;
use super::tendencies::Tendencies;
use crate::engine::holdem::{BOARD_SIZE, Bet, Decision, Move, Spot};
use crate::engine::{Chips, Seat};

/// The part of the pot that betting into the last street's raiser gives up, on the flop, turn and river. It
/// splits a range that is better kept whole, by more than one street's solution shows.
const COST_OF_LEADING: [f32; 3] = [0.06, 0.04, 0.02];

/// How often a rival is taken to play a very strong hand in a way that the solver would not.
const TRAPPING: f32 = 0.2;

#[derive(Clone)]
pub struct Duel {
    /// The player out of position, and the other.
    seats: [Seat; 2],
    pub board: usize,
    buckets: Arc<Buckets>,
    /// A solved tree, and the branches that play has taken in it.
    solved: Option<(Arc<Node<BUCKETS>>, Vec<usize>)>,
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
    pub async fn start(scene: Scene<'_>, spot: &Spot, ranges: &[Range]) -> Option<Duel> {
        let seats: [Seat; 2] = scene.still_in().collect::<Vec<_>>().try_into().ok()?;
        let board =
            scene.history.board.get(..spot.board).filter(|board| (3..=BOARD_SIZE).contains(&board.len()))?;
        let buckets = Buckets::new(board, seats.map(|seat| &ranges[seat.index()])).await.into();
        Some(Duel { seats, board: spot.board, buckets, solved: None })
    }

    fn player(&self, seat: Seat) -> usize {
        usize::from(seat == self.seats[1])
    }

    fn turn(&self) -> Option<&Turn<BUCKETS>> {
        let (root, path) = self.solved.as_ref()?;
        path.iter().try_fold(root.turn()?, |turn, &branch| turn.branches[branch].next.turn())
    }

    fn betting(&self, scene: Scene, seat: Seat, spot: &Spot) -> Betting {
        let (player, street) = (self.player(seat), scene.street(self.board));
        let own = put_in(street, seat);
        let reach = self.seats.map(|seat| put_in(street, seat) + scene.behind(seat));
        let mut bets = [own + spot.call; 2];
        bets[player] = own;
        let most = if spot.can_raise { reach[0].min(reach[1]) } else { Chips::ZERO }.max(own + spot.call);
        Betting {
            player,
            gathered: spot.pot.saturating_sub(bets[0] + bets[1]),
            bets,
            most,
            raises: spot.raises,
        }
    }

    /// Makes sure that the decision at hand is solved. A raise that was `seen` is solved for at its own size.
    pub async fn solve(
        &mut self,
        scene: Scene<'_>,
        (seat, spot): (Seat, &Spot),
        seen: Option<Chips>,
        ranges: &[Range],
        tendencies: &Tendencies,
    ) {
        if seen.is_none() && self.turn().is_some_and(|turn| turn.player == self.player(seat)) {
            return;
        }
        let mut menu = Menu::for_street(self.board, scene.history.stakes.small_blind, spot.big_blind);
        let rival = 1 - self.player(scene.history.hero);
        menu.rival = Some(rival);
        menu.leanings[rival] = tendencies.leanings_of(self.seats[rival]);
        if scene.would_lead(seat, self.board) {
            menu.cost_of_leading = COST_OF_LEADING[self.board - 3];
        }
        let mut root = menu.tree(self.betting(scene, seat, spot), seen);
        let spreads = [0, 1].map(|player| self.buckets.spread(player, &ranges[self.seats[player].index()]));
        // Errors grow with the stakes, and a huge bet leaves a small tree.
        let is_huge = seen.is_some_and(|amount| is_huge(amount, spot));
        solve(&mut root, &*self.buckets, &spreads, if is_huge { 4 * ITERATIONS } else { ITERATIONS }).await;
        self.solved = Some((Arc::new(root), Vec::new()));
    }

    /// Moves on past a decision, and gives how likely each hand was to make it.
    pub async fn follow(
        &mut self,
        scene: Scene<'_>,
        made: &Decision,
        ranges: &[Range],
        tendencies: &Tendencies,
    ) -> Option<Vec<f32>> {
        let (at, most) = ((made.seat, &made.spot), self.betting(scene, made.seat, &made.spot).most);
        let choice = match made.bet {
            Bet::Fold => Move::Fold,
            Bet::Check | Bet::Call(_) => Move::CheckOrCall,
            Bet::Open(amount) | Bet::RaiseTo(amount) => Move::RaiseTo(amount.min(most)),
        };
        let find = |duel: &Duel| duel.turn()?.branches.iter().position(|branch| branch.choice == choice);
        // A rival's choice of size is not trusted to mean what the solver's would.
        let is_foreseen = made.raised_to().is_none() || made.seat == scene.history.hero;
        if is_foreseen {
            self.solve(scene, at, None, ranges, tendencies).await;
        }
        if !is_foreseen || find(self).is_none() {
            self.solve(scene, at, made.raised_to(), ranges, tendencies).await;
        }
        let trapping = if made.seat == scene.history.hero { 0.0 } else { TRAPPING };
        let chances = |(branch, turn)| (branch, self.chances(turn, branch, trapping));
        let chances = find(self).zip(self.turn()).map(chances);
        match (chances, &mut self.solved) {
            (Some((branch, chances)), Some((_, path))) => {
                path.push(branch);
                Some(chances)
            }
            (_, solved) => {
                *solved = None;
                None
            }
        }
    }

    /// How often each pair of hole cards takes this branch, when the very best take it at least this often.
    fn chances(&self, turn: &Turn<BUCKETS>, branch: usize, least: f32) -> Vec<f32> {
        let by_bucket: [f32; BUCKETS] = std::array::from_fn(|bucket| {
            turn.chance(branch, bucket).max(least * (bucket as f32 / BUCKETS as f32).powi(3))
        });
        (0..HANDS).map(|hand| by_bucket[self.buckets.of(turn.player, hand)]).collect()
    }

    /// The moves at the decision at hand, for the pair of hole cards with this place.
    pub fn moves(&self, hand: usize) -> Option<Vec<Solved>> {
        let turn = self.turn()?;
        let bucket = self.buckets.of(turn.player, hand);
        let solved = |branch: usize| Solved {
            choice: turn.branches[branch].choice,
            chance: turn.chance(branch, bucket),
            worth: turn.worth(branch, bucket),
        };
        Some((0..turn.branches.len()).map(solved).collect())
    }

    /// How often each of the rival's hands would fold to the raise with this place among the moves.
    pub fn folds_to(&self, raise: usize) -> Option<Vec<f32>> {
        Some(self.chances(self.turn()?.branches.get(raise)?.next.turn()?, 0, 0.0))
    }
}

/// Whether a bet is several times the pot.
pub fn is_huge(amount: Chips, spot: &Spot) -> bool {
    amount > (spot.pot + spot.to_match) * 3
}
