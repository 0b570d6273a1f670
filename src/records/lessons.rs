//! Whether the player is new to a game, and so is offered its lesson.

use super::{Stats, StorageError, Store};
use crate::table::GameId;

fn key(game: GameId) -> String {
    format!("{}:lesson", game.slug())
}

/// Whether the player has finished neither the lesson nor a hand of this game.
pub fn is_newcomer(store: &dyn Store, game: GameId) -> bool {
    store.read(&key(game)).is_none() && store.read(&Stats::key(game)).is_none()
}

/// Whether the player has finished a hand of any game.
pub fn has_played(store: &dyn Store) -> bool {
    GameId::ALL.into_iter().any(|game| store.read(&Stats::key(game)).is_some())
}

pub fn mark_finished(store: &mut dyn Store, game: GameId) -> Result<(), StorageError> {
    store.write(&key(game), "finished")
}
