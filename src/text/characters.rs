//! The players' names, and when the regulars have something to say.

use super::Text;
use crate::engine::Seat;
use crate::engine::bourre::Outcome;
use crate::engine::holdem::{Bet, Event, Holdem, Status};
use crate::table::{Character, Frame};

/// What the player at this seat is called. The viewer is "You".
#[derive(Clone, Copy)]
pub struct Name(pub Seat);

/// What there is to talk about. It is always public, so the talk is never a tell.
#[derive(Clone, Copy)]
pub(super) enum Occasion {
    Playing,
    Folding,
    Winning,
    Losing,
}

/// A regular's turn to speak.
#[derive(Clone, Copy)]
pub(super) struct Remark {
    pub seat: Seat,
    pub character: Character,
    pub occasion: Occasion,
    /// Picks one of their lines.
    pub roll: usize,
}

impl Remark {
    /// Whether this seat speaks now, which it mostly does not. That follows the frame's number, so that a
    /// reload brings back the same talk.
    pub fn by(text: Text, seat: Seat, occasion: Occasion, seq: u32) -> Option<Remark> {
        let character = text.seating?.roster.character(seat)?;
        let roll = (seq.wrapping_mul(0x9e37_79b9) >> 8).wrapping_mul(0x85eb_ca6b) as usize >> 12;
        let one_time_in = if matches!(occasion, Occasion::Playing | Occasion::Folding) { 9 } else { 3 };
        roll.is_multiple_of(one_time_in).then_some(Remark {
            seat,
            character,
            occasion,
            roll: roll / one_time_in,
        })
    }

    /// A word from whoever has been bourréd, or else from the winner.
    pub fn on_a_result(text: Text, outcome: &Outcome, seq: u32) -> Option<Remark> {
        let from_loser =
            outcome.bourred.first().and_then(|&(seat, _)| Remark::by(text, seat, Occasion::Losing, seq));
        from_loser.or_else(|| Remark::by(text, *outcome.winners.first()?, Occasion::Winning, seq))
    }

    /// A word from whoever has just acted, or has won or lost the hand.
    pub fn at_holdem(text: Text, frame: &Frame<Holdem>) -> Option<Remark> {
        let (view, seq) = (&frame.view, frame.seq);
        match *frame.event.as_ref()? {
            Event::Acted { bet: Bet::Check, .. } => None,
            // Folds before the flop are too many to remark on.
            Event::Acted { bet: Bet::Fold, .. } if view.board.is_empty() => None,
            Event::Acted { seat, bet: Bet::Fold, .. } => Remark::by(text, seat, Occasion::Folding, seq),
            Event::Acted { seat, .. } => Remark::by(text, seat, Occasion::Playing, seq),
            Event::Finished { .. } => {
                let mut at_the_end =
                    view.seats.iter().filter(|at| !at.staked.is_zero() && at.status != Status::Folded);
                at_the_end.find_map(|at| {
                    let occasion =
                        if view.won_by(at.seat).is_zero() { Occasion::Losing } else { Occasion::Winning };
                    Remark::by(text, at.seat, occasion, seq.wrapping_add(at.seat.0.into()))
                })
            }
            _ => None,
        }
    }
}
