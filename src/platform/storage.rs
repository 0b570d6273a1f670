//! `localStorage`, with memory standing in when it is blocked or full.

use std::cell::RefCell;

use super::window;
use crate::table::{NotKept, Store, archive};

/// Game sites share one origin among many games.
const PREFIX: &str = "bayou-club:";

thread_local! {
    static NAMESPACE: RefCell<String> = const { RefCell::new(String::new()) };
    /// What the browser would not keep, by its full key. It lasts until the page closes.
    static UNKEPT: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

/// Keeps all that follows apart from other namespaces. The name must have no colon in it.
pub fn use_namespace(name: &str) {
    NAMESPACE.set(if name.is_empty() { String::new() } else { format!("@{name}:") });
}

fn full_key(key: &str) -> String {
    NAMESPACE.with_borrow(|namespace| format!("{PREFIX}{namespace}{key}"))
}

fn own_key(full: &str) -> Option<String> {
    full.strip_prefix(&full_key("")).filter(|key| !key.starts_with('@')).map(Into::into)
}

fn local() -> Option<web_sys::Storage> {
    window().local_storage().ok().flatten()
}

/// What the browser itself holds, which other tabs see too.
pub struct Shared;

impl Store for Shared {
    fn keys(&self) -> Vec<String> {
        let Some(local) = local() else { return Vec::new() };
        (0..local.length().unwrap_or(0)).filter_map(|place| own_key(&local.key(place).ok()??)).collect()
    }

    fn read(&self, key: &str) -> Option<String> {
        local()?.get_item(&full_key(key)).ok().flatten()
    }

    fn write(&mut self, key: &str, value: &str) -> Result<(), NotKept> {
        local().ok_or(NotKept::Blocked)?.set_item(&full_key(key), value).map_err(|error| {
            let error = web_sys::DomException::from(error);
            if error.name() == "QuotaExceededError" { NotKept::Full } else { NotKept::Blocked }
        })
    }

    fn remove(&mut self, key: &str) {
        let _ = local().map(|local| local.remove_item(&full_key(key)));
    }
}

/// The latest that this page knows of, kept or not.
pub struct Latest;

impl Store for Latest {
    fn keys(&self) -> Vec<String> {
        let mut keys: Vec<String> =
            UNKEPT.with_borrow(|unkept| unkept.iter().filter_map(|(key, _)| own_key(key)).collect());
        keys.retain(|key| Shared.read(key).is_none());
        keys.extend(Shared.keys());
        keys
    }

    fn read(&self, key: &str) -> Option<String> {
        read(key)
    }

    fn write(&mut self, key: &str, value: &str) -> Result<(), NotKept> {
        write(key, value)
    }

    fn remove(&mut self, key: &str) {
        forget_unkept(key);
        Shared.remove(key);
    }
}

pub fn read(key: &str) -> Option<String> {
    let full = full_key(key);
    let unkept = UNKEPT.with_borrow(|unkept| unkept.iter().find(|(held, _)| *held == full).cloned());
    unkept.map(|(_, value)| value).or_else(|| Shared.read(key))
}

pub fn write(key: &str, value: &str) -> Result<(), NotKept> {
    let stored = archive::write_making_room(&mut Shared, key, value);
    match stored {
        Ok(()) => forget_unkept(key),
        Err(_) => hold_in_memory(key, value),
    }
    stored
}

pub fn hold_in_memory(key: &str, value: &str) {
    forget_unkept(key);
    UNKEPT.with_borrow_mut(|unkept| unkept.push((full_key(key), value.into())));
}

pub fn forget_unkept(key: &str) {
    let full = full_key(key);
    UNKEPT.with_borrow_mut(|unkept| unkept.retain(|(held, _)| *held != full));
}

pub fn forget_all_unkept() {
    UNKEPT.with_borrow_mut(|unkept| unkept.retain(|(held, _)| own_key(held).is_none()));
}
