//! What goes into the game and what comes out.

use std::fmt;

use super::Outcome;
use crate::engine::{Card, CardSet, Chips, Seat, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Takes the antes and starts a hand.
    Deal,
    Stay,
    Fold,
    /// Discards these cards and draws as many.
    Exchange(CardSet),
    Play(Card),
    /// Clears a finished hand and moves the dealer.
    Again,
    Rebuy,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Anted {
        total: Chips,
        excused: Vec<Seat>,
    },
    Dealt,
    Turned(Card),
    Stayed(Seat),
    Folded(Seat),
    /// The stock is too short for this seat's draw, so the dead cards are shuffled.
    StockRanOut(Seat),
    Exchanged {
        seat: Seat,
        count: usize,
    },
    Played(Seat, Card),
    TrickWon {
        seat: Seat,
        number: usize,
    },
    TrickGathered,
    Settled(Outcome),
    DealerMoved(Seat),
    Rebought {
        seat: Seat,
        stack: Chips,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotYourTurn,
    NotNow,
    NotThePack,
    NotInHand(Card),
    DealerMustStay,
    TooManyDiscards(usize),
    MustFollow(Suit),
    MustTrump,
    MustBeat(Card),
    Cinch { leading: bool },
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Refusal::NotYourTurn => f.write_str("It is not your turn"),
            Refusal::NotNow => f.write_str("That cannot be done at this point of the hand"),
            Refusal::NotThePack => f.write_str("A shuffle must hold each card once"),
            Refusal::NotInHand(card) => write!(f, "You do not hold the {}", card.label()),
            Refusal::DealerMustStay => f.write_str("You turned an ace, so you must stay"),
            Refusal::TooManyDiscards(most) => write!(f, "You may exchange up to {most} cards"),
            Refusal::MustFollow(suit) => write!(f, "You must follow suit: play {}", suit.name()),
            Refusal::MustTrump => f.write_str("You must trump"),
            Refusal::MustBeat(card) => write!(f, "You must beat the {}", card.label()),
            Refusal::Cinch { leading: true } => f.write_str("You have a cinch: lead your highest trump"),
            Refusal::Cinch { leading: false } => f.write_str("You have a cinch: play your highest trump"),
        }
    }
}
