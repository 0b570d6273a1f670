//! The browser: storage, entropy, files, the address bar, the page itself and its host.

pub mod audio;
pub mod clipboard;
pub mod files;
pub mod page;
pub mod parent;
pub mod save_slot;
pub mod storage;

use crate::engine::Secret;

pub fn entropy() -> Secret {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("every browser that runs WebAssembly has crypto.getRandomValues");
    Secret(bytes)
}

pub fn window() -> web_sys::Window {
    web_sys::window().expect("the page runs in a window")
}
