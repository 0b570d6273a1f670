//! Whether the player is new to a game, and so is offered its lesson.

use super::{Stats, StorageError, Store};
use crate::table::{Count, GameId};

fn key(game: GameId) -> String {
    format!("{}:lesson", game.slug())
}

/// Whether the player has finished neither the lesson nor a hand of this game.
pub fn is_newcomer(store: &dyn Store, game: GameId) -> bool {
    store.read(&key(game)).is_none() && store.read(&Stats::key(game)).is_none()
}

/// Whether the player has finished just one hand, in all the games together.
pub fn has_played_once(store: &dyn Store) -> bool {
    let played = |game| Some(Stats::read(&store.read(&Stats::key(game))?).ok()?.get(Count::PLAYED));
    GameId::ALL.into_iter().filter_map(played).sum::<i64>() == 1
}

pub fn mark_finished(store: &mut dyn Store, game: GameId) -> Result<(), StorageError> {
    store.write(&key(game), "finished")
}
