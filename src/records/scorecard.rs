//! A night's play, hand by hand, with the coach's score for it.

use serde::{Deserialize, Serialize};

use super::review::{HandReview, Mistake};
use super::{Accuracy, Record};
use crate::table::Coach;

/// How many of a night's mistakes are listed with its result.
const COSTLIEST: usize = 2;

/// How a hand went, in a word that gives away no card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    Won,
    Lost,
    Folded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandScore {
    pub mark: Mark,
    pub net: i64,
    /// What the coach won with the same cards. Only a result of format 1 has this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub par: Option<i64>,
}

/// One of a night's costliest mistakes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slip {
    /// The place of its hand in the night, and of its frame in that hand's replay.
    pub hand: usize,
    pub place: usize,
    pub cost: f32,
}

/// A scorecard is stored as it stands, as part of a result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scorecard {
    pub hands: Vec<HandScore>,
    pub took_hints: bool,
    /// A result of format 1 has none, since it was set against par.
    #[serde(default)]
    pub accuracy: Option<Accuracy>,
    #[serde(default)]
    pub costliest: Vec<Slip>,
}

impl Scorecard {
    /// `reviews` has the coach's review of each of the records.
    pub fn new<G: Coach>(records: &[Record<G>], reviews: &[HandReview]) -> Scorecard {
        let score = |record: &Record<G>| {
            let report = record.report();
            let mark = match (report.won, record.end.has_folded(record.seating.origin())) {
                (true, _) => Mark::Won,
                (_, true) => Mark::Folded,
                _ => Mark::Lost,
            };
            HandScore { mark, net: report.net, par: None }
        };
        let worst_in = |(hand, review): (usize, &HandReview)| {
            review.costliest(|_| true).map(|Mistake { place, cost, .. }| Slip { hand, place, cost })
        };
        let mut costliest: Vec<Slip> = reviews.iter().enumerate().filter_map(worst_in).collect();
        costliest.sort_by(|one, other| other.cost.total_cmp(&one.cost));
        costliest.truncate(COSTLIEST);
        let accuracy: Accuracy = reviews.iter().map(Accuracy::of).sum();
        let hands = records.iter().map(score).collect();
        Scorecard { hands, took_hints: accuracy.hinted > 0, accuracy: Some(accuracy), costliest }
    }

    /// How much more than the coach the player won, in a result of format 1.
    pub fn over_par(&self) -> Option<i64> {
        let add = |sum: i64, hand: &HandScore| Some(sum.saturating_add(hand.net.saturating_sub(hand.par?)));
        self.hands.iter().try_fold(0, add)
    }
}
