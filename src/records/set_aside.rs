//! Stored text that could not be opened. It is copied to a key of its own, so that nothing overwrites it.

use super::{StorageError, Store};
use crate::table::GameId;

fn key(game: GameId, number: usize) -> String {
    format!("{}:set-aside:{number}", game.slug())
}

pub fn add(store: &mut dyn Store, game: GameId, unreadable: &str) -> Result<(), StorageError> {
    let earlier = all(store, game);
    let number = earlier.iter().position(|text| text == unreadable).unwrap_or(earlier.len()) + 1;
    store.write(&key(game, number), unreadable)
}

/// All that has been set aside for this game, oldest first.
pub fn all(store: &dyn Store, game: GameId) -> Vec<String> {
    (1..).map_while(|number| store.read(&key(game, number))).collect()
}
