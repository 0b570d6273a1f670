//! The daily tables. Each date has a save of its own, and then a result that is kept for good.

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use super::{StorageError, Store};
use crate::table::{GameId, Origin, origin_of_save, read_date, wire};

const FORMAT: u32 = 1;
/// A save is thirty times the size of a result, so a finished table keeps it for only this many days.
const DAYS_KEPT: i32 = 7;

#[derive(Serialize, Deserialize)]
struct ResultV1 {
    format: u32,
    /// What each seat won. The player's is the first.
    winnings: Vec<i64>,
}

/// The storage key of this date's table.
pub fn slot(game: GameId, date: NaiveDate) -> String {
    format!("{}:daily:{date}", game.slug())
}

fn result_key(game: GameId, date: NaiveDate) -> String {
    format!("{}:daily-result:{date}", game.slug())
}

/// Whether this date's table has been played to its end, so that playing it again counts for nothing.
pub fn is_finished(store: &dyn Store, game: GameId, date: NaiveDate) -> bool {
    store.read(&result_key(game, date)).is_some()
}

/// What each seat won on this date.
pub fn result(store: &dyn Store, game: GameId, date: NaiveDate) -> Option<Vec<i64>> {
    let result: ResultV1 = wire::read_versioned(&store.read(&result_key(game, date))?, FORMAT).ok()?;
    Some(result.winnings)
}

/// The dates that have a result, in no order.
pub fn finished_dates(store: &dyn Store, game: GameId) -> Vec<NaiveDate> {
    let prefix = format!("{}:daily-result:", game.slug());
    store.keys().iter().filter_map(|key| read_date(key.strip_prefix(&prefix)?)).collect()
}

/// Keeps a date's first result, and drops the saves of tables that were finished long ago.
pub fn add_result(
    store: &mut dyn Store,
    game: GameId,
    date: NaiveDate,
    winnings: Vec<i64>,
) -> Result<(), StorageError> {
    if is_finished(store, game, date) {
        return Ok(());
    }
    store.write(&result_key(game, date), &wire::write(&ResultV1 { format: FORMAT, winnings }))?;
    for old in finished_dates(store, game)
        .into_iter()
        .filter(|old| date.num_days_from_ce() - old.num_days_from_ce() > DAYS_KEPT)
    {
        store.remove(&slot(game, old));
        store.remove(&format!("{}:tab", slot(game, old)));
    }
    Ok(())
}

/// Release 0.1.0 kept one daily table for each game, whatever its date. This moves it to that date's key.
pub fn migrate(store: &mut dyn Store, game: GameId) -> Result<(), StorageError> {
    let old_key = format!("{}:daily", game.slug());
    let Some(save) = store.read(&old_key) else { return Ok(()) };
    match origin_of_save(&save) {
        Some(Origin::Daily(date)) if store.read(&slot(game, date)).is_none() => {
            store.write(&slot(game, date), &save)?
        }
        _ => super::set_aside::add(store, game, &save)?,
    }
    store.remove(&old_key);
    Ok(())
}
