//! What the front room says.

use chrono::{Datelike, NaiveDate, Weekday};

use super::{GameText, Phrase, figures};
use crate::records::LeftOff;
use crate::table::GameId;

pub fn about(game: GameId) -> Phrase {
    with_game!(game, G => G::about())
}

/// Where the player's own table stands, if it has been played at.
pub fn left_off(game: GameId, left_off: Option<LeftOff>) -> Phrase {
    match left_off {
        None => msg!(front_room::fresh_table),
        Some(left_off) if left_off.is_over => msg!(front_room::game_over),
        Some(left_off) => with_game!(game, G => G::left_off(left_off)),
    }
}

pub fn month(date: NaiveDate) -> Phrase {
    msg!(front_room::month, month = date.month(), year = date.year())
}

pub fn weekday(day: Weekday) -> Phrase {
    msg!(front_room::weekday, day = day.number_from_monday())
}

/// A day of the calendar, with how many of its tables have been `played`.
pub fn day(date: NaiveDate, played: usize) -> Phrase {
    msg!(front_room::day, date = figures::date(date), played)
}
