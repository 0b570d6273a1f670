//! The public record of the betting: what each player faced, and what they did.

use serde::{Deserialize, Serialize};

use super::{Bet, Hand, Refusal, Status};
use crate::engine::{Chips, Seat};

/// What a player faces when it is their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot {
    /// How many shared cards are out.
    pub board: usize,
    /// The bets and raises on this street, blinds aside.
    pub raises: u32,
    pub to_match: Chips,
    pub call: Chips,
    /// What there is to win: the pot, less whatever is beyond this stack's reach.
    pub pot: Chips,
    pub big_blind: Chips,
    pub dealt_in: usize,
    /// How many other players have not folded.
    pub rivals: usize,
    /// How many rivals have chips and have not yet acted in this hand.
    pub unheard: usize,
    /// Whether this player has already chosen to put chips in.
    pub invested: bool,
    pub can_raise: bool,
}

impl Spot {
    pub(super) fn of(hand: &Hand, seat: Seat, decisions: &[Decision]) -> Result<Spot, Refusal> {
        let (options, players) = (hand.options(seat)?, hand.players());
        let reach = players[seat.index()].bet + options.call;
        let rivals =
            || Seat::all(players.len()).filter(|&other| other != seat && players[other.index()].is_in());
        let is_unheard = |&other: &Seat| {
            players[other.index()].status == Status::Active
                && decisions.iter().all(|decision| decision.seat != other)
        };
        Ok(Spot {
            board: hand.board.len(),
            raises: options.raises,
            to_match: options.to_match,
            call: options.call,
            pot: hand.pot() - players.iter().map(|player| player.bet.saturating_sub(reach)).sum(),
            big_blind: hand.min_bet,
            dealt_in: players.iter().filter(|player| player.status != Status::Out).count(),
            rivals: rivals().count(),
            unheard: rivals().filter(is_unheard).count(),
            invested: decisions.iter().any(|decision| decision.seat == seat && decision.bet != Bet::Check),
            can_raise: options.raise.is_ok(),
        })
    }

    /// The pot odds: the share of the pot that a call needs to break even.
    pub fn price(&self) -> f32 {
        self.call.roughly() / (self.pot + self.call).roughly().max(1.0)
    }
}

/// What one player faced, and what they did about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decision {
    pub seat: Seat,
    pub spot: Spot,
    pub bet: Bet,
}

impl Decision {
    pub fn raised_to(&self) -> Option<Chips> {
        if let Bet::Open(amount) | Bet::RaiseTo(amount) = self.bet { Some(amount) } else { None }
    }

    /// How large the bet or raise was, or `None` for any other action.
    pub fn size(&self) -> Option<Size> {
        let Spot { to_match, pot, call, big_blind, board, raises, .. } = self.spot;
        let (amount, pot) = (self.raised_to()?, pot + call);
        Some(match amount - to_match {
            // A bet of fifteen big blinds or less is only a short stack's push.
            by if by > pot * 2 && amount > big_blind * 15 => Size::Oversize,
            // Opening raises come in one size, whatever the hand.
            _ if board == 0 && raises == 0 => Size::Modest,
            by if by * 5 > pot * 4 => Size::Large,
            _ => Size::Modest,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Size {
    Modest,
    /// The bet is near the size of the pot, or more.
    Large,
    /// The bet is over twice the pot.
    Oversize,
}
