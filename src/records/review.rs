//! The coach's review of a hand.

use serde::{Deserialize, Serialize};

use super::Replay;
use crate::engine::Task;
use crate::table::{Coach, Habit, Judgement, Sample};

impl<G: Coach> Replay<G> {
    /// The coach's judgement, still to be run, of each decision that the viewer made, with its frame's place.
    pub fn judgements(&self) -> Vec<(usize, Task<Option<Judgement<G>>>)> {
        let judge = |place: usize| {
            let view = &self.frames[place].view;
            let made = G::move_made(view, &self.frames[place + 1..])?;
            Some((place, G::judge(view.clone(), made, &self.seating.roster)))
        };
        (0..self.frames.len()).filter(|_| self.seating.viewer.is_some()).filter_map(judge).collect()
    }

    pub async fn review(self) -> HandReview {
        let mut review = HandReview::empty(G::VERSION);
        for (place, judgement) in self.judgements() {
            let Some(Judgement { cost, habit, samples, .. }) = judgement.await else { continue };
            review.decisions += 1;
            review.samples.extend(samples);
            review.mistakes.extend(habit.map(|habit| Mistake {
                place,
                decision: review.decisions,
                cost,
                habit,
            }));
        }
        review
    }
}

/// The coach's verdict on one hand. Costs are in the game's units.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandReview {
    /// The version of the coach that gave it.
    pub coach: u16,
    pub decisions: usize,
    pub mistakes: Vec<Mistake>,
    pub samples: Vec<Sample>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// The place of the decision's frame in the hand's replay.
    pub place: usize,
    /// Which of the player's decisions in the hand it was, from 1.
    pub decision: usize,
    pub cost: f32,
    pub habit: Habit,
}

impl HandReview {
    pub fn empty(coach: u16) -> HandReview {
        HandReview { coach, decisions: 0, mistakes: Vec::new(), samples: Vec::new() }
    }

    pub fn cost(&self) -> f32 {
        self.mistakes.iter().map(|mistake| mistake.cost).sum()
    }
}
