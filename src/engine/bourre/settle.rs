//! Paying for a finished hand.

use serde::{Deserialize, Serialize};

use super::MatchState;
use super::hand::Hand;
use crate::engine::{Chips, Seat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// Whether at least two players stayed. If not, the hand is "No contest".
    pub contested: bool,
    /// The pot that was played for.
    pub pot: Chips,
    pub winners: Vec<Seat>,
    /// What each winner got.
    pub share: Chips,
    /// The seats that tied for most tricks, under rules that pay none of them.
    pub tied: Vec<Seat>,
    /// The part of the pot that nobody got.
    pub carried: Chips,
    /// What a bourré costs.
    pub penalty: Chips,
    /// Who was bourréd, and what each could pay.
    pub bourred: Vec<(Seat, Chips)>,
    /// The seats that skip the next ante.
    pub excused: Vec<Seat>,
    /// The sum of the next hand's antes, from the seats that are not excused.
    pub next_antes: Chips,
    /// Whether this was the game's last hand, so that what was left in the pot has been shared out.
    pub ends_game: bool,
}

impl Outcome {
    /// What this seat paid, if it was bourréd.
    pub fn paid_by(&self, seat: Seat) -> Option<Chips> {
        self.bourred.iter().find(|&&(bourred, _)| bourred == seat).map(|&(_, paid)| paid)
    }

    pub fn penalties(&self) -> Chips {
        self.bourred.iter().map(|&(_, paid)| paid).sum()
    }

    /// The pot that the next antes add to, or that is shared out when the game ends.
    pub fn left_in_pot(&self) -> Chips {
        self.carried + self.penalties()
    }
}

pub(super) fn settle(hand: &Hand, match_state: &mut MatchState) -> Outcome {
    let (players, ends_game) = (match_state.dealt_in().count(), match_state.ends_game());
    let (rules, pot, purses) = (hand.rules, match_state.pot, &mut match_state.purses);
    let stayers: Vec<Seat> = hand.stayers_after(hand.dealer).collect();
    let tricks = |seat: &Seat| hand.holdings[seat.index()].tricks;
    let most = stayers.iter().map(tricks).max();
    let leaders: Vec<Seat> = stayers.iter().copied().filter(|seat| Some(tricks(seat)) == most).collect();
    let (winners, tied) =
        if rules.ties_carry && leaders.len() > 1 { (Vec::new(), leaders) } else { (leaders, Vec::new()) };
    let share = if winners.is_empty() { Chips::ZERO } else { pot / winners.len() };
    for winner in &winners {
        purses[winner.index()].chips += share;
    }

    let contested = stayers.len() >= 2;
    let penalty = rules.penalty_for(players, pot);
    let trickless = stayers.iter().copied().filter(|seat| contested && tricks(seat) == 0);
    let bourred = trickless.clone().map(|seat| (seat, purses[seat.index()].pay(penalty))).collect();
    let excused = tied.iter().copied().chain(trickless.filter(|_| rules.matches_pot()));
    let excused: Vec<Seat> = excused.filter(|_| !ends_game).collect();
    let (carried, next_antes) = (pot - share * winners.len(), rules.ante * (players - excused.len()));
    let outcome = Outcome {
        contested,
        pot,
        winners,
        share,
        tied,
        carried,
        penalty,
        bourred,
        excused,
        next_antes,
        ends_game,
    };
    (match_state.pot, match_state.excused) = (outcome.left_in_pot(), outcome.excused.clone());
    if ends_game {
        share_out_the_pot(match_state);
    }
    outcome
}

/// Every seat that is dealt in gets an equal share, and the odd chips go one each from the dealer's left.
pub(super) fn share_out_the_pot(match_state: &mut MatchState) {
    let players: Vec<Seat> = match_state.dealt_in().collect();
    let (pot, seats) = (std::mem::take(&mut match_state.pot), players.len());
    for (place, seat) in (0..).zip(players) {
        match_state.purses[seat.index()].chips += pot / seats + Chips(u64::from(Chips(place) < pot % seats));
    }
}
