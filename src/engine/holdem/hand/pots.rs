//! The main pot and the side pots, and who gets them.

use serde::{Deserialize, Serialize};

use super::{Hand, Player};
use crate::engine::holdem::{Refusal, Value};
use crate::engine::{Chips, Rank, Seat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pot {
    pub chips: Chips,
    /// The seats that can win this pot, clockwise from the button.
    pub contenders: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Award {
    /// Which pot this is. The main pot is 0.
    pub pot: usize,
    /// How many pots the hand had.
    pub pots: usize,
    /// Which board this half of the pot was won on, 1 or 2, in a hand that is run twice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<u8>,
    pub shares: Vec<(Seat, Chips)>,
    /// The winning hand's value, or `None` when the pot was won without showing.
    pub value: Option<Value>,
    /// The kicker, when it beat the next best hand shown.
    pub kicker: Option<Rank>,
}

impl Award {
    /// Pays nobody more than they are `owed`. The main pot is paid last, and makes up all that is left.
    fn amend_to(&mut self, owed: &mut [Chips]) {
        let is_owed = |seat: &Seat| !owed[seat.index()].is_zero();
        if self.pot == 0 && Seat::all(owed.len()).any(|seat| is_owed(&seat)) {
            let paid: Vec<Seat> = Seat::all(owed.len()).filter(is_owed).collect();
            if paid.iter().any(|&seat| self.shares.iter().all(|share| share.0 != seat)) {
                (self.value, self.kicker) = (None, None);
            }
            self.shares = paid.into_iter().map(|seat| (seat, owed[seat.index()])).collect();
        }
        for (seat, share) in &mut self.shares {
            *share = owed[seat.index()].min(*share);
            owed[seat.index()] -= *share;
        }
    }
}

impl Hand {
    /// The most that `player` can win of the chips that have been gathered.
    fn claim(&self, player: &Player) -> Chips {
        let trimmed = self.trim_antes && player.short_of_ante;
        let from = |other: &Player| {
            other.gathered.min(player.gathered)
                + if trimmed { other.ante.min(player.ante) } else { other.ante }
        };
        self.players.iter().map(from).sum()
    }

    /// The pots, main pot first. Bets still in front of the players are in none of them.
    pub fn pots(&self) -> Vec<Pot> {
        let claims: Vec<(Seat, Chips)> =
            self.still_in().map(|seat| (seat, self.claim(self.at(seat)))).collect();
        let (mut pots, mut covered) = (Vec::new(), Chips::ZERO);
        while let Some(level) = claims.iter().map(|&(_, claim)| claim).filter(|&claim| claim > covered).min()
        {
            let contenders =
                claims.iter().filter(|&&(_, claim)| claim >= level).map(|&(seat, _)| seat).collect();
            pots.push(Pot { chips: level - covered, contenders });
            covered = level;
        }
        // A player who folded may have put in more than any who is left.
        let all: Chips = self.players.iter().map(|player| player.ante + player.gathered).sum();
        match pots.last_mut() {
            Some(last) => last.chips += all - covered,
            None if !all.is_zero() => pots.push(Pot { chips: all, contenders: self.still_in().collect() }),
            None => {}
        }
        pots
    }

    /// What is left in each pot that has not been paid in full, main pot first.
    pub fn unpaid_pots(&self) -> Vec<Chips> {
        let left = |(index, pot): (usize, Pot)| match self.awards.iter().rfind(|award| award.pot == index) {
            None => Some(pot.chips),
            Some(award) => (award.run == Some(1)).then(|| pot.chips / 2),
        };
        self.pots().into_iter().enumerate().filter_map(left).collect()
    }

    /// Has the pots pay these sums, by seat, as a poker site did after its rake, a second board or a cash-out.
    pub fn pay_as_recorded(&mut self, payouts: Vec<Chips>) {
        self.payouts = Some(payouts);
    }

    /// Pays one pot, the last side pot first. Each is split by itself (TDA rule 21).
    pub(super) fn award(&mut self) -> Result<Award, Refusal> {
        let pots = self.pots();
        let index = pots.len() - 1 - self.awards.len() % pots.len();
        let (Pot { chips, contenders }, run) = (&pots[index], self.run());
        // The odd chip goes to the first board.
        let chips = match run {
            None => *chips,
            Some(1) => *chips - *chips / 2,
            Some(_) => *chips / 2,
        };
        let has_a_claim =
            |&seat: &Seat| !self.at(seat).withheld || contenders.iter().all(|&other| self.at(other).withheld);
        let contenders: Vec<Seat> = contenders.iter().copied().filter(has_a_claim).collect();
        let values = || contenders.iter().filter_map(|&seat| self.shown_value(seat));
        let value = values().max();
        if value.is_none() && contenders.len() > 1 && self.payouts.is_none() {
            return Err(Refusal::UnknownCards);
        }
        let winners: Vec<Seat> =
            contenders.iter().copied().filter(|&seat| self.shown_value(seat) == value).collect();
        // Odd chips go one each, clockwise from the button (TDA rule 20).
        let (share, odd) = (chips / winners.len(), chips % winners.len());
        let shares =
            (0..).zip(winners).map(|(place, seat)| (seat, share + Chips((place < odd.0).into()))).collect();
        let runner_up = values().filter(|&other| Some(other) < value).max();
        let kicker = value.zip(runner_up).and_then(|(value, beaten)| value.kicker_over(beaten));
        let mut award = Award { pot: index, pots: pots.len(), run, shares, value, kicker };
        if let Some(owed) = &mut self.payouts {
            award.amend_to(owed);
        }
        self.paid_out += chips;
        for &(seat, share) in &award.shares {
            self.players[seat.index()].stack += share;
        }
        self.awards.push(award.clone());
        Ok(award)
    }
}
