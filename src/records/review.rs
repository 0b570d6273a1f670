//! The coach's review of a hand, and the report on many.

use std::collections::BTreeMap;

use super::Replay;
use crate::engine::Task;
use crate::table::{Coach, Habit, Judgement, Rate, Sample};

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

    /// Reviews the whole hand, in which the viewer won or lost `net` chips.
    pub async fn review(self, net: i64) -> HandReview {
        let unit = self.frames.last().map_or(1.0, |last| G::unit(&last.view));
        let mut review = HandReview { net: net as f32 / unit, ..HandReview::default() };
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

/// What a report needs of one hand. Amounts are in the game's units.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct HandReview {
    pub net: f32,
    pub decisions: usize,
    pub mistakes: Vec<Mistake>,
    pub samples: Vec<Sample>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    /// The place of the decision's frame in the hand's replay.
    pub place: usize,
    /// Which of the player's decisions in the hand it was, from 1.
    pub decision: usize,
    pub cost: f32,
    pub habit: Habit,
}

impl HandReview {
    pub fn cost(&self) -> f32 {
        self.mistakes.iter().map(|mistake| mistake.cost).sum()
    }
}

/// How often a player did something, and how often the coach would have in the same spots.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Frequency {
    pub chances: usize,
    taken: usize,
    by_the_coach: f32,
}

impl Frequency {
    /// The player's share of the chances, and the coach's.
    pub fn shares(&self) -> [f32; 2] {
        [self.taken as f32, self.by_the_coach].map(|times| times / self.chances.max(1) as f32)
    }
}

/// The sum of many hands' reviews. It grows a hand at a time, and stays small.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StudyReport {
    pub hands: usize,
    pub decisions: usize,
    pub net: f32,
    /// The costliest mistakes, worst first, each with its hand's place in the list.
    pub costliest: Vec<(usize, Mistake)>,
    /// How many mistakes of each kind there were, and what they cost.
    habits: BTreeMap<Habit, (usize, f32)>,
    /// With no position, it is the rate at all of them.
    frequencies: BTreeMap<(Option<u8>, Rate), Frequency>,
}

impl StudyReport {
    const COSTLIEST: usize = 8;
    const HABITS: usize = 3;

    pub fn add(&mut self, hand: usize, review: &HandReview) {
        self.hands += 1;
        self.decisions += review.decisions;
        self.net += review.net;
        for &mistake in &review.mistakes {
            let (times, cost) = self.habits.entry(mistake.habit).or_default();
            (*times, *cost) = (*times + 1, *cost + mistake.cost);
            let rank = self.costliest.partition_point(|(_, worse)| worse.cost >= mistake.cost);
            self.costliest.insert(rank, (hand, mistake));
            self.costliest.truncate(StudyReport::COSTLIEST);
        }
        for sample in &review.samples {
            for position in std::iter::once(None).chain(sample.position.map(Some)) {
                let frequency = self.frequencies.entry((position, sample.rate)).or_default();
                frequency.chances += 1;
                frequency.taken += usize::from(sample.was_taken);
                frequency.by_the_coach += sample.by_the_coach;
            }
        }
    }

    pub fn mistakes(&self) -> usize {
        self.habits.values().map(|habit| habit.0).sum()
    }

    pub fn cost(&self) -> f32 {
        self.habits.values().map(|habit| habit.1).sum()
    }

    /// An amount over all these hands, scaled to 100 of them.
    pub fn per_100(&self, amount: f32) -> f32 {
        100.0 * amount / self.hands.max(1) as f32
    }

    /// The kinds of mistake that cost the most, each with how often it was made and what it cost.
    pub fn worst_habits(&self) -> Vec<(Habit, usize, f32)> {
        let mut habits: Vec<_> =
            self.habits.iter().map(|(&habit, &(times, cost))| (habit, times, cost)).collect();
        habits.sort_by(|one, other| other.2.total_cmp(&one.2));
        habits.truncate(StudyReport::HABITS);
        habits
    }

    pub fn frequency(&self, position: Option<u8>, rate: Rate) -> Option<Frequency> {
        self.frequencies.get(&(position, rate)).copied()
    }
}
