//! What goes into a Hold'em table and what comes out.
//!
//! Showing or mucking is a move, which the table makes even for a person. As a step it would depend on hidden
//! cards, and a recorded hand needs it as an input.

use serde::{Deserialize, Serialize};

use super::{Award, Bet, Stakes};
use crate::engine::{Card, CardSet, Chips, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// Moves the button and starts the next hand.
    Deal,
    Fold,
    CheckOrCall,
    /// Bets, or raises, to this much in all on this street.
    RaiseTo(Chips),
    /// Showing and mucking are moves, which the table makes even for a person. As a step, either would depend
    /// on hidden cards, and a recorded hand needs it as an input.
    Show,
    Muck,
    /// Agrees to run the rest of the board twice, or does not.
    RunTwice(bool),
    /// Turns up these of the seat's own cards, once the last pot has been paid.
    Expose(CardSet),
    Rebuy,
    /// Between the hands of a cash game, buys back up to the starting stack.
    TopUp,
    /// Starts another Sit & Go.
    Again,
}

/// What one seat had to put in before the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Post {
    pub seat: Seat,
    pub ante: Chips,
    pub blind: Chips,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    /// A hand has begun. Its number, `hand`, counts from the start of this cash game or Sit & Go.
    Started {
        hand: u32,
        button: Seat,
        stakes: Stakes,
        posts: Vec<Post>,
    },
    Dealt,
    Acted {
        seat: Seat,
        bet: Bet,
        all_in: bool,
    },
    /// A round of betting is over. The seats in `from` had bets in front of them.
    Gathered {
        from: Vec<Seat>,
        returned: Option<(Seat, Chips)>,
    },
    /// Shared cards have been dealt. This holds the whole board so far.
    Board(Vec<Card>),
    Showed(Seat, [Card; 2]),
    Mucked(Seat),
    /// This seat has said whether it will run the board twice.
    Answered(Seat, bool),
    /// The first board has been paid, and the second is to be dealt.
    SecondRun,
    Awarded(Award),
    Exposed(Seat, CardSet),
    /// The hand is over. In a Sit & Go, these seats have their finishing places.
    Finished {
        places: Vec<(Seat, u8)>,
    },
    Rebought {
        seat: Seat,
        stack: Chips,
    },
    ToppedUp {
        seat: Seat,
        by: Chips,
    },
    Restarted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    NotYourTurn,
    NotNow,
    NoSuchPlayer,
    NotThePack,
    DealtTwice(Card),
    TooManyCards,
    NotTheCardsDealt,
    NotReopened,
    NobodyToAnswer,
    BelowMinimum(Chips),
    MoreThanStack(Chips),
    MustShow,
    NoTopUp,
    UnknownCards,
}
