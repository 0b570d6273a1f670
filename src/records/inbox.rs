//! Where a finished hand is written at once, to wait for the [library](super::library) to take it in.
//!
//! The hands that earlier releases stored are under the same keys, and so move over in the same way. Where
//! there is no library, the latest hands stay here.

use super::{StorageError, Store};
use crate::table::GameId;

/// How many hands of each game stay here, where there is no library.
pub const HANDS_KEPT: usize = 200;

fn key(game: GameId, number: u64) -> String {
    format!("hand:{}:{number}", game.slug())
}

/// Hands are numbered across all the games, so that the oldest of all is known.
pub(super) fn game_and_number(key: &str) -> Option<(GameId, u64)> {
    let (game, number) = key.strip_prefix("hand:")?.split_once(':')?;
    Some((GameId::from_slug(game)?, number.parse().ok()?))
        .filter(|&(game, number)| self::key(game, number) == key)
}

/// The keys of this game's hands, oldest first.
pub fn hands(store: &dyn Store, game: GameId) -> Vec<String> {
    let keys = store.keys();
    let numbers = keys.iter().filter_map(|key| game_and_number(key)).filter(|hand| hand.0 == game);
    let mut numbers: Vec<u64> = numbers.map(|(_, number)| number).collect();
    numbers.sort_unstable();
    numbers.into_iter().map(|number| key(game, number)).collect()
}

pub fn add(store: &mut dyn Store, game: GameId, record: &str) -> Result<(), StorageError> {
    let latest = store.keys().iter().filter_map(|key| Some(game_and_number(key)?.1)).max();
    store.write(&key(game, latest.unwrap_or(0).saturating_add(1)), record)
}

/// Lets go of all but the latest hands.
pub fn trim(store: &mut dyn Store, game: GameId) {
    hands(store, game).iter().rev().skip(HANDS_KEPT).for_each(|old| store.remove(old));
}

fn signal_key(game: GameId) -> String {
    format!("{}:library", game.slug())
}

/// Notes how many hands the library has. Other tabs hear of the change, and later visits know to open it.
pub fn signal(store: &mut dyn Store, game: GameId, hands: usize) {
    let (key, count) = (signal_key(game), hands.to_string());
    if hands == 0 {
        store.remove(&key);
    } else if store.read(&key).as_ref() != Some(&count) {
        // Without it the library is opened only with History, which loses nothing.
        let _ = store.write(&key, &count);
    }
}

pub fn is_signalled(store: &dyn Store, game: GameId) -> bool {
    store.read(&signal_key(game)).is_some()
}

/// Whether any hand of this game is kept, here or in the library.
pub fn has_any(store: &dyn Store, game: GameId) -> bool {
    is_signalled(store, game)
        || store.keys().iter().any(|key| game_and_number(key).is_some_and(|hand| hand.0 == game))
}

const PRACTICE: &str = r#"{"is_practice":true,"#;

/// Marks a hand whose cards its player had seen before, so that it counts in no figures.
pub fn as_practice(record: &str) -> String {
    [PRACTICE, record.trim_start_matches('{')].concat()
}

pub(super) fn is_practice(record: &str) -> bool {
    record.starts_with(PRACTICE)
}

/// For where there is no library: writes anything at all, and gives up the oldest hands if that is what it
/// takes. If even that is not enough, they stay.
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
