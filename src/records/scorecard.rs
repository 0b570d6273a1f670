//! A night's play, set against par.

use serde::{Deserialize, Serialize};

use super::Record;
use crate::table::Coach;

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
    pub par: i64,
}

/// A scorecard is stored as it stands, as part of a result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scorecard {
    pub hands: Vec<HandScore>,
    pub took_hints: bool,
}

impl HandScore {
    pub fn over_par(&self) -> i64 {
        self.net.saturating_sub(self.par)
    }
}

impl Scorecard {
    /// `pars` has par for each of the records.
    pub fn new<G: Coach>(records: &[Record<G>], pars: &[i64], took_hints: bool) -> Scorecard {
        let score = |(record, &par): (&Record<G>, &i64)| {
            let report = record.report();
            let mark = match (report.won, record.end.has_folded(record.seating.origin())) {
                (true, _) => Mark::Won,
                (_, true) => Mark::Folded,
                _ => Mark::Lost,
            };
            HandScore { mark, net: report.net, par }
        };
        Scorecard { hands: records.iter().zip(pars).map(score).collect(), took_hints }
    }

    pub fn par(&self) -> i64 {
        self.hands.iter().map(|hand| hand.par).fold(0, i64::saturating_add)
    }

    pub fn over_par(&self) -> i64 {
        self.hands.iter().map(HandScore::over_par).fold(0, i64::saturating_add)
    }

    /// The places of the hands that gained the most on par and that lost the most, the larger swing first.
    pub fn swings(&self) -> Vec<usize> {
        let swing = |place: &usize| self.hands[*place].over_par();
        let places = || (0..self.hands.len()).rev();
        let gain = places().max_by_key(swing).filter(|place| swing(place) > 0);
        let loss = places().rev().min_by_key(swing).filter(|place| swing(place) < 0);
        let mut swings: Vec<usize> = gain.into_iter().chain(loss).collect();
        if matches!(swings[..], [gain, loss] if swing(&loss).unsigned_abs() > swing(&gain).unsigned_abs()) {
            swings.reverse();
        }
        swings
    }
}
