//! A round of betting. Rule numbers are the Poker TDA's, 2024.

use serde::{Deserialize, Serialize};

use super::{Hand, Setup, Status};
use crate::engine::holdem::{Event, Refusal};
use crate::engine::{Chips, Seat};

/// A player's action in a round of betting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Bet {
    Fold,
    Check,
    /// A call, with the chips that it added.
    Call(Chips),
    Open(Chips),
    RaiseTo(Chips),
}

/// What the player to act may do besides fold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// The chips that a call would add. If that is zero, it is a check.
    pub call: Chips,
    /// The street's bet so far. If that is zero, a raise is an opening bet.
    pub to_match: Chips,
    /// The least and the most that the player may raise to, or why they may not raise.
    pub raise: Result<(Chips, Chips), Refusal>,
    /// How many bets and raises this street has had, blinds aside.
    pub raises: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Round {
    to_match: Chips,
    /// The largest full bet or raise so far.
    full_raise: Chips,
    /// The turn passes to this seat's left.
    after: Seat,
    raises: u32,
}

impl Round {
    pub fn before_the_flop(setup: &Setup) -> Round {
        let seats = setup.button.clockwise(setup.stacks.len());
        let mut dealt_in = seats.filter(|seat| !setup.stacks[seat.index()].is_zero());
        let largest_blind =
            dealt_in.clone().max_by_key(|seat| setup.blinds[seat.index()]).unwrap_or(setup.button);
        // Heads-up the button acts first, whatever the blinds (34). At a site, its straddle buys the last word.
        let is_heads_up = dealt_in.clone().count() == 2;
        let is_straddled = |other: &Seat| {
            setup.as_recorded && setup.blinds[other.index()] < setup.blinds[setup.button.index()]
        };
        let after =
            dealt_in.next().filter(|other| is_heads_up && !is_straddled(other)).unwrap_or(largest_blind);
        // A short blind does not lower the bet.
        let to_match = setup.posts.iter().copied().fold(setup.blinds[largest_blind.index()], Chips::max);
        Round { to_match, full_raise: setup.min_bet, after, raises: 0 }
    }
}

impl Hand {
    pub(super) fn open_round(&mut self) {
        self.round =
            Some(Round { to_match: Chips::ZERO, full_raise: self.min_bet, after: self.button, raises: 0 });
        self.aggressor = None;
        self.players.iter_mut().for_each(|player| player.last_bet = None);
    }

    /// Has this round's smallest raise be by this much, as it is after a straddle.
    pub fn set_full_raise(&mut self, full_raise: Chips) {
        self.round.iter_mut().for_each(|round| round.full_raise = full_raise);
    }

    fn largest_bet(&self) -> Chips {
        self.players.iter().map(|player| player.bet).max().unwrap_or_default()
    }

    /// What this seat must add to call. A lone player with chips owes only up to the largest bet actually
    /// made.
    fn owed(&self, round: Round, seat: Seat) -> Chips {
        let target = if self.with_chips().count() > 1 { round.to_match } else { self.largest_bet() };
        target.saturating_sub(self.at(seat).bet)
    }

    /// Whether this seat has still to act in this round.
    pub fn is_due(&self, seat: Seat) -> bool {
        let round = self.round.filter(|_| self.still_in().count() > 1);
        round.zip(self.players.get(seat.index())).is_some_and(|(round, player)| {
            let has_option = player.acted_at.is_none() && self.with_chips().count() > 1;
            player.status == Status::Active && (has_option || !self.owed(round, seat).is_zero())
        })
    }

    pub(super) fn next_to_bet(&self) -> Option<Seat> {
        self.round?.after.clockwise(self.players.len()).find(|&seat| self.is_due(seat))
    }

    /// In a site's hand, makes it this seat's turn if it has still to act. The others keep theirs.
    pub fn give_turn(&mut self, seat: Seat) {
        if self.as_recorded
            && self.is_due(seat)
            && let Some(round) = &mut self.round
        {
            round.after = Seat(((seat.index() + self.players.len() - 1) % self.players.len()) as u8);
        }
    }

    /// Whether a fold by this seat would be no decision. A site folds someone who has left or sits out, even
    /// if they are all-in.
    pub fn would_forfeit(&self, seat: Seat) -> bool {
        let is_in = self.players.get(seat.index()).is_some_and(|player| player.is_in());
        self.as_recorded && is_in && !self.is_due(seat) && self.still_in().count() > 1
    }

    pub fn options(&self, seat: Seat) -> Result<Options, Refusal> {
        let player = self.dealt_in(seat)?;
        let round = match (self.need(), self.round) {
            (super::Need::Bet(to_act), Some(round)) if to_act == seat => round,
            (super::Need::Bet(_), _) => return Err(Refusal::NotYourTurn),
            _ => return Err(Refusal::NotNow),
        };
        let most = player.bet + player.stack;
        let can_answer =
            |other: Seat| other != seat && self.at(other).bet + self.at(other).stack > self.largest_bet();
        // Short all-ins reopen the betting only once they add up to a full raise (47).
        let raise = if player.acted_at.is_some_and(|then| round.to_match - then < round.full_raise) {
            Err(Refusal::NotReopened)
        } else if !self.with_chips().any(can_answer) {
            Err(Refusal::NobodyToAnswer)
        } else if most <= round.to_match {
            Err(Refusal::MoreThanStack(most))
        } else {
            // All-in for less than the smallest raise is allowed (43).
            Ok((most.min(round.to_match + round.full_raise), most))
        };
        let call = self.owed(round, seat).min(player.stack);
        Ok(Options { call, to_match: round.to_match, raise, raises: round.raises })
    }

    pub(super) fn fold(&mut self, seat: Seat) -> Result<(), Refusal> {
        if !self.would_forfeit(seat) {
            self.options(seat)?;
            self.place(seat, Chips::ZERO, Bet::Fold);
        }
        self.players[seat.index()].status = Status::Folded;
        Ok(())
    }

    pub(super) fn check_or_call(&mut self, seat: Seat) -> Result<(), Refusal> {
        let call = self.options(seat)?.call;
        self.place(seat, call, if call.is_zero() { Bet::Check } else { Bet::Call(call) });
        Ok(())
    }

    pub(super) fn raise_to(&mut self, seat: Seat, amount: Chips) -> Result<(), Refusal> {
        let options = self.options(seat)?;
        let most = self.at(seat).bet + self.at(seat).stack;
        if !(self.as_recorded && options.to_match < amount && amount <= most) {
            options.check_raise(amount)?;
        }
        if let Some(round) = &mut self.round {
            round.full_raise = round.full_raise.max(amount - round.to_match);
            round.to_match = amount;
            round.raises += 1;
        }
        self.aggressor = Some(seat);
        let bet = if options.to_match.is_zero() { Bet::Open(amount) } else { Bet::RaiseTo(amount) };
        self.place(seat, amount - self.at(seat).bet, bet);
        Ok(())
    }

    fn place(&mut self, seat: Seat, chips: Chips, bet: Bet) {
        let player = &mut self.players[seat.index()];
        let paid = player.pay(chips);
        player.bet += paid;
        player.last_bet = Some(bet);
        if let Some(round) = &mut self.round {
            player.acted_at = Some(round.to_match);
            round.after = seat;
        }
    }

    /// Returns any uncalled bet, and sweeps the rest into the pot.
    pub(super) fn gather(&mut self) -> Event {
        let seats = Seat::all(self.players.len());
        let returned = self.still_in().find_map(|seat| {
            let called =
                seats.clone().filter(|&other| other != seat).map(|other| self.at(other).bet).max()?;
            (self.at(seat).bet > called).then(|| (seat, self.at(seat).bet - called))
        });
        if let Some((seat, uncalled)) = returned {
            let player = &mut self.players[seat.index()];
            player.bet -= uncalled;
            player.stack += uncalled;
            player.returned += uncalled;
            player.status = Status::Active;
        }
        let from = seats.filter(|&seat| !self.at(seat).bet.is_zero()).collect();
        for player in &mut self.players {
            player.gathered += std::mem::take(&mut player.bet);
            player.acted_at = None;
        }
        self.round = None;
        Event::Gathered { from, returned }
    }
}

impl Options {
    pub fn check_raise(&self, amount: Chips) -> Result<(), Refusal> {
        match self.raise? {
            (_, most) if amount > most => Err(Refusal::MoreThanStack(most)),
            (least, _) if amount < least => Err(Refusal::BelowMinimum(least)),
            _ => Ok(()),
        }
    }

    /// A usual size: two thirds of the pot, in whole small blinds. Where that is over half the stack, it is the
    /// smallest raise.
    pub fn usual_raise(&self, pot: Chips, small_blind: Chips) -> Option<Chips> {
        let (least, most) = self.raise.ok()?;
        let size = self.raise_by_pot(pot, 67)?.rounded_to(small_blind);
        Some(if size * 2 <= most { size.max(least) } else { least })
    }

    /// The legal raise nearest to a call plus `percent` of the pot as it would then be.
    pub fn raise_by_pot(&self, pot: Chips, percent: usize) -> Option<Chips> {
        let (least, most) = self.raise.ok()?;
        Some((self.to_match + (pot + self.call) * percent / 100).clamp(least, most))
    }
}
