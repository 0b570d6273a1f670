//! Numbers and dates.

use chrono::{DateTime, Datelike, NaiveDate, Timelike};

use crate::engine::Chips;
use crate::table::{GameId, Timestamp};

/// Writes numbers and dates as a locale does. In the browser it is `Intl`.
pub trait Formatter: Sync {
    /// A whole number with its thousands grouped.
    fn number(&self, number: u64) -> String;

    /// The day and the month, such as "25 Dec".
    fn day(&self, at: Timestamp) -> String;

    /// A daily table's date, such as "25 Dec" or "25 Dec 2026". It is the same in every time zone.
    fn date(&self, date: NaiveDate, with_year: bool) -> String;

    /// The time of day, such as "14:05".
    fn time(&self, at: Timestamp) -> String;
}

/// A formatter for where there is no browser. It groups with commas, and keeps to UTC.
pub struct PlainFormatter;

impl Formatter for PlainFormatter {
    fn number(&self, number: u64) -> String {
        match number / 1000 {
            0 => number.to_string(),
            thousands => format!("{},{:03}", self.number(thousands), number % 1000),
        }
    }

    fn day(&self, at: Timestamp) -> String {
        let at = DateTime::from_timestamp_millis(at.0 as i64).unwrap_or_default();
        format!("{:02}-{:02}", at.month(), at.day())
    }

    fn date(&self, date: NaiveDate, with_year: bool) -> String {
        if with_year { date.to_string() } else { format!("{:02}-{:02}", date.month(), date.day()) }
    }

    fn time(&self, at: Timestamp) -> String {
        let at = DateTime::from_timestamp_millis(at.0 as i64).unwrap_or_default();
        format!("{:02}:{:02}", at.hour(), at.minute())
    }
}

#[derive(Clone, Copy)]
pub enum Figure {
    Chips(Chips),
    Dollars(Chips),
    /// An amount for a tight place. With more whole figures than this it is rounded down, as in "123k".
    AbridgedChips(Chips, u32),
    AbridgedDollars(Chips, u32),
    /// Chips that have been won, such as "+120".
    Gain(Chips),
    /// A win or a loss in this game's money, such as "+$35" or "−120".
    Net(GameId, i64),
    Time(Timestamp),
    Date(NaiveDate),
}
