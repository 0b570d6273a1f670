//! How the player's accuracy and habits have changed from week to week.

use std::collections::BTreeMap;

use chrono::{Datelike, Days, NaiveDate};

use super::Selection;
use super::totals::is_fair;
use crate::records::{Accuracy, TimeZone};
use crate::table::Habit;

const WEEKS: usize = 8;
/// A habit has changed if its rate has moved by this many standard errors, which luck does one time in ten.
const NOTABLE: f32 = 1.65;
const MOST_CHANGES: usize = 3;

/// A habit that is made more or less often than it was.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HabitChange {
    pub habit: Habit,
    /// The part of all decisions that were this mistake, earlier and lately.
    pub rates: [f32; 2],
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trend {
    pub today: Accuracy,
    /// The weeks up to the latest with play, oldest first, each by its Monday. There are none if
    /// too few of the player's cards are known.
    pub weeks: Vec<(NaiveDate, Accuracy)>,
    /// How many hands of those weeks the coach has still to look at.
    pub to_review: usize,
    /// The plainest changes first.
    pub changes: Vec<HabitChange>,
}

#[derive(Clone, Default)]
struct Week {
    accuracy: Accuracy,
    habits: BTreeMap<Habit, usize>,
}

impl Trend {
    pub fn of(selection: &Selection, zone: TimeZone, today: NaiveDate) -> Trend {
        // A file may give a hand any date at all.
        let dates = NaiveDate::default()..=today;
        let counted = selection.iter().filter(|hand| !hand.entry.is_practice || selection.counts_practice);
        let (mut trend, mut weeks, mut last_monday) = (Trend::default(), vec![Week::default(); WEEKS], None);
        let (mut hands, mut unknown) = (0, 0);
        // A selection has the newest hands first.
        for hand in counted.filter(|hand| hand.summary.is_some()) {
            let Some(date) = Some(zone.date(hand.entry.at)).filter(|date| dates.contains(date)) else {
                continue;
            };
            let latest: NaiveDate = *last_monday.get_or_insert(monday_of(date));
            let Some(week) = weeks.get_mut((latest - monday_of(date)).num_weeks().max(0) as usize) else {
                break;
            };
            hands += 1;
            match hand.review {
                Some(review) => {
                    week.accuracy += Accuracy::of(review);
                    review
                        .mistakes
                        .iter()
                        .for_each(|mistake| *week.habits.entry(mistake.habit).or_default() += 1);
                    trend.today += if date == today { Accuracy::of(review) } else { Accuracy::default() };
                }
                None if hand.lacks_review() => trend.to_review += 1,
                None => unknown += 1,
            }
        }
        if !is_fair(hands - unknown - trend.to_review, unknown, hands) {
            return Trend::default();
        }
        let dated =
            |(back, week): (usize, &Week)| Some((last_monday? - Days::new(7 * back as u64), week.accuracy));
        Trend {
            weeks: weeks.iter().enumerate().rev().filter_map(dated).collect(),
            changes: changes(&weeks),
            ..trend
        }
    }
}

fn monday_of(date: NaiveDate) -> NaiveDate {
    date - Days::new(date.weekday().num_days_from_monday().into())
}

/// Sets the latest weeks, which hold at least a third of the decisions where they can, against those before.
fn changes(newest_first: &[Week]) -> Vec<HabitChange> {
    let decisions = |weeks: &[Week]| weeks.iter().map(|week| week.accuracy.decisions as f32).sum::<f32>();
    let oldest = newest_first.iter().rposition(|week| week.accuracy.decisions > 0).unwrap_or(0);
    let all = decisions(newest_first);
    let split = (1..oldest).find(|&split| 3.0 * decisions(&newest_first[..split]) >= all).unwrap_or(oldest);
    let (lately, earlier) = newest_first.split_at(split);
    let habits: BTreeMap<Habit, usize> = newest_first.iter().flat_map(|week| week.habits.clone()).collect();
    let change = |habit: Habit| {
        let rate = |weeks: &[Week]| {
            weeks.iter().filter_map(|week| week.habits.get(&habit)).sum::<usize>() as f32 / decisions(weeks)
        };
        let (rates, overall) = ([rate(earlier), rate(lately)], rate(newest_first));
        let error = (overall * (1.0 - overall) * (1.0 / decisions(earlier) + 1.0 / decisions(lately))).sqrt();
        ((rates[1] - rates[0]).abs() / error, HabitChange { habit, rates })
    };
    let mut changes: Vec<(f32, HabitChange)> = habits.into_keys().filter(|_| split > 0).map(change).collect();
    changes.retain(|(errors, _)| *errors >= NOTABLE);
    changes.sort_by(|one, other| other.0.total_cmp(&one.0));
    changes.into_iter().take(MOST_CHANGES).map(|(_, change)| change).collect()
}
