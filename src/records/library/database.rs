//! What the library needs of a database. In the page it is IndexedDB.

use std::cell::RefCell;
use std::collections::BTreeMap;

use crate::records::StorageError;

pub enum Change {
    Put(String, Vec<u8>),
    Delete(String),
    /// Deletes every key that starts with this.
    DeleteAll(String),
}

/// A key, and what it must still hold for a commit to go ahead.
pub type Expected = (String, Option<Vec<u8>>);

/// Bytes by name, which other tabs may be changing too.
#[expect(async_fn_in_trait, reason = "the page has one thread, so no future need be `Send`")]
pub trait Database {
    /// Whether what is stored outlives the page.
    fn is_lasting(&self) -> bool;

    async fn get(&self, keys: Vec<String>) -> Result<Vec<Option<Vec<u8>>>, StorageError>;

    /// The keys that start with `prefix`, in order.
    async fn keys(&self, prefix: String) -> Result<Vec<String>, StorageError>;

    /// Makes all of the changes or none. It returns false if the `expected` value is no longer there.
    async fn commit(&self, expected: Option<Expected>, changes: Vec<Change>) -> Result<bool, StorageError>;
}

/// What stands in where there is no IndexedDB.
#[derive(Default)]
pub struct MemoryDatabase(RefCell<BTreeMap<String, Vec<u8>>>);

impl Database for MemoryDatabase {
    fn is_lasting(&self) -> bool {
        false
    }

    async fn get(&self, keys: Vec<String>) -> Result<Vec<Option<Vec<u8>>>, StorageError> {
        Ok(keys.iter().map(|key| self.0.borrow().get(key).cloned()).collect())
    }

    async fn keys(&self, prefix: String) -> Result<Vec<String>, StorageError> {
        Ok(self.0.borrow().keys().filter(|key| key.starts_with(&prefix)).cloned().collect())
    }

    async fn commit(&self, expected: Option<Expected>, changes: Vec<Change>) -> Result<bool, StorageError> {
        let mut entries = self.0.borrow_mut();
        if expected.is_some_and(|(key, value)| entries.get(&key) != value.as_ref()) {
            return Ok(false);
        }
        for change in changes {
            match change {
                Change::Put(key, value) => drop(entries.insert(key, value)),
                Change::Delete(key) => drop(entries.remove(&key)),
                Change::DeleteAll(prefix) => entries.retain(|key, _| !key.starts_with(&prefix)),
            }
        }
        Ok(true)
    }
}
