//! The finished hands that are kept. Each has a key of its own, so a bad one spoils no other, and the
//! oldest can go first.

use super::{StorageError, Store};
use crate::table::GameId;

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
    hands_among(&store.keys(), game)
}

fn hands_among(keys: &[String], game: GameId) -> Vec<String> {
    let numbers = keys.iter().filter_map(|key| game_and_number(key)).filter(|hand| hand.0 == game);
    let mut oldest_first: Vec<u64> = numbers.map(|(_, number)| number).collect();
    oldest_first.sort_unstable();
    oldest_first.into_iter().rev().map(|number| key(game, number)).collect()
}

pub fn add(store: &mut dyn Store, game: GameId, record: &str) -> Result<(), StorageError> {
    let keys = store.keys();
    for old in hands_among(&keys, game).iter().skip(HANDS_KEPT - 1) {
        store.remove(old);
    }
    let latest = keys.iter().filter_map(|key| Some(game_and_number(key)?.1)).max();
    store.write(&key(game, latest.unwrap_or(0).saturating_add(1)), record)
}

/// Writes anything at all, and gives up the oldest hands if that is what it takes. If even that is not
/// enough, they stay.
pub fn write_making_room(store: &mut dyn Store, key: &str, value: &str) -> Result<(), StorageError> {
    let mut given_up = Vec::new();
    loop {
        let written = store.write(key, value);
        if written != Err(StorageError::Full) {
            return written;
        }
        // A key may have another embed's namespace before it: their hands yield too, after this one's.
        let age = |key: &String| {
            let own = key
                .strip_prefix('@')
                .and_then(|key| key.split_once(':'))
                .map_or(key.as_str(), |(_, own)| own);
            Some((own.len() != key.len(), game_and_number(own)?.1))
        };
        let Some((_, oldest)) = store
            .keys_of_every_embed()
            .into_iter()
            .filter_map(|key| Some((age(&key)?, key)))
            .min_by_key(|hand| hand.0)
        else {
            return given_up
                .iter()
                .try_for_each(|(key, hand): &(String, String)| store.write(key, hand))
                .and(written);
        };
        let hand = store.read(&oldest).unwrap_or_default();
        store.remove(&oldest);
        given_up.push((oldest, hand));
    }
}
