//! The coach's review of a hand.

use serde::{Deserialize, Serialize};

use super::Replay;
use crate::engine::Task;
use crate::table::{Coach, Habit, Judgement, Sample, Theme};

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
            let Some(judgement) = judgement.await else { continue };
            review.decisions += 1;
            review.routine += usize::from(judgement.is_routine);
            review.hinted += usize::from(self.hints.contains(&place));
            review.mistakes.extend(judgement.habit.map(|habit| Mistake {
                place,
                decision: review.decisions,
                cost: judgement.cost,
                share: judgement.share_of(judgement.cost),
                is_clear: judgement.is_clear_mistake,
                habit,
                theme: G::theme(&self.frames[place].view),
            }));
            review.samples.extend(judgement.samples);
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
    /// How many of the decisions followed a hint.
    pub hinted: usize,
    /// How many of the decisions were too easy to score.
    pub routine: usize,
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
    /// The cost as a part of the pot.
    pub share: f32,
    /// Whether it is beyond doubt, and so can be set as a drill.
    pub is_clear: bool,
    pub habit: Habit,
    pub theme: Option<Theme>,
}

impl HandReview {
    pub fn empty(coach: u16) -> HandReview {
        HandReview { coach, decisions: 0, hinted: 0, routine: 0, mistakes: Vec::new(), samples: Vec::new() }
    }

    /// The costliest of the mistakes that are `wanted`.
    pub fn costliest(&self, wanted: impl Fn(&Mistake) -> bool) -> Option<Mistake> {
        self.mistakes.iter().copied().filter(wanted).max_by(|one, other| one.cost.total_cmp(&other.cost))
    }

    pub fn cost(&self) -> f32 {
        self.mistakes.iter().map(|mistake| mistake.cost).sum()
    }
}
