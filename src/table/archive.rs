//! The finished hands that are kept. Each has a key of its own, so a bad one spoils no other, and the
//! oldest can go first.

use std::collections::BinaryHeap;

use super::{GameId, NotKept, Store};

const HANDS_KEPT: usize = 200;

fn key(game: GameId, number: u64) -> String {
    format!("hand:{}:{number}", game.slug())
}

/// Hands are numbered across all the games, so that the oldest of all is known.
pub(super) fn game_and_number(key: &str) -> Option<(GameId, u64)> {
    let (game, number) = key.strip_prefix("hand:")?.split_once(':')?;
    Some((GameId::from_slug(game)?, number.parse().ok()?))
        .filter(|&(game, number)| self::key(game, number) == key)
}

/// The keys of this game's hands, newest first.
pub fn hands(store: &dyn Store, game: GameId) -> Vec<String> {
    let numbers =
        store.keys().into_iter().filter_map(|key| game_and_number(&key)).filter(|hand| hand.0 == game);
    let oldest_first = numbers.map(|(_, number)| number).collect::<BinaryHeap<u64>>().into_sorted_vec();
    oldest_first.into_iter().rev().map(|number| key(game, number)).collect()
}

pub fn add(store: &mut dyn Store, game: GameId, record: &str) -> Result<(), NotKept> {
    for old in hands(store, game).iter().skip(HANDS_KEPT - 1) {
        store.remove(old);
    }
    let latest = store.keys().iter().filter_map(|key| Some(game_and_number(key)?.1)).max();
    store.write(&key(game, latest.unwrap_or(0).saturating_add(1)), record)
}

/// Writes anything at all, and gives up the oldest hands if that is what it takes.
pub fn write_making_room(store: &mut dyn Store, key: &str, value: &str) -> Result<(), NotKept> {
    loop {
        let written = store.write(key, value);
        if written != Err(NotKept::Full) {
            return written;
        }
        let oldest = store.keys().iter().filter_map(|key| game_and_number(key)).min_by_key(|hand| hand.1);
        let (game, number) = oldest.ok_or(NotKept::Full)?;
        store.remove(&self::key(game, number));
    }
}
