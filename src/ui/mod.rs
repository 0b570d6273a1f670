//! The page. It shows frames and passes on moves, and decides no rule.
//!
//! Imports run one way: `app` → `screens` → `games` → `session` → `settings` → `route` → `state` →
//! `components`.

mod app;
mod components;
mod dropped_files;
mod games;
mod input;
mod keys;
mod route;
mod screens;
mod session;
mod settings;
mod state;

/// Starts the page.
pub fn start() {
    crate::platform::log_panics();
    leptos::mount::mount_to_body(app::App);
}
