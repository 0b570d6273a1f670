//! `localStorage`, with memory standing in when it is blocked or full.

use std::cell::RefCell;

use super::window;
use crate::table::{NotKept, Store, archive};

/// Game sites share one origin among many games.
const PREFIX: &str = "bayou-club:";

struct Unkept {
    full_key: String,
    value: String,
    /// What was stored at the time. If that has changed, another tab has written something newer.
    shadowed: Option<String>,
}

thread_local! {
    static NAMESPACE: RefCell<String> = const { RefCell::new(String::new()) };
    /// What the browser would not keep. It lasts until the page closes.
    static UNKEPT: RefCell<Vec<Unkept>> = const { RefCell::new(Vec::new()) };
}

/// Keeps all that follows apart from other namespaces. The name must have no colon in it.
pub fn use_namespace(name: &str) {
    NAMESPACE.set(if name.is_empty() { String::new() } else { format!("@{name}:") });
}

/// A key that starts with `@NAME:` is in that namespace, whichever is in use. The unnamed one is `@:`.
fn full_key(key: &str) -> String {
    match key.strip_prefix("@:") {
        Some(unnamed) => format!("{PREFIX}{unnamed}"),
        None if key.starts_with('@') => format!("{PREFIX}{key}"),
        None => NAMESPACE.with_borrow(|namespace| format!("{PREFIX}{namespace}{key}")),
    }
}

fn own_key(full: &str) -> Option<String> {
    full.strip_prefix(&full_key("")).filter(|key| !key.starts_with('@')).map(Into::into)
}

fn local() -> Option<web_sys::Storage> {
    window().local_storage().ok().flatten()
}

fn stored_keys() -> impl Iterator<Item = String> {
    let local = local();
    (0..).map_while(move |place| local.as_ref()?.key(place).ok()?)
}

/// What the browser itself holds, which other tabs see too.
pub struct Shared;

impl Store for Shared {
    fn keys(&self) -> Vec<String> {
        stored_keys().filter_map(|full| own_key(&full)).collect()
    }

    fn keys_of_every_embed(&self) -> Vec<String> {
        let named = |key: &str| if key.starts_with('@') { key.into() } else { format!("@:{key}") };
        stored_keys()
            .filter_map(|full| own_key(&full).or_else(|| full.strip_prefix(PREFIX).map(named)))
            .collect()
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
            UNKEPT.with_borrow(|unkept| unkept.iter().filter_map(|held| own_key(&held.full_key)).collect());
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
    let (full, stored) = (full_key(key), Shared.read(key));
    let stands = |held: &&Unkept| held.full_key == full && (stored.is_none() || held.shadowed == stored);
    UNKEPT.with_borrow(|unkept| unkept.iter().find(stands).map(|held| held.value.clone())).or(stored)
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
    UNKEPT.with_borrow_mut(|unkept| {
        unkept.push(Unkept { full_key: full_key(key), value: value.into(), shadowed: Shared.read(key) })
    });
}

pub fn forget_unkept(key: &str) {
    let full = full_key(key);
    UNKEPT.with_borrow_mut(|unkept| unkept.retain(|held| held.full_key != full));
}

pub fn forget_all_unkept() {
    UNKEPT.with_borrow_mut(|unkept| unkept.retain(|held| own_key(&held.full_key).is_none()));
}
