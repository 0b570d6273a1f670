//! Play scored out of 100 by what its decisions cost, whatever the cards then did.

use std::iter::Sum;
use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use super::review::HandReview;

/// A mistake that gives up this part of the pot scores nothing. A smaller one scores in proportion.
const WORST: f32 = 0.2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Accuracy {
    pub decisions: usize,
    /// How many of the decisions followed a hint.
    pub hinted: usize,
    pub mistakes: usize,
    /// How many of the decisions are left out of the score, since they would reward always folding.
    #[serde(default)]
    routine: usize,
    /// How many whole decisions the mistakes come to.
    lost: f32,
}

impl Accuracy {
    pub fn of(review: &HandReview) -> Accuracy {
        Accuracy {
            decisions: review.decisions,
            hinted: review.hinted,
            mistakes: review.mistakes.len(),
            routine: review.routine,
            lost: review.mistakes.iter().map(|mistake| (mistake.share / WORST).min(1.0)).sum(),
        }
    }

    /// The figure out of 100. Most decisions are easy, so their mean is cubed to tell fair play from good.
    pub fn score(&self) -> u8 {
        let mean = 1.0 - self.lost / self.decisions.saturating_sub(self.routine).max(1) as f32;
        ((100.0 * mean * mean * mean) as u8).min(if self.mistakes == 0 { 100 } else { 99 })
    }
}

impl AddAssign for Accuracy {
    fn add_assign(&mut self, more: Accuracy) {
        self.decisions = self.decisions.saturating_add(more.decisions);
        self.hinted = self.hinted.saturating_add(more.hinted);
        self.mistakes = self.mistakes.saturating_add(more.mistakes);
        self.routine = self.routine.saturating_add(more.routine);
        self.lost += more.lost;
    }
}

impl Sum for Accuracy {
    fn sum<I: Iterator<Item = Accuracy>>(parts: I) -> Accuracy {
        let mut all = Accuracy::default();
        parts.for_each(|part| all += part);
        all
    }
}
