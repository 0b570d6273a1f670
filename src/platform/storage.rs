//! `localStorage`, with memory standing in when it is blocked or full.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::window;
use crate::records::{StorageError, Store, inbox};

/// Game sites share one origin among many games.
const PREFIX: &str = "bayou-club:";

static IS_WITHOUT_LIBRARY: AtomicBool = AtomicBool::new(false);

/// Notes that IndexedDB will not open, so that old hands must once more make room for the table.
pub(super) fn do_without_library() {
    IS_WITHOUT_LIBRARY.store(true, Ordering::Relaxed);
}

/// What the browser itself holds, which other tabs see too.
#[derive(Clone, Default)]
pub struct BrowserStore {
    /// The embed's `store` option. It has no colon in it.
    pub namespace: String,
    /// What stands in for `localStorage` in a frame whose host keeps the progress. That host may share our
    /// storage, and must neither learn nor replace what was played outside it.
    private: Option<Arc<Mutex<Entries>>>,
}

type Entries = Vec<(String, String)>;

impl BrowserStore {
    /// What lasts as long as this tab does. It has room of its own, so it may work when `localStorage` is full.
    /// A private store has none, since a frame can share it with the pages outside.
    pub fn of_the_tab(&self) -> Option<web_sys::Storage> {
        window().session_storage().ok().flatten().filter(|_| self.private.is_none())
    }

    /// Whether finished hands can move on to IndexedDB, as far as is known.
    pub fn has_library(&self) -> bool {
        !IS_WITHOUT_LIBRARY.load(Ordering::Relaxed) && self.private.is_none() && local_storage().is_some()
    }

    /// A key that starts with `@NAME:` is in that namespace, whichever is in use. The unnamed one is `@:`.
    pub fn full_key(&self, key: &str) -> String {
        match key.strip_prefix("@:") {
            Some(unnamed) => format!("{PREFIX}{unnamed}"),
            None if key.starts_with('@') || self.namespace.is_empty() => format!("{PREFIX}{key}"),
            None => format!("{PREFIX}@{}:{key}", self.namespace),
        }
    }

    fn own_key(&self, full_key: &str) -> Option<String> {
        full_key.strip_prefix(&self.full_key("")).filter(|key| !key.starts_with('@')).map(Into::into)
    }

    fn private(&self) -> Option<MutexGuard<'_, Entries>> {
        self.private.as_ref().map(|entries| entries.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn full_keys(&self) -> Vec<String> {
        if let Some(entries) = self.private() {
            return entries.iter().map(|entry| entry.0.clone()).collect();
        }
        let storage = local_storage();
        (0..).map_while(move |place| storage.as_ref()?.key(place).ok()?).collect()
    }
}

fn local_storage() -> Option<web_sys::Storage> {
    window().local_storage().ok().flatten()
}

/// Asks the browser not to delete this site's storage when it is short of room. It may well refuse.
pub async fn ask_to_persist() {
    if let Ok(answer) = window().navigator().storage().persist() {
        let _ = answer.await;
    }
}

impl Store for BrowserStore {
    fn keys(&self) -> Vec<String> {
        self.full_keys().iter().filter_map(|full| self.own_key(full)).collect()
    }

    fn keys_of_every_embed(&self) -> Vec<String> {
        let named = |key: &str| if key.starts_with('@') { key.into() } else { format!("@:{key}") };
        self.full_keys()
            .into_iter()
            .filter_map(|full| self.own_key(&full).or_else(|| full.strip_prefix(PREFIX).map(named)))
            .collect()
    }

    fn read(&self, key: &str) -> Option<String> {
        let key = self.full_key(key);
        match self.private() {
            Some(entries) => entries.iter().find(|entry| entry.0 == key).map(|entry| entry.1.clone()),
            None => local_storage()?.get_item(&key).ok().flatten(),
        }
    }

    fn write(&mut self, key: &str, value: &str) -> Result<(), StorageError> {
        let key = self.full_key(key);
        if let Some(mut entries) = self.private() {
            entries.retain(|entry| entry.0 != key);
            entries.push((key, value.into()));
            return Ok(());
        }
        local_storage().ok_or(StorageError::Blocked)?.set_item(&key, value).map_err(|error| {
            let is_full = web_sys::DomException::from(error).name() == "QuotaExceededError";
            if is_full { StorageError::Full } else { StorageError::Blocked }
        })
    }

    fn remove(&mut self, key: &str) {
        let key = self.full_key(key);
        match self.private() {
            Some(mut entries) => entries.retain(|entry| entry.0 != key),
            None => drop(local_storage().map(|storage| storage.remove_item(&key))),
        }
    }
}

/// A value that the browser would not store.
struct Unsaved {
    full_key: String,
    value: String,
    /// What was stored at the time. If that has changed, another tab has written something newer.
    shadowed: Option<String>,
}

/// The latest that this page knows of, stored or not. What the browser refuses lasts until the page closes.
#[derive(Clone, Default)]
pub struct Storage {
    pub browser: BrowserStore,
    unsaved: Arc<Mutex<Vec<Unsaved>>>,
    changes: Arc<AtomicU32>,
}

impl Storage {
    /// The storage of the embed with this `store` option.
    pub fn in_namespace(&self, namespace: &str) -> Storage {
        Storage {
            browser: BrowserStore { namespace: namespace.into(), ..self.browser.clone() },
            ..self.clone()
        }
    }

    /// Storage that only this page sees, unless this is that already. Where the browser's is blocked, all that
    /// has been played is this page's own, and comes along.
    pub fn made_private(&self) -> Option<Storage> {
        self.browser.private.is_none().then(|| {
            let unsaved = self.unsaved();
            let own = unsaved.iter().filter(|_| local_storage().is_none());
            let entries = own.map(|held| (held.full_key.clone(), held.value.clone())).collect();
            let browser =
                BrowserStore { private: Some(Arc::new(Mutex::new(entries))), ..self.browser.clone() };
            Storage { browser, ..Storage::default() }
        })
    }

    /// A count that moves whenever this page writes or removes anything.
    pub fn changes(&self) -> u32 {
        self.changes.load(Ordering::Relaxed)
    }

    fn unsaved(&self) -> MutexGuard<'_, Vec<Unsaved>> {
        self.unsaved.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn hold_in_memory(&self, key: &str, value: &str) {
        self.forget_unsaved(key);
        let (full_key, shadowed) = (self.browser.full_key(key), self.browser.read(key));
        self.unsaved().push(Unsaved { full_key, value: value.into(), shadowed });
    }

    pub fn forget_unsaved(&self, key: &str) {
        // Every write and every removal comes through here.
        self.changes.fetch_add(1, Ordering::Relaxed);
        let full_key = self.browser.full_key(key);
        self.unsaved().retain(|held| held.full_key != full_key);
    }

    pub fn forget_all_unsaved(&self) {
        self.unsaved().retain(|held| self.browser.own_key(&held.full_key).is_none());
    }
}

impl Store for Storage {
    fn keys(&self) -> Vec<String> {
        let mut keys: Vec<String> =
            self.unsaved().iter().filter_map(|held| self.browser.own_key(&held.full_key)).collect();
        keys.retain(|key| self.browser.read(key).is_none());
        keys.extend(self.browser.keys());
        keys
    }

    fn read(&self, key: &str) -> Option<String> {
        let (full_key, stored) = (self.browser.full_key(key), self.browser.read(key));
        let stands =
            |held: &&Unsaved| held.full_key == full_key && (stored.is_none() || held.shadowed == stored);
        self.unsaved().iter().find(stands).map(|held| held.value.clone()).or(stored)
    }

    fn write(&mut self, key: &str, value: &str) -> Result<(), StorageError> {
        let mut written = self.browser.write(key, value);
        if written.is_err() && !self.browser.has_library() {
            written = inbox::write_making_room(&mut self.browser, key, value);
        }
        match written {
            Ok(()) => self.forget_unsaved(key),
            Err(_) => self.hold_in_memory(key, value),
        }
        written
    }

    fn remove(&mut self, key: &str) {
        self.forget_unsaved(key);
        self.browser.remove(key);
    }
}
