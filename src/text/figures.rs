//! Numbers and dates.

use chrono::{DateTime, Datelike, NaiveDate, Timelike};

use super::{GameText, Phrase, Text};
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

/// A bare figure, in the table's units.
impl From<Chips> for Phrase {
    fn from(amount: Chips) -> Phrase {
        Phrase::deferred(move |text| figure(text, amount))
    }
}

fn figure(text: Text, amount: Chips) -> Phrase {
    match (text.big_blind, text.units) {
        _ if amount > UNKNOWN_STACK / 2 => "?".into(),
        // It is rounded down, so that it can always be afforded. A single chip is never shown as none.
        (Some(big_blind), _) => {
            big_blinds(tenths((amount.0.saturating_mul(10) / big_blind.0).max(amount.0.min(1))))
        }
        (None, Units::Whole) => grouped(amount.0),
        (None, Units::Cents) => decimal(amount.0 / 100, format!("{:02}", amount.0 % 100)),
    }
}

/// An amount for a tight place. With more whole figures than `most_figures` it is rounded down, as in "123k".
pub fn abridged(amount: Chips, most_figures: u32) -> Phrase {
    Phrase::deferred(move |text| {
        let (whole, most_figures) = match (text.big_blind, text.units) {
            (Some(big_blind), _) => (amount.0 / big_blind.0, 3),
            (None, Units::Whole) => (amount.0, most_figures.max(3)),
            (None, Units::Cents) => (amount.0 / 100, most_figures.max(3)),
        };
        let figures = 1 + whole.checked_ilog10().unwrap_or(0);
        let short = match figures <= most_figures {
            _ if amount > UNKNOWN_STACK / 2 => return figure(text, amount),
            true if text.big_blind.is_none() || whole < 100 => return figure(text, amount),
            true => grouped(whole),
            false => in_thousands(whole, (figures - 1) / 3),
        };
        if text.big_blind.is_some() { big_blinds(short) } else { short }
    })
}

/// `power` is 1 for thousands, 2 for millions, and so on.
fn in_thousands(number: u64, power: u32) -> Phrase {
    let tenths = number / (1000_u64.pow(power) / 10);
    let figure = if tenths < 100 { decimal(tenths / 10, tenths % 10) } else { (tenths / 10).into() };
    msg!(common::abridged, figure, power)
}

/// Keeps a phrase's amounts in chips, although the player counts in big blinds.
pub fn in_chips(phrase: impl Into<Phrase>) -> Phrase {
    let phrase = phrase.into();
    Phrase::deferred(move |text| text.in_big_blinds(None).render(&phrase, None).into())
}

pub(super) fn big_blinds(figure: Phrase) -> Phrase {
    msg!(common::big_blinds, figure)
}

/// A whole number, with its thousands grouped.
pub fn grouped(number: u64) -> Phrase {
    Phrase::deferred(move |text| text.formatter.number(number).into())
}

pub(super) fn decimal(whole: u64, fraction: impl Into<Phrase>) -> Phrase {
    msg!(common::decimal, whole = grouped(whole), fraction = fraction.into())
}

/// So many tenths, with no decimal if they make a whole number.
pub(super) fn tenths(tenths: u64) -> Phrase {
    if tenths.is_multiple_of(10) { grouped(tenths / 10) } else { decimal(tenths / 10, tenths % 10) }
}

/// Puts "+" or "−" before the size of a result that is not nought.
pub fn signed(sign: i64, size: impl Into<Phrase>) -> Phrase {
    Phrase::joined("", [["−", "", "+"][(sign.signum() + 1) as usize].into(), size.into()])
}

/// The size of a result in this game's unit, such as "$35" or "120".
pub fn amount(game: GameId, size: u64) -> Phrase {
    with_game!(game, G => G::amount(in_chips(Chips(size))))
}

/// A win or a loss in this game's unit, such as "+$35" or "−120".
pub fn net(game: GameId, net: i64) -> Phrase {
    signed(net, amount(game, net.unsigned_abs()))
}

pub fn percent(share: f32) -> Phrase {
    msg!(common::percent, figure = percentage(share))
}

/// Rounding never turns a slim chance into none, or a near certainty into one.
pub(super) fn percentage(share: f32) -> u32 {
    let rounded = (share * 100.0 + 0.5) as u32;
    if share > 0.0 && share < 0.99995 { rounded.clamp(1, 99) } else { rounded }
}

pub fn date(date: NaiveDate) -> Phrase {
    Phrase::deferred(move |text| text.formatter.date(date, true).into())
}

pub(super) fn date_without_year(date: NaiveDate) -> Phrase {
    Phrase::deferred(move |text| text.formatter.date(date, false).into())
}

pub fn day(at: Timestamp) -> Phrase {
    Phrase::deferred(move |text| text.formatter.day(at).into())
}

pub fn time(at: Timestamp) -> Phrase {
    Phrase::deferred(move |text| text.formatter.time(at).into())
}
