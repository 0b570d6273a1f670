//! Somewhere to store text by name. In the page it is `localStorage`.

/// Why something could not be stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    Blocked,
    Full,
}

pub trait Store {
    fn keys(&self) -> Vec<String>;

    /// This store's keys, and those of the other embeds that share its room. Theirs start with `@NAME:`.
    fn keys_of_every_embed(&self) -> Vec<String> {
        self.keys()
    }

    fn read(&self, key: &str) -> Option<String>;

    fn write(&mut self, key: &str, value: &str) -> Result<(), StorageError>;

    fn remove(&mut self, key: &str);
}
