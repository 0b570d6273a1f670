//! The one database that every game's library is in, and the backup of it.

use std::rc::Rc;

use leptos::prelude::*;

use crate::platform::database::BrowserDatabase;
use crate::platform::files::Download;
use crate::platform::{clock, site};
use crate::records::library::Database;
use crate::records::{Backup, BackupContents, BackupWriter, StorageError, inbox};
use crate::table::GameId;
use crate::ui::state::{ClubStorage, use_lasting};

/// How many entries go into a backup before the browser gets a turn.
const ENTRIES_A_STEP: usize = 50;

#[derive(Clone, Copy)]
pub struct ClubDatabase {
    storage: ClubStorage,
    /// The database in use, and the epoch of the storage that it goes with.
    open: StoredValue<Option<(u32, Rc<BrowserDatabase>)>, LocalStorage>,
    has_warned: StoredValue<bool>,
}

pub fn use_database() -> ClubDatabase {
    use_lasting(|| ClubDatabase {
        storage: expect_context(),
        open: StoredValue::new_local(None),
        has_warned: StoredValue::new(false),
    })
}

impl ClubDatabase {
    pub fn get(self) -> Rc<BrowserDatabase> {
        let (epoch, mut open) = (untrack(|| self.storage.epoch()), self.open.write_value());
        open.take_if(|open| open.0 != epoch);
        open.get_or_insert_with(|| (epoch, Rc::new(BrowserDatabase::beside(&self.storage.get().browser))))
            .1
            .clone()
    }

    /// Notes that the player is being told of a lack of room, and says whether that is for the first time.
    pub(super) fn is_first_warning(self) -> bool {
        !std::mem::replace(&mut self.has_warned.write_value(), true)
    }

    /// What a backup would hold.
    pub async fn contents(self) -> BackupContents {
        let stored = Backup::of(&self.storage.get());
        stored.contents_with(self.get().keys(String::new()).await.unwrap_or_default().iter())
    }

    /// Offers a backup, or tells the player that none could be made.
    pub async fn export(self) {
        if self.write_backup().await.is_err() {
            self.storage.notify(msg!(library::not_exported));
        }
    }

    async fn write_backup(self) -> Result<(), StorageError> {
        // The inbox is read first, so that a hand that is moving is found in one place or in both.
        let (mut writer, start) = BackupWriter::start(&Backup::of(&self.storage.get()).without_seats());
        let (database, mut file) = (self.get(), Download::default());
        file.push(&start);
        for keys in database.keys(String::new()).await?.chunks(ENTRIES_A_STEP) {
            let entries = keys.iter().zip(database.get(keys.to_vec()).await?);
            file.push(&entries.filter_map(|(key, value)| writer.add(key, &value?)).collect::<String>());
            clock::note_activity();
        }
        file.push(&writer.finish());
        file.offer(&format!("{}-backup-{}.json", site::file_prefix(), clock::today()), "application/json");
        Ok(())
    }

    /// Replaces all that is stored, or, if it does not fit, nothing. Call `read_again` on the storage next.
    pub async fn restore(self, mut backup: Backup) -> Result<(), StorageError> {
        let (database, mut store) = (self.get(), self.storage.get().browser);
        backup.check_fit(&mut store)?;
        database.commit(None, backup.take_library()).await?;
        backup.restore(&mut store)?;
        if !database.is_lasting() {
            GameId::ALL.into_iter().for_each(|game| inbox::signal(&mut store, game, 0));
        }
        // Where memory stands in for the database, a fresh one would be empty.
        self.open.set_value(Some((untrack(|| self.storage.epoch()) + 1, database)));
        Ok(())
    }
}
