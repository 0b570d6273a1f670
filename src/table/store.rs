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

    fn read(&self, key: &str) -> Option<String>;

    fn write(&mut self, key: &str, value: &str) -> Result<(), NotKept>;

    fn remove(&mut self, key: &str);
}
