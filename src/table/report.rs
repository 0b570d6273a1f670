//! How a hand went for one person.

use serde::{Deserialize, Serialize};

/// Tells one hand from all others. It is the same however often the hand is resumed from its save, so a
/// hand that two tabs both finish is counted once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandId(pub String);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FinishedHand {
    pub id: HandId,
    pub report: Report,
    /// The hand in its stored form, if the game keeps hands and the person plays alone.
    pub record: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// Whether they won any part of a pot.
    pub won: bool,
    /// The chips that they won, or lost.
    pub net: i64,
    /// If the hand ended a whole game for them, whether they won that.
    pub game_won: Option<bool>,
    /// What the hand adds to their statistics.
    pub tally: Vec<(Count, i64)>,
}

/// A figure in a player's statistics. They are stored in this order, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Count {
    /// The hands played, or in War the whole games.
    Played,
    Won,
    /// Chips won less chips lost, or in War games won less games lost.
    Net,
    /// The hands in which they stayed, or put chips in by choice before the flop.
    Entered,
    Bourred,
    RaisedBeforeTheFlop,
    Showdowns,
    ShowdownsWon,
    HundredthsOfBigBlinds,
    /// The most ties in one round of War.
    LongestWar,
}

impl Count {
    /// Whether a hand that is given up before its end adds to the figure.
    pub(super) fn counts_unfinished_hands(self) -> bool {
        !matches!(self, Count::Showdowns | Count::ShowdownsWon | Count::LongestWar)
    }

    /// Whether the figure is the highest so far, and not a sum.
    pub fn is_record(self) -> bool {
        self == Count::LongestWar
    }
}
