//! What a host last chose for each game in the form that opens a table for friends.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{StorageError, Store};
use crate::table::friends::Setup;
use crate::table::{GameId, Hosted, Origin, Save, TableOptions, Timestamp, wire};

const FORMAT: u32 = 1;

/// A setup that can no longer be read is only forgotten, so it is stored as it is sent.
#[derive(Serialize, Deserialize)]
struct ChoicesV1 {
    format: u32,
    setup: Value,
    /// The player's own table as it then was: its settings, and the time of its last move.
    own_table: Value,
}

fn key(game: GameId) -> String {
    format!("setting:friends:{}", game.slug())
}

fn own_table<G: Hosted>(store: &dyn Store) -> Option<(G::Settings, Option<Timestamp>)> {
    let save = Save::<G>::read(&store.read(&Origin::OwnTable.slot(G::ID))?).ok()?;
    let last_move = save.inputs.last().map(|&(_, at)| at);
    Some((save.into_game()?.settings_of(), last_move))
}

/// A table's setup as the form shows it, with the last choices for a tournament if it is a cash game, and the reverse.
pub fn as_shown<G: Hosted>(store: &dyn Store, setup: &Value) -> Option<Setup<G>> {
    let earlier = first_setup::<G>(store, &TableOptions::default());
    Some(Setup::read(setup).ok()?.with_unused_terms_of(earlier))
}

pub fn remember<G: Hosted>(store: &mut dyn Store, setup: Value) -> Result<(), StorageError> {
    let own_table = serde_json::json!(own_table::<G>(store));
    store.write(&key(G::ID), &wire::write(&ChoicesV1 { format: FORMAT, setup, own_table }))
}

/// The last choices, under the rules that the address names or else that the player has played by since.
pub fn first_setup<G: Hosted>(store: &dyn Store, options: &TableOptions) -> Setup<G> {
    let last = store.read(&key(G::ID)).and_then(|text| wire::read_versioned::<ChoicesV1>(&text, FORMAT).ok());
    let is_new = |own: &_| last.as_ref().is_none_or(|last| last.own_table != serde_json::json!(own));
    let played = own_table::<G>(store).filter(is_new).map(|(settings, _)| settings);
    let named = (*options != TableOptions::default()).then(|| G::settings(options));
    let setup = last
        .and_then(|last| Setup::read(&last.setup).ok())
        .unwrap_or_else(|| Setup::usual(G::settings(options)));
    Setup { settings: named.or(played).unwrap_or(setup.settings), ..setup }
}
