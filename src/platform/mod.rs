//! The browser: storage, sound, files, animation, the document and the page that hosts it.

pub mod animation;
pub mod audio;
pub mod bubble;
pub mod clock;
pub mod database;
pub mod files;
pub mod fit;
pub mod focus;
pub mod host;
pub mod intl;
pub mod page;
pub mod save_slot;
pub mod share;
pub mod site;
pub mod socket;
#[cfg_attr(not(feature = "split"), allow(dead_code, reason = "a whole program has the solver inside"))]
pub mod solver;
pub mod storage;
pub mod styles;
pub mod wake_lock;

use crate::engine::Secret;

pub fn entropy() -> Secret {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("every browser that runs WebAssembly has crypto.getRandomValues");
    Secret(bytes)
}

/// Logs each panic's message to the console. `boot.js` tells the player.
pub fn log_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

fn window() -> web_sys::Window {
    web_sys::window().expect("the page runs in a window")
}

fn document() -> web_sys::Document {
    window().document().expect("a window has a document")
}
