//! Numbers and dates, as the browser's `Intl` writes them.

use chrono::{NaiveDate, NaiveTime};
use js_sys::{Date, JSON, Number};

use super::site;
use crate::records::Language;
use crate::table::Timestamp;
use crate::text::{Catalogue, Formatter, Text};

static FORMATTERS: [Intl; Language::ALL.len()] = [Intl(Language::English), Intl(Language::French)];

/// The text of this catalogue's language, or with none of English, with the browser's formatting.
pub fn text(catalogue: Option<&'static Catalogue>) -> Text<'static> {
    let text =
        Text::new(catalogue, &FORMATTERS[catalogue.map_or(Language::English, Catalogue::language) as usize]);
    site::club_name().map_or(text, |name| text.for_club(name))
}

struct Intl(Language);

impl Intl {
    /// `options` are those of `Intl.DateTimeFormat`, as JSON.
    fn format(&self, millis: f64, options: &str) -> String {
        let options = JSON::parse(options).unwrap_or_default();
        Date::new(&millis.into()).to_locale_string(self.0.locale(), &options).into()
    }
}

impl Formatter for Intl {
    fn number(&self, number: u64) -> String {
        // Most figures are too short to be grouped, and the browser is slow to start its formatter.
        if number < 1000 {
            return number.to_string();
        }
        Number::from(number as f64).to_locale_string(self.0.locale()).into()
    }

    fn day(&self, at: Timestamp) -> String {
        self.format(at.0 as f64, r#"{"day":"numeric","month":"short"}"#)
    }

    fn date(&self, date: NaiveDate, with_year: bool) -> String {
        let midnight = date.and_time(NaiveTime::MIN).and_utc().timestamp_millis();
        let year = if with_year { r#","year":"numeric""# } else { "" };
        self.format(
            midnight as f64,
            &format!(r#"{{"day":"numeric","month":"short","timeZone":"UTC"{year}}}"#),
        )
    }

    fn time(&self, at: Timestamp) -> String {
        self.format(at.0 as f64, r#"{"hour":"2-digit","minute":"2-digit"}"#)
    }
}
