//! Somewhere to keep text by name. In the page it is `localStorage`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotKept {
    Blocked,
    Full,
}

impl NotKept {
    pub fn state(self) -> &'static str {
        if self == NotKept::Full { "full" } else { "blocked" }
    }
}

pub trait Store {
    fn keys(&self) -> Vec<String>;

    /// With those of other embeds that share the room, each of which starts with `@NAME:`.
    fn keys_of_every_embed(&self) -> Vec<String> {
        self.keys()
    }

    fn read(&self, key: &str) -> Option<String>;

    fn write(&mut self, key: &str, value: &str) -> Result<(), NotKept>;

    fn remove(&mut self, key: &str);
}
