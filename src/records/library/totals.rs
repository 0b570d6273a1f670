//! The figures on a selection of hands. The report and the statistics are both read from these.

use std::collections::BTreeMap;

use super::{Indexer, Selection, Summary};
use crate::records::Accuracy;
use crate::records::hand_files::Money;
use crate::records::review::{HandReview, Mistake};
use crate::table::{Count, Habit, Rate, Tally};

const COSTLIEST: usize = 8;
const HABITS: usize = 3;
const MOST_POINTS: usize = 240;

/// Whether the reviewed hands can stand for all. If many cards are unknown they cannot, since the known ones are
/// those that reached a showdown.
pub(super) fn is_fair(reviewed: usize, unknown: usize, hands: usize) -> bool {
    reviewed > 0 && 10 * unknown <= hands
}

/// The result of the hands that were played for one kind of money.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Winnings {
    pub hands: usize,
    /// The sum so far after each hand, in hundredths, from before the first.
    running: Vec<i64>,
    /// The sum in the game's units.
    pub in_units: f64,
}

impl Winnings {
    /// The sum, in hundredths.
    pub fn net(&self) -> i64 {
        self.running.last().copied().unwrap_or(0)
    }

    pub fn per_100(&self) -> f32 {
        (100.0 * self.in_units / self.hands.max(1) as f64) as f32
    }

    /// The sum from the first hand to the latest, at even steps but for the last.
    pub fn chart(&self) -> Vec<i64> {
        let earlier = self.running[..self.hands].iter().copied();
        earlier.step_by(self.hands.div_ceil(MOST_POINTS).max(1)).chain([self.net()]).collect()
    }
}

/// How often a player did something, and how often the coach would have in the same spots.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Frequency {
    pub chances: usize,
    taken: usize,
    /// How many of the chances the coach has looked at, and how many it cannot, since the cards are not known.
    reviewed: usize,
    unknown: usize,
    by_the_coach: f64,
}

impl Frequency {
    pub fn share(&self) -> f32 {
        self.taken as f32 / self.chances.max(1) as f32
    }

    pub fn coachs_share(&self) -> Option<f32> {
        is_fair(self.reviewed, self.unknown, self.chances)
            .then(|| (self.by_the_coach / self.reviewed as f64) as f32)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Totals {
    /// The counts of all the hands that are in these figures.
    pub tally: Tally,
    pub winnings: BTreeMap<Money, Winnings>,
    /// The listed hands that are in no figure: other people's, and those whose cards had been seen before.
    pub of_strangers: usize,
    pub of_practice: usize,
    /// The hands that the coach has looked at, and those that it cannot.
    pub reviewed: usize,
    pub with_unknown_cards: usize,
    pub accuracy: Accuracy,
    /// The costliest mistakes, worst first, each with its hand's place in the selection.
    pub costliest: Vec<(usize, Mistake)>,
    /// How many mistakes of each kind there were, and what they cost.
    habits: BTreeMap<Habit, (usize, f64)>,
    /// With no position, it is the rate at all of them.
    frequencies: BTreeMap<(Option<u8>, Rate), Frequency>,
}

impl Totals {
    pub fn of(selection: &Selection, indexer: &Indexer) -> Totals {
        let mut totals = Totals::default();
        for (place, hand) in selection.iter().enumerate().rev() {
            if hand.entry.is_practice && !selection.counts_practice {
                totals.of_practice += 1;
                continue;
            }
            totals.of_strangers += usize::from(hand.seat.is_none() && !hand.entry.players.is_empty());
            let Some(summary) = hand.summary.filter(|it| it.counts.get(Count::PLAYED) > 0) else { continue };
            totals.tally.add_hand(&summary.counts);
            totals.with_unknown_cards += usize::from(summary.cards.is_empty());
            if hand.entry.is_finished {
                totals.add_result(&hand.group.stakes.money, summary);
            }
            totals.add_rates(summary, hand.review, indexer.counted_rates);
            hand.review.into_iter().for_each(|review| totals.add_review(place, review));
        }
        totals
    }

    fn add_result(&mut self, money: &Money, summary: &Summary) {
        let winnings = match self.winnings.get_mut(money) {
            Some(winnings) => winnings,
            None => self
                .winnings
                .entry(money.clone())
                .or_insert(Winnings { running: vec![0], ..Winnings::default() }),
        };
        winnings.hands += 1;
        winnings.running.push(winnings.net().saturating_add(summary.net));
        winnings.in_units += f64::from(summary.net_in_units);
    }

    fn add_rates(&mut self, summary: &Summary, review: Option<&HandReview>, counted: &[(Rate, Count)]) {
        let samples = review.map_or(&[][..], |review| &review.samples);
        let mut add = |rate: Rate, was_taken: bool, by_the_coach: Option<f32>| {
            for position in [None, Some(summary.position)] {
                let frequency = self.frequencies.entry((position, rate)).or_default();
                frequency.chances += 1;
                frequency.taken += usize::from(was_taken);
                frequency.reviewed += usize::from(by_the_coach.is_some());
                frequency.unknown += usize::from(summary.cards.is_empty());
                frequency.by_the_coach += f64::from(by_the_coach.unwrap_or(0.0));
            }
        };
        for &(rate, count) in counted {
            let was_taken = summary.counts.get(count) > 0;
            // A player who had no choice did what the coach would have.
            let sampled = samples.iter().find(|sample| sample.rate == rate).map(|sample| sample.by_the_coach);
            add(rate, was_taken, review.map(|_| sampled.unwrap_or(was_taken.into())));
        }
        for sample in samples.iter().filter(|sample| counted.iter().all(|rate| rate.0 != sample.rate)) {
            add(sample.rate, sample.was_taken, Some(sample.by_the_coach));
        }
    }

    fn add_review(&mut self, place: usize, review: &HandReview) {
        self.reviewed += 1;
        self.accuracy += Accuracy::of(review);
        for &mistake in &review.mistakes {
            let (times, cost) = self.habits.entry(mistake.habit).or_default();
            (*times, *cost) = (*times + 1, *cost + f64::from(mistake.cost));
            let rank = self.costliest.partition_point(|(_, worse)| worse.cost > mistake.cost);
            self.costliest.insert(rank, (place, mistake));
            self.costliest.truncate(COSTLIEST);
        }
    }

    pub fn hands(&self) -> usize {
        self.tally.get(Count::PLAYED) as usize
    }

    /// What the mistakes cost, for each 100 hands that the coach has looked at.
    pub fn cost_per_100(&self) -> Option<f32> {
        let cost: f64 = self.habits.values().map(|habit| habit.1).sum();
        is_fair(self.reviewed, self.with_unknown_cards, self.hands())
            .then(|| (100.0 * cost / self.reviewed as f64) as f32)
    }

    /// The figure out of 100, where the reviewed hands can stand for all.
    pub fn score(&self) -> Option<u8> {
        let is_known =
            is_fair(self.reviewed, self.with_unknown_cards, self.hands()) && self.accuracy.decisions > 0;
        is_known.then(|| self.accuracy.score())
    }

    /// The kinds of mistake that cost the most, each with how often it was made and what it cost.
    pub fn worst_habits(&self) -> Vec<(Habit, usize, f32)> {
        let mut habits: Vec<_> =
            self.habits.iter().map(|(&habit, &(times, cost))| (habit, times, cost as f32)).collect();
        habits.sort_by(|one, other| other.2.total_cmp(&one.2));
        habits.truncate(HABITS);
        habits
    }

    pub fn frequency(&self, position: Option<u8>, rate: Rate) -> Option<Frequency> {
        self.frequencies.get(&(position, rate)).copied()
    }
}
