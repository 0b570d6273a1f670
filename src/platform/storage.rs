//! `localStorage`, with memory standing in when it is blocked or full.

use std::cell::RefCell;

use super::window;

/// Game sites share one origin among many games.
const PREFIX: &str = "bayou-club:";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotKept {
    Blocked,
    Full,
}

thread_local! {
    /// What the browser would not keep. It lasts until the page closes.
    static UNKEPT: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

fn local() -> Option<web_sys::Storage> {
    window().local_storage().ok().flatten()
}

/// The latest value that this page knows of.
pub fn read(key: &str) -> Option<String> {
    let unkept = UNKEPT.with_borrow(|unkept| unkept.iter().find(|(held, _)| held == key).cloned());
    unkept.map(|(_, value)| value).or_else(|| read_shared(key))
}

/// The value that other tabs see.
pub fn read_shared(key: &str) -> Option<String> {
    local()?.get_item(&format!("{PREFIX}{key}")).ok().flatten()
}

pub fn write(key: &str, value: &str) -> Result<(), NotKept> {
    let stored = local().ok_or(NotKept::Blocked).and_then(|local| {
        local.set_item(&format!("{PREFIX}{key}"), value).map_err(|error| {
            let error = web_sys::DomException::from(error);
            if error.name() == "QuotaExceededError" { NotKept::Full } else { NotKept::Blocked }
        })
    });
    match stored {
        Ok(()) => forget_unkept(key),
        Err(_) => hold_in_memory(key, value),
    }
    stored
}

pub fn hold_in_memory(key: &str, value: &str) {
    forget_unkept(key);
    UNKEPT.with_borrow_mut(|unkept| unkept.push((key.into(), value.into())));
}

pub fn forget_unkept(key: &str) {
    UNKEPT.with_borrow_mut(|unkept| unkept.retain(|(held, _)| held != key));
}
