//! Everything that is stored, as one file.

use super::archive::game_and_number;
use super::json::{self, quote};
use super::save::{damaged, read_versioned};
use super::{GameId, NotKept, SaveError, Store};
use crate::engine::Secret;

const FORMAT: u32 = 1;
const KIND: &str = "bayou-club-backup";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    entries: Vec<(String, String)>,
}

/// Which tab holds a table means nothing in another browser.
fn is_portable(key: &str) -> bool {
    !key.ends_with(":tab")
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

    pub fn write(&self) -> String {
        let entries =
            json::list(self.entries.iter().map(|(key, value)| format!("[{},{}]", quote(key), quote(value))));
        format!(
            r#"{{"kind":"{KIND}","format":{FORMAT},"sha256":"{}","entries":{entries}}}"#,
            checksum(&self.entries)
        )
    }

    pub fn read(text: &str) -> Result<Backup, SaveError> {
        if !text.contains(KIND) {
            return Err(SaveError::Foreign);
        }
        let json = read_versioned(text, FORMAT)?;
        let entries = json
            .texts("entries")?
            .as_chunks()
            .0
            .iter()
            .map(|&[key, value]| (key.into(), value.into()))
            .collect();
        let backup = Backup { entries };
        // A key that starts with `@` would land among another embed's.
        let is_ours = |(key, _): &(String, String)| is_portable(key) && !key.starts_with('@');
        if json.text("kind")? != KIND
            || json.text("sha256")? != checksum(&backup.entries)
            || !backup.entries.iter().all(is_ours)
        {
            return Err(damaged("it has been changed since it was exported"));
        }
        Ok(backup)
    }

    /// How many saved tables, past hands, games with statistics, and settings it holds.
    pub fn contents(&self) -> [usize; 4] {
        let kinds: [fn(&str) -> bool; 4] = [
            |key| {
                GameId::from_slug(key.split(':').next().unwrap_or_default()).is_some() && !key.contains(":s")
            },
            |key| game_and_number(key).is_some(),
            |key| key.ends_with(":stats"),
            |key| key.starts_with("setting:"),
        ];
        kinds.map(|is_kind| self.entries.iter().filter(|(key, _)| is_kind(key)).count())
    }

    /// Replaces all that is stored, or, if it cannot, nothing.
    pub fn restore(&self, store: &mut dyn Store) -> Result<(), NotKept> {
        let before = Backup::of(store);
        // What was there fitted a moment ago, and nothing else has run since.
        self.replace_all(store).or_else(|reason| before.replace_all(store).and(Err(reason)))
    }

    fn replace_all(&self, store: &mut dyn Store) -> Result<(), NotKept> {
        store.keys().iter().filter(|key| is_portable(key)).for_each(|key| store.remove(key));
        self.entries.iter().try_for_each(|(key, value)| store.write(key, value))
    }
}
