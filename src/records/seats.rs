//! The tables for friends that the player has been to, each with the token that gets their seat back.

use serde::{Deserialize, Serialize};

use super::{StorageError, Store};
use crate::table::friends::TableCode;
use crate::table::wire;

pub(super) const KEY: &str = "friends";
const FORMAT: u32 = 1;
const MOST_KEPT: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeldSeat {
    pub code: TableCode,
    pub token: String,
    /// The game's slug, once it is known.
    pub game: Option<String>,
    /// The table's name, once it is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct SeatsV1 {
    format: u32,
    seats: Vec<HeldSeat>,
}

/// The latest comes first.
pub fn all(store: &dyn Store) -> Vec<HeldSeat> {
    let stored = store.read(KEY).and_then(|text| wire::read_versioned::<SeatsV1>(&text, FORMAT).ok());
    stored.map(|stored| stored.seats).unwrap_or_default()
}

pub fn token_for(store: &dyn Store, code: &TableCode) -> Option<String> {
    all(store).into_iter().find(|seat| seat.code == *code).map(|seat| seat.token)
}

pub fn add(store: &mut dyn Store, seat: HeldSeat) -> Result<(), StorageError> {
    let code = seat.code.clone();
    replace(store, &code, Some(seat))
}

pub fn remove(store: &mut dyn Store, code: &TableCode) -> Result<(), StorageError> {
    replace(store, code, None)
}

pub fn remove_all(store: &mut dyn Store) {
    store.remove(KEY);
}

fn replace(store: &mut dyn Store, code: &TableCode, seat: Option<HeldSeat>) -> Result<(), StorageError> {
    let others = all(store).into_iter().filter(|other| other.code != *code);
    let seats = seat.into_iter().chain(others).take(MOST_KEPT).collect();
    store.write(KEY, &wire::write(&SeatsV1 { format: FORMAT, seats }))
}
