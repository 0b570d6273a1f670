//! Bayou Club: card games against the computer, in one static page.
//!
//! Imports run one way: `ui` → `platform` → `text` → `records` → `table` → `engine`. See
//! `docs/architecture.md`.

// Without the page, much of what is there for its sake has no user.
#![cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]

#[macro_use]
mod games;
#[macro_use]
mod text;

mod engine;
#[doc(hidden)]
pub mod internal;
#[cfg(feature = "web")]
mod platform;
mod records;
mod table;
#[cfg(feature = "web")]
mod ui;
