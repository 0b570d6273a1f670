//! How a hand went for one person.

use serde::{Deserialize, Serialize};

/// Tells one hand from all others. It is the same however often the hand is resumed from its save, so a
/// hand that two tabs both finish is counted once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandId(pub String);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FinishedHand {
    pub id: HandId,
    pub number: u32,
    /// The same, at a table that ends after a set number of hands.
    pub number_in_night: Option<u32>,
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
    /// The bets and raises after the flop.
    BetsAfterTheFlop,
    CallsAfterTheFlop,
}

impl Count {
    /// Whether a hand that is given up before its end adds to the figure.
    pub(super) fn counts_unfinished_hands(self) -> bool {
        !matches!(self, Count::Showdowns | Count::ShowdownsWon | Count::LongestWar)
    }

    /// Whether the figure is the highest so far, and not a sum.
    fn is_record(self) -> bool {
        self == Count::LongestWar
    }
}

/// Each [`Count`], over many hands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally(Vec<i64>);

impl Tally {
    pub fn get(&self, count: Count) -> i64 {
        self.0.get(count as usize).copied().unwrap_or(0)
    }

    /// One count as a part of another, or `None` while there is nothing to divide by.
    pub fn rate(&self, count: Count, out_of: Count) -> Option<f32> {
        (self.get(out_of) > 0).then(|| self.get(count) as f32 / self.get(out_of) as f32)
    }

    pub fn add(&mut self, counts: &[(Count, i64)]) {
        for &(count, amount) in counts {
            let so_far = self.get(count);
            self.0.resize(self.0.len().max(count as usize + 1), 0);
            self.0[count as usize] =
                if count.is_record() { so_far.max(amount) } else { so_far.saturating_add(amount) };
        }
    }
}
