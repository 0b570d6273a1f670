//! What the front room says.

use chrono::{NaiveDate, Weekday};

use crate::records::LeftOff;
use crate::table::{GameId, Origin};

#[derive(Clone, Copy)]
pub enum FrontRoomText {
    Welcome,
    Tables,
    About(GameId),
    /// Where the player's own table stands, if it has been played at.
    LeftOff(GameId, Option<LeftOff>),
    SitDown,
    BackToTheTable,
    /// A table beside the player's own that they have not finished.
    Unfinished(Origin),
    DailyTables,
    DailyExplained,
    NotPlayed,
    UnderWay {
        hand: u32,
    },
    Play,
    GoOn,
    SeeResult,
    Calendar,
    Month(NaiveDate),
    Weekday(Weekday),
    EarlierMonth,
    LaterMonth,
    /// A day of the calendar, with how many of its tables have been played.
    Day(NaiveDate, usize),
    Today,
    Statistics,
}
