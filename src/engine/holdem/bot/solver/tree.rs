//! The betting that the solver considers.

use super::cfr::{Branch, Called, Node, Turn};
use crate::engine::Chips;
use crate::engine::holdem::Move;
use crate::engine::holdem::notes::Leaning;

/// A point in a street's betting between two players. Player 0 is the one out of position.
#[derive(Clone, Copy)]
pub struct Betting {
    pub player: usize,
    /// The pot without these two players' bets on this street.
    pub gathered: Chips,
    pub bets: [Chips; 2],
    /// The bet that puts the shorter stack all-in.
    pub most: Chips,
    pub raises: u32,
}

impl Betting {
    fn pot(&self) -> Chips {
        self.gathered + self.bets[0] + self.bets[1]
    }

    fn stake(&self, player: usize) -> f32 {
        self.gathered.roughly() / 2.0 + self.bets[player].roughly()
    }

    fn after(mut self, to: Chips) -> Betting {
        self.raises += u32::from(to > self.bets[1 - self.player]);
        self.bets[self.player] = to;
        Betting { player: 1 - self.player, ..self }
    }
}

/// The bets on offer, and what the players think of them.
#[derive(Clone)]
pub struct Menu {
    /// The opening bets, as percentages of the pot.
    pub opens: &'static [usize],
    /// The raise over the first bet that is faced from here on, the raise over that, and so on.
    pub raises: &'static [usize],
    /// The one bet that stands in for the streets to come.
    pub later: &'static [usize],
    /// The part of the pot that player 0 gives up by betting first.
    pub cost_of_leading: f32,
    /// For each player, their leanings when there is no bet, a bet, and a raise.
    pub leanings: [[Leaning; 3]; 2],
    /// The player who is taken to bet more honestly than theory does, as most people do.
    pub rival: Option<usize>,
    pub small_blind: Chips,
    pub big_blind: Chips,
}

/// A raise that is all-in at any depth that matters.
const SHOVE: usize = 10_000;
/// Someone who makes a bet that the solver would not is taken to like it with their best hands, by this part of
/// the pot. Otherwise it would be read as a slip, made with anything.
const LIKING_FOR_A_SEEN_BET: f32 = 0.1;
/// What the rival is taken to think of any bet or raise, with their worst hand and their best.
const HONESTY: [f32; 2] = [-0.03, 0.32];

impl Menu {
    pub fn for_street(board: usize, small_blind: Chips, big_blind: Chips) -> Menu {
        let (opens, later): (&[usize], &[usize]) = match board {
            3 => (&[33, 75], &[120]),
            4 => (&[55, 140], &[75]),
            _ => (&[33, 75, 175], &[]),
        };
        let (raises, leanings) = (&[55, 60, SHOVE], Default::default());
        Menu { opens, raises, later, cost_of_leading: 0.0, leanings, rival: None, small_blind, big_blind }
    }

    /// The tree from here. A bet that was `seen` is then the first player's only size, so that it stands for
    /// all the hands that would bet.
    pub fn tree<const N: usize>(&self, betting: Betting, seen: Option<Chips>) -> Node<N> {
        let Betting { player, bets, most, raises, .. } = betting;
        let (to_match, pot) = (bets[1 - player], betting.pot().roughly());
        let leaning = self.leanings[player][raises.min(2) as usize];
        let mut branches = Vec::new();
        if to_match > bets[player] {
            let folded = Node::Fold { player, stake: betting.stake(player) };
            branches.push(Branch::new(Move::Fold, [leaning.fold * pot; N], folded));
        }
        let called = betting.after(to_match);
        let next = if to_match.is_zero() && player == 0 { self.tree(called, None) } else { self.end(called) };
        branches.push(Branch::new(Move::CheckOrCall, [0.0; N], next));

        let leads = to_match.is_zero() && player == 0;
        let amounts = seen.map_or_else(|| self.amounts(betting), |amount| vec![amount.min(most)]);
        let is_costly_lead = leads && seen.is_none() && self.cost_of_leading > 0.0;
        let liking: [f32; N] = std::array::from_fn(|hand| {
            let match_state = hand as f32 / N as f32;
            let honesty = HONESTY[0] + (HONESTY[1] - HONESTY[0]) * match_state * match_state;
            let liking = match is_costly_lead {
                true => -self.cost_of_leading,
                false if self.rival == Some(player) => honesty,
                false => 0.0,
            };
            let for_its_size = if seen.is_some() { LIKING_FOR_A_SEEN_BET * match_state.powi(3) } else { 0.0 };
            (liking + for_its_size + leaning.raise) * pot
        });
        let skipped = usize::from(!to_match.is_zero() && seen.is_none());
        let rest = Menu { raises: self.raises.get(skipped..).unwrap_or_default(), ..self.clone() };
        for amount in amounts.into_iter().filter(|&amount| amount > to_match) {
            let next = rest.tree(betting.after(amount), None);
            branches.push(Branch::new(Move::RaiseTo(amount), liking, next));
        }
        Node::Turn(Turn::new(player, branches))
    }

    /// The bets or raises on offer, in round amounts. One that would leave crumbs is all-in.
    fn amounts(&self, betting: Betting) -> Vec<Chips> {
        let (own, to_match) = (betting.bets[betting.player], betting.bets[1 - betting.player]);
        let sizes = if to_match.is_zero() { self.opens } else { self.raises.get(..1).unwrap_or_default() };
        let (unit, least) = (self.small_blind.0.max(1), to_match + (to_match - own).max(self.big_blind));
        let amount = |&percent: &usize| {
            let amount = to_match + betting.after(to_match).pot() * percent / 100;
            let amount = Chips((amount.0 + unit / 2) / unit * unit).max(least);
            if amount * 5 > betting.most * 3 { betting.most } else { amount }
        };
        let mut amounts: Vec<Chips> = sizes.iter().map(amount).collect();
        amounts.dedup();
        amounts
    }

    fn end<const N: usize>(&self, betting: Betting) -> Node<N> {
        let most = betting.most.saturating_sub(betting.bets[0]);
        let later = (!self.later.is_empty() && !most.is_zero()).then(|| {
            let menu =
                Menu { opens: self.later, raises: &[], later: &[], cost_of_leading: 0.0, ..self.clone() };
            let start =
                Betting { player: 0, gathered: betting.pot(), bets: [Chips::ZERO; 2], most, raises: 0 };
            Box::new(menu.tree(start, None))
        });
        Node::Called(Called { stake: betting.stake(0), later })
    }
}
