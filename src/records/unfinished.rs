//! The side table that was left unfinished at each game, so that coming back to the game comes back to it.

use chrono::NaiveDate;

use super::{StorageError, Store};
use crate::table::{GameId, SideTable, TableOptions};

fn key(game: GameId) -> String {
    format!("{}:unfinished", game.slug())
}

pub fn get(store: &dyn Store, game: GameId) -> Option<SideTable> {
    TableOptions::from_query(game, &store.read(&key(game))?, NaiveDate::MAX).0.side_table
}

pub fn set(store: &mut dyn Store, game: GameId, side_table: Option<SideTable>) -> Result<(), StorageError> {
    if side_table.is_none() {
        store.remove(&key(game));
        return Ok(());
    }
    store.write(&key(game), &TableOptions::beside(side_table).to_query())
}
