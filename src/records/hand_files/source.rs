//! Where and when a recorded hand was played, and for what.

use chrono::{NaiveDate, NaiveTime};
use serde::{Deserialize, Serialize};

use crate::engine::Chips;
use crate::records::TimeZone;
use crate::table::Timestamp;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Source {
    /// The site, or a PHH hand's venue or event.
    pub place: Option<String>,
    /// What its site knows the hand by. No other hand has the same.
    pub id: Option<String>,
    /// Its number at the site or the table.
    pub number: Option<i64>,
    pub date: Option<NaiveDate>,
    pub time: Option<NaiveTime>,
    /// Whether the date and the time are in UTC. If not, they are taken to be the player's own.
    pub is_utc: bool,
    pub money: Money,
    /// The table's small blind and big blind, although a short stack may have posted less.
    pub blinds: [Chips; 2],
}

/// What a hand's amounts count.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Money {
    /// The club's own play money.
    Club,
    /// Play money, or chips whose worth the record does not give.
    #[default]
    Chips,
    TournamentChips,
    /// A currency, by its sign if it has a well-known one, or else by its code.
    Currency(String),
}

const SIGNS: [(&str, char); 5] = [("USD", '$'), ("EUR", '€'), ("GBP", '£'), ("JPY", '¥'), ("INR", '₹')];

impl Money {
    /// The money with this ISO 4217 code.
    pub(super) fn of_code(code: &str) -> Option<Money> {
        let is_code = code.len() == 3 && code.bytes().all(|letter| letter.is_ascii_uppercase());
        let sign = SIGNS.iter().find(|sign| sign.0 == code).map(|sign| sign.1.to_string());
        is_code.then(|| Money::Currency(sign.unwrap_or_else(|| code.into())))
    }

    /// The money of stakes such as `$1/$2 CAD`. A code goes before a sign, which several currencies share.
    pub(super) fn of_stakes(stakes: &str) -> Money {
        let sign =
            || SIGNS.iter().find(|sign| stakes.contains(sign.1)).map(|sign| Money::Currency(sign.1.into()));
        stakes.rsplit(' ').next().and_then(Money::of_code).or_else(sign).unwrap_or_default()
    }

    /// The ISO 4217 code that [`Money::of_code`] takes for this currency.
    pub(super) fn code(&self) -> Option<&str> {
        let Money::Currency(name) = self else { return None };
        Some(SIGNS.iter().find(|sign| name.starts_with(sign.1)).map_or(name, |sign| sign.0))
    }
}

impl Source {
    /// Takes the first date in this text, such as `2026/03/01` or `2026-03-01`, and the time that follows it.
    pub(super) fn read_time(&mut self, text: &str) {
        let words = text.split(|letter: char| !letter.is_ascii_digit() && !"/-:".contains(letter));
        let mut words = words.filter(|word| !word.is_empty());
        self.date = words.find_map(|word| match word.split(['/', '-']).collect::<Vec<_>>()[..] {
            [year, month, day] if year.len() == 4 => {
                NaiveDate::from_ymd_opt(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
            }
            _ => None,
        });
        self.time = words.next().and_then(|word| match word.split(':').collect::<Vec<_>>()[..] {
            [hour, minute, second] => {
                NaiveTime::from_hms_opt(hour.parse().ok()?, minute.parse().ok()?, second.parse().ok()?)
            }
            _ => None,
        });
    }

    /// When the hand was played. One that has only a date is put at its noon.
    pub fn instant(&self, zone: TimeZone) -> Option<Timestamp> {
        let zone = if self.is_utc && self.time.is_some() { TimeZone::UTC } else { zone };
        Some(zone.instant(self.date?.and_time(self.time.or(NaiveTime::from_hms_opt(12, 0, 0))?)))
    }
}
