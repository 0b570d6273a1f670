//! One game's index in the database, kept in step with what other tabs do to it.
//!
//! A manifest gives each page's version. Every change rewrites it, and goes ahead only if it is still as this tab
//! last read it, so no tab can undo another's work.

use std::collections::{BTreeMap, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::index::HANDS_A_PAGE;
use super::{Change, Database, Digest, Entry, Group, Page};
use crate::records::StorageError;
use crate::table::{GameId, wire};

/// How many pages are decoded before the browser gets a turn.
const PAGES_A_READ: usize = 20;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Manifest {
    versions: BTreeMap<u32, u64>,
    /// Whether the pages are known to list exactly the hands that are stored. After a backup they are not.
    is_checked: bool,
}

/// Changes that are made together or not at all.
#[derive(Default)]
pub(super) struct Edit {
    pub pages: BTreeMap<u32, Page>,
    pub hands: Vec<Change>,
    pub ends_check: bool,
}

pub(super) struct Pages {
    game: GameId,
    /// The manifest as the database last had it, once that has been asked.
    stored: Option<Option<Vec<u8>>>,
    manifest: Manifest,
    pub all: BTreeMap<u32, Arc<Page>>,
    /// The page that each hand is on.
    places: HashMap<Digest, u32>,
}

pub fn is_page_key(key: &str) -> bool {
    key.starts_with("index:")
}

fn version_of(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    hasher.finish()
}

impl Pages {
    pub fn new(game: GameId) -> Pages {
        Pages {
            game,
            stored: None,
            manifest: Manifest::default(),
            all: BTreeMap::new(),
            places: HashMap::new(),
        }
    }

    pub fn manifest_key(&self) -> String {
        format!("manifest:{}", self.game.slug())
    }

    fn prefix(&self) -> String {
        format!("index:{}:", self.game.slug())
    }

    pub fn is_checked(&self) -> bool {
        self.manifest.is_checked
    }

    pub fn has(&self, id: Digest) -> bool {
        self.places.contains_key(&id)
    }

    pub fn entry(&self, id: Digest) -> Option<&Entry> {
        self.all.get(self.places.get(&id)?)?.entries.iter().find(|entry| entry.id == id)
    }

    /// Reads whichever pages have changed.
    pub async fn refresh(&mut self, database: &impl Database) -> Result<(), StorageError> {
        let stored = database.get(vec![self.manifest_key()]).await?.pop().flatten();
        // With no manifest there is no telling what has changed.
        if stored.is_some() && self.stored.as_ref() == Some(&stored) {
            return Ok(());
        }
        let manifest: Option<Manifest> = stored.as_ref().and_then(|bytes| serde_json::from_slice(bytes).ok());
        let numbers: Vec<u32> = match &manifest {
            Some(manifest) => manifest.versions.keys().copied().collect(),
            None => {
                let keys = database.keys(self.prefix()).await?;
                keys.iter().filter_map(|key| key.strip_prefix(&self.prefix())?.parse().ok()).collect()
            }
        };
        let mut manifest = manifest.unwrap_or_default();
        let is_current = |number: &u32| {
            manifest
                .versions
                .get(number)
                .is_some_and(|version| self.manifest.versions.get(number) == Some(version))
        };
        let stale: Vec<u32> = numbers.iter().copied().filter(|number| !is_current(number)).collect();
        let mut read = Vec::new();
        for numbers in stale.chunks(PAGES_A_READ) {
            let values =
                database.get(numbers.iter().map(|number| format!("{}{number}", self.prefix())).collect());
            for (&number, bytes) in numbers.iter().zip(values.await?) {
                let (bytes, versions) = (bytes.unwrap_or_default(), &mut manifest.versions);
                let page = Page::read(&bytes);
                versions.entry(number).or_insert_with(|| version_of(&bytes));
                manifest.is_checked &= page.is_some();
                read.push((number, page.unwrap_or_default()));
            }
        }
        let gone = self.all.keys().filter(|number| !manifest.versions.contains_key(number));
        read.extend(gone.map(|&number| (number, Page::default())));
        self.set_pages(read);
        manifest.versions.retain(|number, _| self.all.contains_key(number));
        (self.stored, self.manifest) = (Some(stored), manifest);
        Ok(())
    }

    /// Takes these pages for this tab alone.
    pub fn set_pages(&mut self, pages: Vec<(u32, Page)>) {
        for old in pages.iter().filter_map(|(number, _)| self.all.remove(number)) {
            old.entries.iter().for_each(|entry| _ = self.places.remove(&entry.id));
        }
        self.places.reserve(pages.iter().map(|page| page.1.entries.len()).sum());
        for (number, page) in pages.into_iter().filter(|page| !page.1.entries.is_empty()) {
            self.places.extend(page.entries.iter().map(|entry| (entry.id, number)));
            self.all.insert(number, Arc::new(page));
        }
    }

    /// The edit's own copy of the page that this hand is on.
    pub fn page_of<'a>(&self, edit: &'a mut Edit, id: Digest) -> Option<&'a mut Page> {
        Some(self.page(edit, *self.places.get(&id)?))
    }

    fn page<'a>(&self, edit: &'a mut Edit, number: u32) -> &'a mut Page {
        edit.pages
            .entry(number)
            .or_insert_with(|| self.all.get(&number).map(|it| Page::clone(it)).unwrap_or_default())
    }

    /// Has the edit list this hand: in its old place if it has one, and otherwise at the end.
    pub fn put(&self, edit: &mut Edit, group: &Group, entry: &Entry) {
        let last = self.all.keys().next_back().max(edit.pages.keys().next_back()).copied().unwrap_or(0);
        let last_page = edit.pages.get(&last).or(self.all.get(&last).map(Arc::as_ref));
        let is_full = last_page.is_some_and(|page| page.entries.len() >= HANDS_A_PAGE);
        let number = self.places.get(&entry.id).copied().unwrap_or(last.saturating_add(is_full.into()));
        self.page(edit, number).put(group, entry);
    }

    /// An edit that takes these hands out of the index.
    pub fn without(&self, is_gone: impl Fn(Digest) -> bool) -> Edit {
        let changed = self.all.iter().filter(|(_, page)| page.entries.iter().any(|entry| is_gone(entry.id)));
        Edit {
            pages: changed.map(|(&number, page)| (number, page.without(&is_gone))).collect(),
            ..Edit::default()
        }
    }

    /// Stores an edit, and returns false if another tab has made one since the last refresh.
    pub async fn commit(&mut self, database: &impl Database, edit: Edit) -> Result<bool, StorageError> {
        let Edit { pages, hands: mut changes, ends_check } = edit;
        if pages.is_empty() && changes.is_empty() && !ends_check {
            return Ok(true);
        }
        let mut manifest = self.manifest.clone();
        manifest.is_checked |= ends_check;
        for (&number, page) in &pages {
            let key = format!("{}{number}", self.prefix());
            if page.entries.is_empty() {
                manifest.versions.remove(&number);
                changes.push(Change::Delete(key));
            } else {
                let bytes = page.write();
                manifest.versions.insert(number, version_of(&bytes));
                changes.push(Change::Put(key, bytes));
            }
        }
        let stored = wire::write(&manifest).into_bytes();
        changes.push(Change::Put(self.manifest_key(), stored.clone()));
        let is_done =
            database.commit(Some((self.manifest_key(), self.stored.clone().flatten())), changes).await?;
        if is_done {
            self.set_pages(pages.into_iter().collect());
            (self.stored, self.manifest) = (Some(Some(stored)), manifest);
        }
        Ok(is_done)
    }
}
