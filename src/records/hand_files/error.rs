//! Why a hand in a file cannot be replayed.

use super::Units;
use crate::engine::Chips;
use crate::engine::holdem::Refusal;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandError {
    /// The hand's name in a bundle, or its number at its site.
    pub hand: Option<String>,
    /// Where the fault is, and the text there.
    pub at: Option<(Place, String)>,
    pub cause: Cause,
}

/// Each counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// One of a PHH hand's `actions`, or of a JSON hand's `events`.
    Action(usize),
    Line(usize),
}

impl From<Cause> for HandError {
    fn from(cause: Cause) -> HandError {
        HandError { hand: None, at: None, cause }
    }
}

/// Any text in a cause is the file's own, as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    NoHands,
    HandTooLong,
    /// No known format starts with this line.
    UnknownFormat(String),
    OtherGame(OtherGame),
    InvalidToml {
        line: usize,
        text: String,
    },
    InvalidJson {
        line: usize,
        column: usize,
    },
    JsonStopsShort,
    /// A field is missing or of the wrong kind. This holds serde's description of it.
    JsonField(String),
    UnknownEvent(u32),
    SpoiltBySpreadsheet,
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
    /// A line moves money in a way that is not known, so the result would be a guess.
    UnknownMoney,
    NotAPlayer(String),
    NotACard(String),
    Refused(Refusal, Units),
    TooManyForTheFelt {
        players: usize,
        seats: usize,
    },
    TooManyActions(usize),
    /// A site's hand does not say who sat where, with how much.
    NoSeats,
    NoButton,
    /// A site's hand is cut off before its result.
    NoResult,
    /// A figure that the site gives is not the one that the rules reach.
    Differs {
        total: Total,
        by_the_site: Chips,
        by_the_rules: Chips,
        units: Units,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Total {
    StakedBy(String),
    WonBy(String),
    StackOf(String),
    Pot,
    /// What was collected in bounties, which must be what was paid.
    Bounties,
    /// All that was collected, with the rake.
    Paid,
}

/// A game that is not no-limit Hold'em.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OtherGame {
    Omaha,
    Stud,
    Razz,
    Draw,
    Badugi,
    ShortDeck,
    PotLimitHoldem,
    LimitHoldem,
    Unknown,
}

impl OtherGame {
    /// The game that a site's heading names, unless it is no-limit Hold'em.
    pub fn in_heading(heading: &str) -> Option<OtherGame> {
        const NO_LIMIT: [&str; 3] = ["hold'em no limit", "no limit texas hold'em", "hold'em (no limit)"];
        const TWISTS: [&str; 3] = ["split hold'em", "swap hold'em", "showtime hold'em"];
        const NAMES: [(&[&str], OtherGame); 7] = [
            (&["omaha", "courchevel", "plo"], OtherGame::Omaha),
            (&["stud"], OtherGame::Stud),
            (&["razz"], OtherGame::Razz),
            (&["badugi"], OtherGame::Badugi),
            (&["draw"], OtherGame::Draw),
            (&["hold'em pot limit", "pot limit texas hold'em"], OtherGame::PotLimitHoldem),
            (&["hold'em limit"], OtherGame::LimitHoldem),
        ];
        let heading = heading.to_ascii_lowercase().replace('’', "'");
        let has = |words: &[&str]| words.iter().any(|word| heading.contains(word));
        if has(&["6+ hold'em", "short deck", "shortdeck"]) {
            Some(OtherGame::ShortDeck)
        } else if has(&NO_LIMIT) && !has(&TWISTS) {
            None
        } else {
            Some(NAMES.into_iter().find(|name| has(name.0)).map_or(OtherGame::Unknown, |name| name.1))
        }
    }

    /// The game that a PHH `variant` stands for, if it is one of the format's own.
    pub fn of_variant(variant: &str) -> Option<OtherGame> {
        Some(match variant {
            "PO" | "FO/8" => OtherGame::Omaha,
            "F7S" | "F7S/8" => OtherGame::Stud,
            "FR" => OtherGame::Razz,
            "N2L1D" | "F2L3D" => OtherGame::Draw,
            "FB" => OtherGame::Badugi,
            "NS" => OtherGame::ShortDeck,
            "FT" => OtherGame::LimitHoldem,
            _ => return None,
        })
    }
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
    DecimalComma,
    TooLarge,
}
