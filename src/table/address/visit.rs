use super::GameId;
use crate::table::link;

/// A table that is played beside the player's own, and leaves it as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Visit {
    /// One hand, as a link describes it.
    Deal(String),
    /// The table for a date such as `2026-12-25`, or for `today`, which the page must put a date to.
    Daily(String),
}

impl Visit {
    /// Its option's name in addresses and storage keys.
    pub fn slug(&self) -> &'static str {
        if matches!(self, Visit::Deal(_)) { "deal" } else { "daily" }
    }

    pub(super) fn read(game: GameId, name: &str, value: &str) -> Result<Visit, String> {
        match name {
            "deal" => link::check(game, value)
                .map(|()| Visit::Deal(value.into()))
                .map_err(|why| format!("That deal cannot be opened. {why}")),
            _ if game == GameId::War => Err("War has no daily table.".into()),
            _ if value.is_empty() || value == "today" => Ok(Visit::Daily("today".into())),
            _ if is_date(value) => Ok(Visit::Daily(value.into())),
            _ => Err("“daily” must be today, or a date as YYYY-MM-DD.".into()),
        }
    }
}

fn is_date(text: &str) -> bool {
    let parts: Vec<(usize, u32)> =
        text.split('-').map(|part| (part.len(), part.parse().unwrap_or(0))).collect();
    let [(4, year @ 1..), (2, month @ 1..=12), (2, day)] = parts[..] else { return false };
    let leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    let days = [31, 28 + u32::from(leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month as usize - 1];
    !text.contains('+') && (1..=days).contains(&day)
}
