//! Everything that is stored, as one file.

use serde::{Deserialize, Serialize};

use super::archive::game_and_number;
use super::{StorageError, Store, night, seats};
use crate::engine::Secret;
use crate::table::{Damage, GameId, SaveError, wire};

const FORMAT: u32 = 1;
const KIND: &str = "bayou-club-backup";
/// Browsers store at most 5 MiB of characters for a site. This leaves room for a backup's own punctuation.
pub const LARGEST_BACKUP: usize = 7_000_000;
/// Ten years of both daily tables come to fewer entries than this.
const MOST_ENTRIES: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    entries: Vec<(String, String)>,
}

#[derive(Serialize, Deserialize)]
struct BackupV1 {
    kind: String,
    format: u32,
    sha256: String,
    entries: Vec<(String, String)>,
}

/// How many of each kind of thing a backup holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BackupContents {
    pub tables: usize,
    pub hands: usize,
    pub games_with_statistics: usize,
    pub settings: usize,
}

/// Which tab holds a table means nothing in another browser.
fn is_portable(key: &str) -> bool {
    !key.ends_with(":tab")
}

fn clear(store: &mut dyn Store) {
    store.keys().iter().filter(|key| is_portable(key)).for_each(|key| store.remove(key));
}

/// Entries are copied as they are, so this is what tells that they arrived whole.
fn checksum(entries: &[(String, String)]) -> String {
    let parts = entries.iter().flat_map(|(key, value)| [key.as_bytes(), b"\0", value.as_bytes(), b"\0"]);
    Secret::hash(&parts.collect::<Vec<_>>()).to_hex()
}

impl Backup {
    pub fn of(store: &dyn Store) -> Backup {
        let keys = store.keys().into_iter().filter(|key| is_portable(key));
        let entries: Vec<(String, String)> =
            keys.filter_map(|key| store.read(&key).map(|value| (key, value))).collect();
        Backup { entries }
    }

    /// A file gets passed around, and a seat's token would let its reader play at that table.
    pub fn without_seats(mut self) -> Backup {
        self.entries.retain(|(key, _)| key != seats::KEY);
        self
    }

    pub fn write(self) -> String {
        let sha256 = checksum(&self.entries);
        wire::write(&BackupV1 { kind: KIND.into(), format: FORMAT, sha256, entries: self.entries })
    }

    pub fn read(text: &str) -> Result<Backup, SaveError> {
        if !text.contains(KIND) {
            return Err(SaveError::NotABackup);
        }
        let BackupV1 { kind, sha256, entries, .. } = wire::read_versioned(text, FORMAT)?;
        if entries.len() > MOST_ENTRIES {
            return Err(SaveError::TooLargeToStore);
        }
        // A key that starts with `@` would land among another embed's.
        let is_ours = |(key, _): &(String, String)| is_portable(key) && !key.starts_with('@');
        if kind != KIND || sha256 != checksum(&entries) || !entries.iter().all(is_ours) {
            return Err(Damage::ChangedSinceExport.into());
        }
        Ok(Backup { entries })
    }

    pub fn contents(&self) -> BackupContents {
        let count = |is_kind: fn(&str) -> bool| self.entries.iter().filter(|(key, _)| is_kind(key)).count();
        BackupContents {
            tables: count(|key| {
                let (game, side_table) = key.split_once(':').unwrap_or((key, ""));
                let kind = side_table.split(':').next().unwrap_or_default();
                GameId::from_slug(game).is_some()
                    && ["", "daily", "deal", "venue"].contains(&kind)
                    && night::slot_of(key).is_none()
            }),
            hands: count(|key| game_and_number(key).is_some()),
            games_with_statistics: count(|key| key.ends_with(":stats")),
            settings: count(|key| key.starts_with("setting:")),
        }
    }

    /// Replaces all that is stored, or, if it cannot, nothing. Seats at friends' tables are kept.
    pub fn restore(&self, store: &mut dyn Store) -> Result<(), StorageError> {
        let (before, held) = (Backup::of(store), seats::all(store));
        let restored = self
            .replace_all(store)
            .and_then(|()| held.into_iter().rev().try_for_each(|seat| seats::add(store, seat)));
        // What was there fitted a moment ago, and nothing else has run since.
        restored.or_else(|reason| before.replace_all(store).and(Err(reason)))
    }

    fn replace_all(&self, store: &mut dyn Store) -> Result<(), StorageError> {
        clear(store);
        self.entries.iter().try_for_each(|(key, value)| store.write(key, value))
    }
}
