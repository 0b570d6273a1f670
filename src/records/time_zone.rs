//! Between instants and the player's own calendar.

use chrono::{NaiveDate, NaiveDateTime};

use crate::table::Timestamp;

/// Gives the milliseconds by which the clocks are ahead of UTC at an instant.
#[derive(Clone, Copy)]
pub struct TimeZone(pub fn(Timestamp) -> i64);

impl TimeZone {
    pub const UTC: TimeZone = TimeZone(|_| 0);

    /// The instant at which the clocks showed this time.
    pub fn instant(self, shown: NaiveDateTime) -> Timestamp {
        let millis = shown.and_utc().timestamp_millis().max(0) as u64;
        let back_from = |guess: Timestamp| Timestamp(millis.saturating_add_signed(-self.0(guess)));
        // The first guess may be on the other side of a change to summer time.
        back_from(back_from(Timestamp(millis)))
    }

    pub fn date(self, at: Timestamp) -> NaiveDate {
        Timestamp(at.0.saturating_add_signed(self.0(at))).date()
    }
}
