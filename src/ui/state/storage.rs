use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::platform::clock::PAINT_MILLIS;
use crate::platform::storage::{self, Storage};
use crate::records::{self, StorageError, inbox};
use crate::table::GameId;
use crate::text::Phrase;
use crate::ui::components::{Notices, Words};

/// The storage in use, and what the player is told when it fails.
#[derive(Clone, Copy)]
pub struct ClubStorage {
    storage: StoredValue<Storage>,
    /// A count that changes when everything must be read from storage again.
    epoch: RwSignal<u32>,
    hands_kept: RwSignal<u32>,
    has_warned: StoredValue<bool>,
    has_asked_to_persist: StoredValue<bool>,
    notices: Notices,
    words: Words,
}

impl ClubStorage {
    pub fn new() -> ClubStorage {
        let storage = ClubStorage {
            storage: StoredValue::default(),
            epoch: RwSignal::new(0),
            hands_kept: RwSignal::new(0),
            has_warned: StoredValue::new(false),
            has_asked_to_persist: StoredValue::new(false),
            notices: expect_context(),
            words: expect_context(),
        };
        storage.migrate();
        storage
    }

    fn migrate(self) {
        self.warn_if_failed(records::migrate(&mut self.get()));
    }

    pub fn get(self) -> Storage {
        self.storage.get_value()
    }

    /// Switches to the storage of the embed with this `store` option.
    pub fn use_namespace(self, namespace: &str) {
        let storage = self.get().in_namespace(namespace);
        if namespace != self.get().browser.namespace {
            self.storage.set_value(storage);
            self.read_again();
        }
    }

    pub fn epoch(self) -> u32 {
        self.epoch.get()
    }

    /// Has the table and the settings read afresh, as after a backup has been imported.
    pub fn read_again(self) {
        self.migrate();
        *self.epoch.write() += 1;
    }

    pub fn keep_hand(self, game: GameId, record: &str) {
        self.warn_if_failed(inbox::add(&mut self.get(), game, record));
        // The library can wait until the result has been painted.
        Timeout::new(PAINT_MILLIS, move || self.hands_kept.update(|kept| *kept += 1)).forget();
    }

    /// How many finished hands this page has put in the inbox.
    pub fn hands_kept(self) -> u32 {
        self.hands_kept.get()
    }

    /// Asks the browser, once a visit, to keep what is stored. Firefox passes the question on to the player,
    /// so call this only when there is something to keep.
    pub fn ask_to_persist(self) {
        if !std::mem::replace(&mut self.has_asked_to_persist.write_value(), true) {
            spawn_local(storage::ask_to_persist());
        }
    }

    pub fn notify(self, notice: Phrase) {
        self.notices.add(self.words.say(notice));
    }

    /// Leaves the browser's storage alone from now on, since the host page keeps this frame's progress.
    pub fn rely_on_the_host(self) {
        if let Some(private) = self.get().made_private() {
            self.storage.set_value(private);
            self.read_again();
        }
        for error in [StorageError::Blocked, StorageError::Full] {
            self.notices.withdraw(&self.words.say(msg!(club::not_stored, state = error)));
        }
    }

    /// Tells the player, the first time that something could not be stored.
    pub fn warn_if_failed(self, written: Result<(), StorageError>) {
        if let (Err(error), false) = (written, self.has_warned.get_value()) {
            self.has_warned.set_value(true);
            self.notify(msg!(club::not_stored, state = error));
        }
    }
}
