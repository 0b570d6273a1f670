//! The sets of house rules that the player has named and kept. Each has a key of its own.

use super::{StorageError, Store};
use crate::table::{GameId, HouseRules};

fn prefix(game: GameId) -> String {
    format!("{}:house-rules:", game.slug())
}

/// The kept sets, in the order of their names.
pub fn all(store: &dyn Store, game: GameId) -> Vec<HouseRules> {
    let prefix = prefix(game);
    let read = |key: &String| {
        let name = key.strip_prefix(&prefix)?;
        Some(HouseRules::new(store.read(key)?, name))
    };
    let mut keys = store.keys();
    keys.sort_unstable();
    keys.iter().filter_map(read).collect()
}

/// Keeps a set under this name, in place of any that has it already.
pub fn add(store: &mut dyn Store, game: GameId, name: &str, code: &str) -> Result<(), StorageError> {
    store.write(&(prefix(game) + name), code)
}

pub fn remove(store: &mut dyn Store, game: GameId, name: &str) {
    store.remove(&(prefix(game) + name));
}
