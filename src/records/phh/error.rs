//! Why a hand in a file cannot be replayed.

use super::Units;
use crate::engine::holdem::Refusal;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PhhError {
    /// The hand's name in a bundle.
    pub hand: Option<String>,
    /// The action's number, counting from 1, and its text.
    pub action: Option<(usize, String)>,
    pub cause: Cause,
}

impl From<Cause> for PhhError {
    fn from(cause: Cause) -> PhhError {
        PhhError { hand: None, action: None, cause }
    }
}

/// Any text in a cause is the file's own, as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    NoHands,
    HandTooLong,
    /// `detail` is the TOML parser's description of the fault.
    InvalidToml {
        line: usize,
        detail: String,
    },
    Missing(&'static str),
    WrongKind(&'static str, Kind),
    Variant(String),
    NumberOfPlayers {
        players: usize,
        most: usize,
    },
    ListLength {
        field: &'static str,
        amounts: usize,
        players: usize,
    },
    /// An amount in an action has no `field`.
    Amount {
        text: String,
        fault: AmountFault,
        field: Option<&'static str>,
    },
    UnknownAction,
    NotAPlayer(String),
    NotACard(String),
    Refused(Refusal, Units),
    TooManyForTheFelt {
        players: usize,
        seats: usize,
    },
    TooManyActions(usize),
}

/// What a field should have been.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    List,
    Text,
    ListOfText,
    TrueOrFalse,
    Decimal,
    AboveZero,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AmountFault {
    Negative,
    NotANumber,
    FinerThanACent,
    TooLarge,
}
