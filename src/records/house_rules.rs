//! The sets of house rules that the player has named and kept. Each has a key of its own.

use super::{StorageError, Store};
use crate::table::{GameId, HouseRules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptRules {
    pub house: HouseRules,
    /// The number of seats. A set that was kept before seats were has none.
    pub players: Option<u8>,
}

impl KeptRules {
    /// What tells this set from the others in a list. The code alone would not, since two may differ only in seats.
    pub fn id(&self) -> String {
        format!("{} {}", self.house.code, self.house.name.as_deref().unwrap_or_default())
    }
}

fn prefix(game: GameId) -> String {
    format!("{}:house-rules:", game.slug())
}

/// The kept sets, in the order of their names.
pub fn all(store: &dyn Store, game: GameId) -> Vec<KeptRules> {
    let prefix = prefix(game);
    let read = |key: &String| {
        let name = key.strip_prefix(&prefix)?;
        let stored = store.read(key)?;
        let (code, players) = stored.split_once(' ').unwrap_or((&stored, ""));
        Some(KeptRules { house: HouseRules::new(code.into(), name), players: players.parse().ok() })
    };
    let mut keys = store.keys();
    keys.sort_unstable();
    keys.iter().filter_map(read).collect()
}

/// Keeps a set under this name, in place of any that has it already.
pub fn add(
    store: &mut dyn Store,
    game: GameId,
    name: &str,
    code: &str,
    players: u8,
) -> Result<(), StorageError> {
    store.write(&(prefix(game) + name), &format!("{code} {players}"))
}

pub fn remove(store: &mut dyn Store, game: GameId, name: &str) {
    store.remove(&(prefix(game) + name));
}
