use std::collections::BTreeMap;

use bayou_club::internal::{StorageError, Store};

/// Storage that holds only so many bytes.
#[derive(Clone, Debug, PartialEq)]
pub struct Memory {
    pub entries: BTreeMap<String, String>,
    pub room: usize,
}

impl Memory {
    pub fn with_room(room: usize) -> Memory {
        Memory { entries: BTreeMap::new(), room }
    }
}

impl Store for Memory {
    fn keys(&self) -> Vec<String> {
        self.entries.keys().cloned().collect()
    }

    fn read(&self, key: &str) -> Option<String> {
        self.entries.get(key).cloned()
    }

    fn write(&mut self, key: &str, value: &str) -> Result<(), StorageError> {
        let others = self.entries.iter().filter(|(held, _)| *held != key);
        if others.map(|(_, value)| value.len()).sum::<usize>() + value.len() > self.room {
            return Err(StorageError::Full);
        }
        self.entries.insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.entries.remove(key);
    }
}
