//! Which of the names in imported hands are the player's own.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};

use super::{Catalogue, Entry};
use crate::engine::Seat;
use crate::records::{StorageError, Store};
use crate::table::{GameId, wire};

const FORMAT: u32 = 1;
/// Some sites make up new names at each table, so only this many of the latest hands are searched for regulars.
const RECENT_HANDS: usize = 5000;

/// The player's answer for each name that they have given one for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Names(BTreeMap<String, bool>);

#[derive(Serialize, Deserialize)]
struct NamesV1 {
    format: u32,
    names: BTreeMap<String, bool>,
}

fn key(game: GameId) -> String {
    format!("{}:names", game.slug())
}

impl Names {
    pub fn read(store: &dyn Store, game: GameId) -> Names {
        let stored =
            store.read(&key(game)).and_then(|text| wire::read_versioned::<NamesV1>(&text, FORMAT).ok());
        Names(stored.map(|stored| stored.names).unwrap_or_default())
    }

    pub fn set(store: &mut dyn Store, game: GameId, name: &str, is_mine: bool) -> Result<(), StorageError> {
        let Names(mut names) = Names::read(store, game);
        names.insert(name.into(), is_mine);
        store.write(&key(game), &wire::write(&NamesV1 { format: FORMAT, names }))
    }

    /// Whether this can be somebody's name. `p3` is only what an unnamed player is called, and differs from hand to hand.
    pub fn is_real(name: &str) -> bool {
        name.strip_prefix('p').is_none_or(|number| number.parse::<u8>().is_err())
    }

    pub fn answer(&self, name: &str) -> Option<bool> {
        self.0.get(name).copied().filter(|_| Names::is_real(name))
    }

    /// The player's seat in an imported hand. A history is taken for theirs until they say otherwise.
    pub fn seat_in(&self, entry: &Entry) -> Option<Seat> {
        let first_owner =
            entry.summaries.first().map(|first| first.seat).filter(|&seat| entry.is_owner(seat));
        if self.0.is_empty() {
            return first_owner;
        }
        let claim = |(seat, name): (Seat, &str)| match (entry.is_owner(seat), self.answer(name)) {
            (true, Some(true)) => Some((0, seat)),
            (true, None) => Some((if Some(seat) == first_owner { 1 } else { 2 }, seat)),
            // This comes last, since a stranger at one site may have the name that the player has at another.
            (false, Some(true)) => Some((3, seat)),
            _ => None,
        };
        entry.players().filter_map(claim).min().map(|(_, seat)| seat)
    }
}

/// Someone who appears in imported hands.
#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub name: String,
    /// Whether any of the histories is theirs.
    pub is_owner: bool,
}

/// The players whose names have this text in them: the histories' owners first, and then the most often seen.
pub fn players(catalogue: &Catalogue, containing: &str, most: usize) -> Vec<Player> {
    let (mut seen, wanted) = (HashMap::<&str, (bool, usize)>::new(), containing.trim().to_lowercase());
    let imported = catalogue.entries().rev().filter(|(group, _)| group.import.is_some());
    for (age, (_, entry)) in imported.enumerate() {
        let is_wanted = |&(seat, name): &(Seat, &str)| match wanted.is_empty() {
            true => age < RECENT_HANDS || entry.is_owner(seat),
            false => name.to_lowercase().contains(&wanted),
        };
        for (seat, name) in entry.players().filter(is_wanted) {
            let (is_owner, hands) = seen.entry(name).or_default();
            (*is_owner, *hands) = (*is_owner || entry.is_owner(seat), *hands + 1);
        }
    }
    let mut found: Vec<_> = seen.into_iter().map(|(name, rank)| (Reverse(rank), name)).collect();
    found.sort_unstable();
    found
        .into_iter()
        .take(most)
        .map(|(Reverse((is_owner, _)), name)| Player { name: name.into(), is_owner })
        .collect()
}
