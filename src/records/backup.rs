//! Everything that is stored, as one file.

use std::collections::BTreeSet;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::inbox::game_and_number;
use super::library::{self, Change, is_page_key};
use super::{StorageError, Store, night, seats};
use crate::engine::yield_now;
use crate::table::{Damage, GameId, SaveError, wire};

/// Format 2 adds the library. What a host keeps has none, and stays at format 1.
const FORMAT: u32 = 2;
const KIND: &str = "bayou-club-backup";
/// A backup is read whole, so it must fit in the page's memory several times over.
pub const LARGEST_BACKUP: usize = 1_000_000_000;
/// Browsers keep at most 5 MiB of characters in `localStorage`. This leaves room for a backup's own punctuation.
pub const LARGEST_PROGRESS: usize = 7_000_000;
/// Ten years of both daily tables come to fewer entries than this.
const MOST_ENTRIES: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    entries: Vec<(String, String)>,
    /// The library's hands and the pages of its index, which has the coach's verdicts.
    library: Vec<(String, Vec<u8>)>,
}

#[derive(Serialize, Deserialize)]
struct BackupV2 {
    kind: String,
    format: u32,
    sha256: String,
    entries: Vec<(String, String)>,
    #[serde(default, skip_serializing)]
    library: Vec<(String, String)>,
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
#[derive(Default)]
struct Checksum(Sha256);

impl Checksum {
    fn of(entries: &[(String, String)]) -> Checksum {
        let mut checksum = Checksum::default();
        entries.iter().for_each(|(key, value)| checksum.add(key, value));
        checksum
    }

    fn add(&mut self, key: &str, value: &str) {
        [key, "\0", value, "\0"].into_iter().for_each(|part| self.0.update(part));
    }

    fn finish(self) -> String {
        hex::encode(self.0.finalize())
    }
}

fn is_hand_key(key: &str) -> bool {
    key.starts_with("hand:")
}

/// Writes a backup with a library, in parts, so that it is never in memory whole.
pub struct BackupWriter {
    checksum: Checksum,
    has_written: bool,
}

impl BackupWriter {
    /// The writer, and the start of the file.
    pub fn start(Backup { entries, .. }: &Backup) -> (BackupWriter, String) {
        let start =
            format!(r#"{{"kind":"{KIND}","format":{FORMAT},"entries":{},"library":["#, wire::write(entries));
        (BackupWriter { checksum: Checksum::of(entries), has_written: false }, start)
    }

    /// The part of the file for one of the database's entries, if that belongs in a backup.
    pub fn add(&mut self, key: &str, value: &[u8]) -> Option<String> {
        let value = match key {
            _ if is_hand_key(key) => String::from_utf8_lossy(value).into_owned(),
            _ => is_page_key(key).then(|| BASE64.encode(value))?,
        };
        self.checksum.add(key, &value);
        let comma = if std::mem::replace(&mut self.has_written, true) { "," } else { "" };
        Some(format!("{comma}\n{}", wire::write(&(key, value))))
    }

    pub fn finish(self) -> String {
        format!("\n],\"sha256\":\"{}\"}}\n", self.checksum.finish())
    }
}

impl Backup {
    pub fn of(store: &dyn Store) -> Backup {
        let keys = store.keys().into_iter().filter(|key| is_portable(key));
        let entries: Vec<(String, String)> =
            keys.filter_map(|key| store.read(&key).map(|value| (key, value))).collect();
        Backup { entries, library: Vec::new() }
    }

    /// A file gets passed around, and a seat's token would let its reader play at that table.
    pub fn without_seats(mut self) -> Backup {
        self.entries.retain(|(key, _)| key != seats::KEY);
        self
    }

    /// The text that a host keeps, which has no library.
    pub fn write(self) -> String {
        let sha256 = Checksum::of(&self.entries).finish();
        wire::write(&BackupV2 {
            kind: KIND.into(),
            format: 1,
            sha256,
            entries: self.entries,
            library: Vec::new(),
        })
    }

    pub async fn read(text: String) -> Result<Backup, SaveError> {
        if !text.contains(KIND) {
            return Err(SaveError::NotABackup);
        }
        let BackupV2 { kind, sha256, entries, library: written, .. } = wire::read_versioned(&text, FORMAT)?;
        drop(text);
        if entries.len() > MOST_ENTRIES {
            return Err(SaveError::TooLargeToStore);
        }
        let (mut checksum, mut library) = (Checksum::of(&entries), Vec::new());
        for (key, value) in written {
            checksum.add(&key, &value);
            let bytes = match &key {
                key if is_hand_key(key) => Some(value.into_bytes()),
                key => BASE64.decode(value).ok().filter(|_| is_page_key(key)),
            };
            library.push((key, bytes.ok_or(Damage::ChangedSinceExport)?));
            yield_now().await;
        }
        // A key that starts with `@` would land among another embed's.
        let is_ours = |(key, _): &(String, String)| is_portable(key) && !key.starts_with('@');
        if kind != KIND || sha256 != checksum.finish() || !entries.iter().all(is_ours) {
            return Err(Damage::ChangedSinceExport.into());
        }
        Ok(Backup { entries, library })
    }

    /// Whether it has hands that only a library can hold.
    pub fn has_library(&self) -> bool {
        !self.library.is_empty()
    }

    /// What must be done to a database for it to hold this backup's library and nothing else.
    pub fn take_library(&mut self) -> Vec<Change> {
        let entries =
            std::mem::take(&mut self.library).into_iter().map(|(key, value)| Change::Put(key, value));
        [Change::DeleteAll(String::new())].into_iter().chain(entries).collect()
    }

    /// What it holds, with a library that has these keys in place of its own.
    pub fn contents_with<'a>(&self, library: impl Iterator<Item = &'a String>) -> BackupContents {
        let mut hands: BTreeSet<String> = library.filter(|key| is_hand_key(key)).cloned().collect();
        // A hand may be in both places.
        let waiting = self.entries.iter().filter_map(|(key, text)| Some((game_and_number(key)?.0, text)));
        hands.extend(waiting.map(|(game, text)| library::Digest::of(text).key(game)));
        let count = |is_kind: fn(&str) -> bool| self.entries.iter().filter(|(key, _)| is_kind(key)).count();
        BackupContents {
            tables: count(|key| {
                let (game, side_table) = key.split_once(':').unwrap_or((key, ""));
                let kind = side_table.split(':').next().unwrap_or_default();
                GameId::from_slug(game).is_some()
                    && ["", "daily", "deal", "venue"].contains(&kind)
                    && night::slot_of(key).is_none()
            }),
            hands: hands.len(),
            games_with_statistics: count(|key| key.ends_with(":stats")),
            settings: count(|key| key.starts_with("setting:")),
        }
    }

    pub fn contents(&self) -> BackupContents {
        self.contents_with(self.library.iter().map(|entry| &entry.0))
    }

    /// Checks that [`restore`](Backup::restore) would find room, and leaves the store as it was.
    pub fn check_fit(&self, store: &mut dyn Store) -> Result<(), StorageError> {
        let before = Backup::of(store);
        self.restore(store).and_then(|()| before.replace_all(store))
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
