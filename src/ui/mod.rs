//! The page. It shows frames and passes on moves, and decides no rule.
//!
//! Imports run one way: `app` → `screens` → `games` → `session` → `settings` → `route` → `state` →
//! `components`.

#[macro_use]
mod components;
#[macro_use]
mod part;

mod app;
mod dropped_files;
mod input;
mod keys;
mod language;
mod library;
mod parts;
mod room;
mod route;
mod screens;
mod session;
mod settings;
mod state;
mod typing;

for_each_game!([game_modules]);

use leptos::prelude::*;

use self::app::App;
use crate::platform::{intl, log_panics, site};

/// Starts the page, once its language is here. If that cannot be fetched, it starts in English.
pub fn start() {
    log_panics();
    wasm_bindgen_futures::spawn_local(async {
        let text = language::load(site::page_language()).await.unwrap_or_else(|_| intl::text(None));
        mount_to_body(move || view! { <App text /> });
    });
}
