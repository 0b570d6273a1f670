//! What is said of accuracy: of a night, of a day, and from week to week.

use chrono::NaiveDate;

use super::Phrase;
use super::figures::{date_without_year, tenths};
use crate::records::Accuracy;
use crate::records::library::HabitChange;

pub fn score(accuracy: Accuracy) -> Phrase {
    msg!(accuracy::score, score = accuracy.score())
}

/// The mistakes, the decisions and the hints that a score is made of.
pub fn detail(Accuracy { decisions, hinted, mistakes, .. }: Accuracy) -> Phrase {
    msg!(accuracy::detail, mistakes, decisions, hinted)
}

pub fn today(today: Accuracy) -> Phrase {
    match today.decisions {
        0 => msg!(accuracy::no_play_today),
        _ => Phrase::sentences([msg!(accuracy::today, score = today.score()), detail(today)]),
    }
}

/// A week's short name, and the same with its score for a screen reader.
pub fn week(monday: NaiveDate, accuracy: Accuracy) -> [Phrase; 2] {
    let day = date_without_year(monday);
    [day.clone(), msg!(accuracy::week, day, decisions = accuracy.decisions, score = accuracy.score())]
}

pub fn change(HabitChange { rates, .. }: HabitChange) -> Phrase {
    let [earlier, lately] = rates.map(|rate| tenths((1000.0 * rate + 0.5) as u64));
    msg!(accuracy::change, is_better = rates[1] < rates[0], earlier, lately)
}
