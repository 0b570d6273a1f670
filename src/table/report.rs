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
    /// The hand's number within a game of a set length.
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
    /// Their figure for a leaderboard, if the game were to end here.
    pub score: i64,
    /// What the hand adds to their statistics.
    pub tally: Vec<(Count, i64)>,
}

/// A figure in a player's statistics. Every game has the three here, and declares any others itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    /// Where the figure is in a stored tally. It must never change.
    place: u8,
    kind: CountKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum CountKind {
    Sum,
    /// A hand that is given up before its end adds nothing.
    SumOfFinished,
    Highest,
}

impl Count {
    /// The hands played, or the whole games where a hand has no winner.
    pub const PLAYED: Count = Count::sum(0);
    pub const WON: Count = Count::sum(1);
    /// What was won less what was lost. The chart follows it.
    pub const NET: Count = Count::sum(2);

    pub const fn sum(place: u8) -> Count {
        Count { place, kind: CountKind::Sum }
    }

    pub const fn sum_of_finished(place: u8) -> Count {
        Count { place, kind: CountKind::SumOfFinished }
    }

    pub const fn highest(place: u8) -> Count {
        Count { place, kind: CountKind::Highest }
    }

    pub(super) fn counts_unfinished_hands(self) -> bool {
        self.kind == CountKind::Sum
    }
}

/// What one hand adds to each [`Count`] that is not an amount. It is small, since there is one for every hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandCounts([u8; 12]);

impl HandCounts {
    pub fn of(counts: &[(Count, i64)]) -> HandCounts {
        let mut all = HandCounts::default();
        for &(count, times) in counts {
            all.0[usize::from(count.place)] = times.try_into().unwrap_or(u8::MAX);
        }
        all
    }

    pub fn get(&self, count: Count) -> u8 {
        self.0[usize::from(count.place)]
    }
}

/// Each [`Count`], over many hands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally(Vec<i64>);

impl Tally {
    pub fn get(&self, count: Count) -> i64 {
        self.0.get(usize::from(count.place)).copied().unwrap_or(0)
    }

    /// One count as a part of another, or `None` while there is nothing to divide by.
    pub fn rate(&self, count: Count, out_of: Count) -> Option<f32> {
        (self.get(out_of) > 0).then(|| self.get(count) as f32 / self.get(out_of) as f32)
    }

    pub fn add_hand(&mut self, hand: &HandCounts) {
        self.0.resize(self.0.len().max(hand.0.len()), 0);
        self.0.iter_mut().zip(hand.0).for_each(|(sum, times)| *sum += i64::from(times));
    }

    pub fn add(&mut self, counts: &[(Count, i64)]) {
        for &(count, amount) in counts {
            let so_far = self.get(count);
            self.0.resize(self.0.len().max(usize::from(count.place) + 1), 0);
            self.0[usize::from(count.place)] = if count.kind == CountKind::Highest {
                so_far.max(amount)
            } else {
                so_far.saturating_add(amount)
            };
        }
    }
}
