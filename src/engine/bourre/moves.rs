//! What goes into the game and what comes out.

use serde::{Deserialize, Serialize};

use super::Outcome;
use crate::engine::{Card, CardSet, Chips, Seat, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    Anted {
        total: Chips,
        excused: Vec<Seat>,
    },
    Dealt,
    Turned(Card),
    /// The seat stays, and has paid this much for that.
    Stayed(Seat, Chips),
    Folded(Seat),
    /// The seat has made its choice, which stays hidden until all are in.
    Declared(Seat),
    /// Every choice is shown. These seats stay, and each has paid this much for that.
    Revealed(Vec<(Seat, Chips)>),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    NotYourTurn,
    NotNow,
    NotThePack,
    NotInHand(Card),
    GameOver,
    DealerMustStay,
    TooManyDiscards(usize),
    MustFollow(Suit),
    MustTrump,
    MustBeat(Card),
    Cinch { leading: bool },
}
