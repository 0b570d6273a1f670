//! Numbers and dates.

use chrono::{DateTime, Datelike, NaiveDate, Timelike};

use super::Text;
use crate::engine::Chips;
use crate::records::hand_files::{UNKNOWN_STACK, Units};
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

/// How a language writes an amount.
pub(super) struct Notation {
    pub point: char,
    /// What marks thousands, millions and so on, in an abridged amount.
    pub thousands: [&'static str; 5],
}

impl Notation {
    pub fn chips(&self, text: Text, amount: Chips) -> String {
        match (text.big_blind, text.units) {
            _ if amount > UNKNOWN_STACK / 2 => "?".into(),
            (Some(big_blind), _) => self.big_blinds(text, amount, big_blind),
            (None, Units::Whole) => text.formatter.number(amount.0),
            (None, Units::Cents) => {
                format!("{}{}{:02}", text.formatter.number(amount.0 / 100), self.point, amount.0 % 100)
            }
        }
    }

    /// To a tenth, rounded down so that it can always be afforded. A single chip is never shown as none.
    fn big_blinds(&self, text: Text, amount: Chips, big_blind: Chips) -> String {
        let tenths = (amount.0.saturating_mul(10) / big_blind.0).max(amount.0.min(1));
        match (text.formatter.number(tenths / 10), tenths % 10) {
            (whole, 0) => format!("{whole}\u{a0}BB"),
            (whole, tenth) => format!("{whole}{}{tenth}\u{a0}BB", self.point),
        }
    }

    pub fn abridged(&self, text: Text, amount: Chips, most_figures: u32) -> String {
        if let Some(big_blind) = text.big_blind.filter(|_| amount <= UNKNOWN_STACK / 2) {
            return match Chips(amount.0 / big_blind.0) {
                Chips(..100) => self.chips(text, amount),
                whole => format!(
                    "{}\u{a0}BB",
                    self.abridged(text.in_big_blinds(None).in_units(Units::Whole), whole, 3)
                ),
            };
        }
        let whole = if text.units == Units::Cents { amount.0 / 100 } else { amount.0 };
        let figures = 1 + whole.checked_ilog10().unwrap_or(0);
        if figures <= most_figures.max(3) || amount > UNKNOWN_STACK / 2 {
            return self.chips(text, amount);
        }
        let groups = (figures - 1) / 3;
        let (tenths, unit) = (whole / (1000_u64.pow(groups) / 10), self.thousands[groups as usize - 1]);
        if tenths < 100 {
            format!("{}{}{}{unit}", tenths / 10, self.point, tenths % 10)
        } else {
            format!("{}{unit}", tenths / 10)
        }
    }
}

/// Rounding never turns a slim chance into none, or a near certainty into one.
pub(super) fn percentage(share: f32) -> u32 {
    let rounded = (share * 100.0 + 0.5) as u32;
    if share > 0.0 && share < 0.99995 { rounded.clamp(1, 99) } else { rounded }
}
