//! Paying for a finished hand.

use super::ANTE;
use super::hand::Hand;
use crate::engine::{Chips, Purse, Seat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// False for "No contest": fewer than two players stayed.
    pub contested: bool,
    /// The pot that was played for.
    pub pot: Chips,
    pub winners: Vec<Seat>,
    /// What each winner got.
    pub share: Chips,
    /// The part of the pot that nobody got.
    pub carried: Chips,
    /// What a bourré costs.
    pub penalty: Chips,
    /// Who was bourréd, and what each could pay.
    pub bourred: Vec<(Seat, Chips)>,
}

impl Outcome {
    pub fn is_bourred(&self, seat: Seat) -> bool {
        self.bourred.iter().any(|&(bourred, _)| bourred == seat)
    }

    /// The pot that the next antes add to.
    pub fn next_pot(&self) -> Chips {
        self.carried + self.bourred.iter().map(|&(_, paid)| paid).sum()
    }
}

pub(super) fn penalty(seats: usize) -> Chips {
    ANTE * seats
}

pub(super) fn settle(hand: &Hand, pot: Chips, purses: &mut [Purse]) -> Outcome {
    let stayers: Vec<Seat> = hand.stayers_after(hand.dealer).collect();
    let tricks = |seat: &Seat| hand.holdings[seat.index()].tricks;
    let most = stayers.iter().map(tricks).max();
    let winners: Vec<Seat> = stayers.iter().copied().filter(|seat| Some(tricks(seat)) == most).collect();
    let share = if winners.is_empty() { Chips::ZERO } else { pot / winners.len() };
    for winner in &winners {
        purses[winner.index()].chips += share;
    }

    let contested = stayers.len() >= 2;
    let penalty = penalty(purses.len());
    let bourred = stayers
        .iter()
        .filter(|seat| contested && tricks(seat) == 0)
        .map(|&seat| (seat, purses[seat.index()].pay(penalty)))
        .collect();
    Outcome { contested, pot, share, carried: pot - share * winners.len(), winners, penalty, bourred }
}
