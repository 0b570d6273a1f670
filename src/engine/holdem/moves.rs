//! What goes into a Hold'em table and what comes out.

use std::fmt;

use super::{Award, Bet, Stakes};
use crate::engine::{Card, Chips, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Moves the button and starts the next hand.
    Deal,
    Fold,
    CheckOrCall,
    /// Bets, or raises, to this much in all on this street.
    RaiseTo(Chips),
    Show,
    Muck,
    Rebuy,
    /// Starts another Sit & Go.
    Again,
}

/// What one seat had to put in before the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Post {
    pub seat: Seat,
    pub ante: Chips,
    pub blind: Chips,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// `hand` counts from the start of this cash game or Sit & Go.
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
    /// A round of betting is over. `from` had bets in front of them.
    Gathered {
        from: Vec<Seat>,
        returned: Option<(Seat, Chips)>,
    },
    /// The whole board so far.
    Board(Vec<Card>),
    Showed(Seat, [Card; 2]),
    Mucked(Seat),
    Awarded(Award),
    /// The hand is over. In a Sit & Go, these seats have their finishing places.
    Finished {
        places: Vec<(Seat, u8)>,
    },
    Rebought {
        seat: Seat,
        stack: Chips,
    },
    Restarted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    UnknownCards,
}

impl Refusal {
    /// The reason, with amounts as `amount` writes them.
    pub fn explain(self, amount: &dyn Fn(Chips) -> String) -> String {
        match self {
            Refusal::NotYourTurn => "That is out of turn".into(),
            Refusal::NotNow => "That cannot be done at this point of the hand".into(),
            Refusal::NoSuchPlayer => "There is no such player in the hand".into(),
            Refusal::NotThePack => "A shuffle must hold each card once".into(),
            Refusal::DealtTwice(card) => format!("The card {card} is dealt twice"),
            Refusal::TooManyCards => "That is the wrong number of cards".into(),
            Refusal::NotTheCardsDealt => "Those are not the cards that were dealt".into(),
            Refusal::NotReopened => "The betting is not reopened: a short all-in is not a full raise".into(),
            Refusal::NobodyToAnswer => "Nobody is left to answer a raise".into(),
            Refusal::BelowMinimum(least) => format!("That is below the minimum of {}", amount(least)),
            Refusal::MoreThanStack(most) => {
                format!("That is more than the stack, which reaches {}", amount(most))
            }
            Refusal::MustShow => "After an all-in every hand must be shown".into(),
            Refusal::UnknownCards => "The showdown cannot be decided, because its cards are unknown".into(),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.explain(&|chips| chips.to_string()))
    }
}
