//! Where one table is saved, and which tab may write to it.

use super::storage::Storage;
use super::{entropy, host};
use crate::records::{Night, StorageError, Store, set_aside};
use crate::table::{GameId, Hosted, Update};

/// This value changes whenever a backup is imported. Like a claim, its key ends in `:tab`, and so is in no backup.
const IMPORT_KEY: &str = "import:tab";

/// Why a tab may no longer write to its table.
#[derive(Clone, Copy, PartialEq)]
pub enum Takeover {
    OtherTab,
    Backup,
}

/// Stops every table that is open, since its next move would write over the backup just imported.
pub fn stop_open_tables(storage: &mut Storage) {
    // If this cannot be stored, a tab still stops unless the backup has no table in its slot.
    let _ = storage.write(IMPORT_KEY, &token());
}

pub struct SaveSlot {
    storage: Storage,
    game: GameId,
    key: String,
    /// The claim, the save and the last import as this tab last left them. Any other value is another tab's doing.
    claim: Option<String>,
    save: Option<String>,
    import: Option<String>,
    /// Why the stored text must stay as it is: it could not be read, nor copied aside.
    frozen: Option<StorageError>,
}

impl SaveSlot {
    /// Takes the table from whichever tab had it. A frame does so only with its first move, since its host
    /// may be about to give it progress of its own.
    pub fn claim(mut storage: Storage, game: GameId, key: String) -> SaveSlot {
        if !host::is_framed() {
            write_claim(&mut storage, &key);
        }
        SaveSlot::open(storage, game, key)
    }

    fn open(storage: Storage, game: GameId, key: String) -> SaveSlot {
        let (claim, save) = (storage.browser.read(&claim_key(&key)), storage.browser.read(&key));
        let unreadable = save.clone().filter(|save| set_aside::all(&storage, game).contains(save));
        let import = storage.browser.read(IMPORT_KEY);
        let mut slot = SaveSlot { storage, game, key, claim, save, import, frozen: None };
        // Back from another game, play resumes from memory while the unreadable save is still in place.
        if let Some(unreadable) = unreadable {
            slot.set_aside(&unreadable);
        }
        slot
    }

    /// Takes the table back, as the other tab left it.
    pub fn reclaim(&self) -> SaveSlot {
        match self.takeover() {
            Some(Takeover::Backup) => self.storage.forget_all_unsaved(),
            _ => self.storage.forget_unsaved(&self.key),
        }
        write_claim(&mut self.storage.clone(), &self.key);
        SaveSlot::open(self.storage.clone(), self.game, self.key.clone())
    }

    pub fn read(&self) -> Option<String> {
        self.storage.read(&self.key)
    }

    pub fn takeover(&self) -> Option<Takeover> {
        // Cleared storage is nobody's claim.
        let has_changed = |key: &str, ours: &Option<String>| {
            self.storage.browser.read(key).is_some_and(|stored| Some(&stored) != ours.as_ref())
        };
        if has_changed(IMPORT_KEY, &self.import) {
            return Some(Takeover::Backup);
        }
        (has_changed(&claim_key(&self.key), &self.claim) || has_changed(&self.key, &self.save))
            .then_some(Takeover::OtherTab)
    }

    pub fn write(&mut self, save: String) -> Result<(), StorageError> {
        if let Some(reason) = self.frozen {
            self.storage.hold_in_memory(&self.key, &save);
            return Err(reason);
        }
        self.storage.write(&self.key, &save)?;
        self.save = Some(save);
        Ok(())
    }

    /// Keeps the hands of a table that ends, for its result.
    pub fn keep_night<G: Hosted>(&mut self, update: &Update<G>) -> Result<(), StorageError> {
        Night::follow(&mut self.storage, &self.key, update)
    }

    /// Copies an unreadable save aside, so that a fresh table cannot overwrite it.
    pub fn set_aside(&mut self, unreadable: &str) {
        self.frozen = set_aside::add(&mut self.storage, self.game, unreadable).err();
    }
}

fn write_claim(storage: &mut Storage, key: &str) {
    // A claim that cannot be stored loses nothing: the other tab still stops at our first save.
    let _ = storage.write(&claim_key(key), &token());
}

fn token() -> String {
    entropy().to_hex()[..16].into()
}

fn claim_key(key: &str) -> String {
    format!("{key}:tab")
}
