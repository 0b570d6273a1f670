//! The betting that the solver considers on a street.

use bayou_club_solver::{Later, Node, Point};

use super::exploit::Likings;
use super::history::{Scene, put_in};
use crate::engine::holdem::{BOARD_SIZE, Move, Spot};
use crate::engine::{Chips, Seat};

/// A raise that is all-in at any depth that matters, as a percentage of the pot.
const SHOVE: usize = 10_000;
/// A tree goes this many bets and raises deep. Any more is a size that it does not have.
const MOST_RAISES: u32 = 3;

/// A point in a street's betting between two players. Player 0 is the one out of position.
#[derive(Clone, Copy)]
pub struct Betting {
    pub player: usize,
    board: usize,
    /// The pot without these two players' bets on this street.
    gathered: Chips,
    bets: [Chips; 2],
    /// The bet that puts the shorter stack all-in.
    pub most: Chips,
    raises: u32,
    /// Whether a bet by player 0 would lead into the last street's raiser.
    would_lead: bool,
    small_blind: Chips,
    big_blind: Chips,
}

impl Betting {
    /// Where things stand for `seat`, which is one of these two.
    pub fn at(scene: Scene, seats: [Seat; 2], seat: Seat, spot: &Spot) -> Betting {
        let (player, street) = (usize::from(seat == seats[1]), scene.street(spot.board));
        let own = put_in(street, seat);
        let reach = seats.map(|seat| put_in(street, seat) + scene.behind(seat));
        let mut bets = [own + spot.call; 2];
        bets[player] = own;
        Betting {
            player,
            board: spot.board,
            gathered: spot.pot.saturating_sub(bets[0] + bets[1]),
            bets,
            most: if spot.can_raise { reach[0].min(reach[1]) } else { Chips::ZERO }.max(own + spot.call),
            raises: spot.raises,
            would_lead: scene.would_lead(seat, spot.board),
            small_blind: scene.history.stakes.small_blind,
            big_blind: spot.big_blind,
        }
    }

    fn to_match(self) -> Chips {
        self.bets[1 - self.player]
    }

    /// The pot, once the player has called.
    pub fn pot(&self) -> Chips {
        self.gathered + self.to_match() * 2
    }

    /// How many times the pot a bet or raise to this amount is.
    pub fn size_of(&self, amount: Chips) -> f32 {
        amount.saturating_sub(self.to_match()).roughly() / self.pot().roughly().max(1.0)
    }

    /// What the player wins if the other folds to a raise.
    pub fn if_they_fold(&self) -> f32 {
        self.stake(1 - self.player)
    }

    fn stake(&self, player: usize) -> f32 {
        self.gathered.roughly() / 2.0 + self.bets[player].roughly()
    }

    fn after(mut self, to: Chips) -> Betting {
        self.raises += u32::from(to > self.to_match());
        self.bets[self.player] = to;
        Betting { player: 1 - self.player, would_lead: false, ..self }
    }

    /// The bets or raises on offer, in round amounts. One that would leave crumbs is all-in.
    pub fn amounts(&self) -> Vec<Chips> {
        let percentages: &[usize] = match (self.board, self.raises) {
            // Leading before the river gains next to nothing, and would double the tree.
            (..BOARD_SIZE, 0) if self.would_lead => &[],
            (3, 0) => &[33, 75],
            (4, 0) => &[55, 125],
            (_, 0) => &[33, 75, 150],
            (_, 1) | (..BOARD_SIZE, 2) => &[55],
            _ => &[SHOVE],
        };
        let (own, to_match, unit) = (self.bets[self.player], self.to_match(), self.small_blind.0.max(1));
        let least = to_match + to_match.saturating_sub(own).max(self.big_blind);
        let amount = |&percent: &usize| {
            let amount = to_match + self.pot() * percent / 100;
            let amount = Chips((amount.0 + unit / 2) / unit * unit).max(least);
            if amount * 5 > self.most * 3 { self.most } else { amount }
        };
        let mut amounts: Vec<Chips> = percentages.iter().map(amount).filter(|&it| it > to_match).collect();
        amounts.dedup();
        amounts
    }

    /// The round of betting that stands in for the streets to come.
    pub fn later(&self) -> Later {
        match self.board {
            3 => Later { bet: 1.2, raise: None },
            _ => Later { bet: 0.75, raise: Some(1.0) },
        }
    }
}

/// The solver's nodes, with the move that leads to each.
pub struct Tree {
    pub nodes: Vec<Node>,
    pub moves: Vec<Move>,
}

impl Tree {
    /// The betting from here on.
    pub fn new(betting: Betting, likings: &Likings) -> Tree {
        let mut tree = Tree::root();
        tree.grow(0, betting, betting.raises + MOST_RAISES, likings);
        tree
    }

    /// The betting after a raise to this amount, which the player is free not to make. It is the last node of
    /// the root's two.
    pub fn after_raise(betting: Betting, amount: Chips, likings: &Likings) -> Tree {
        let mut tree = Tree::root();
        tree.nodes[0].point = Point::Choice { player: betting.player, moves: 1..3 };
        tree.add(Move::Fold, 0.0);
        let raise = tree.add(Move::RaiseTo(amount), liking_for(betting, Move::RaiseTo(amount), likings));
        tree.grow(raise, betting.after(amount), betting.raises + MOST_RAISES, likings);
        tree
    }

    fn root() -> Tree {
        Tree { nodes: vec![Node { point: Point::Declined, liking: 0.0 }], moves: vec![Move::Deal] }
    }

    fn add(&mut self, choice: Move, liking: f32) -> usize {
        self.nodes.push(Node { point: Point::Declined, liking });
        self.moves.push(choice);
        self.nodes.len() - 1
    }

    fn grow(&mut self, at: usize, betting: Betting, most_raises: u32, likings: &Likings) {
        let (player, to_match, first) = (betting.player, betting.to_match(), self.nodes.len());
        let fold = (to_match > betting.bets[player]).then_some(Move::Fold);
        let raises =
            betting.amounts().into_iter().filter(|_| betting.raises < most_raises).map(Move::RaiseTo);
        for choice in fold.into_iter().chain([Move::CheckOrCall]).chain(raises) {
            self.add(choice, liking_for(betting, choice, likings));
        }
        let moves = first..self.nodes.len();
        self.nodes[at].point = Point::Choice { player, moves: moves.clone() };
        for next in moves {
            match self.moves[next] {
                Move::Fold => self.nodes[next].point = Point::Fold { player, stake: betting.stake(player) },
                Move::RaiseTo(amount) => self.grow(next, betting.after(amount), most_raises, likings),
                _ if to_match.is_zero() && player == 0 => {
                    self.grow(next, betting.after(to_match), most_raises, likings);
                }
                _ => {
                    let behind = betting.most.saturating_sub(to_match).roughly();
                    self.nodes[next].point = Point::Call { stake: betting.stake(1 - player), behind };
                }
            }
        }
    }
}

fn liking_for(betting: Betting, choice: Move, likings: &Likings) -> f32 {
    let pot = betting.gathered + betting.bets[0] + betting.bets[1];
    likings.of(betting.player, betting.raises, choice) * pot.roughly()
}
