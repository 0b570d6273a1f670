//! Bayou Club: card games against the computer, in one static page.
//!
//! Imports run one way: `ui` → `platform` → `text` → `records` → `table` → `engine`. See
//! `docs/architecture.md`.

#[macro_use]
mod games;
// Most of `text`, and some of `records`, has no user in a build without the page.
#[cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]
#[macro_use]
mod text;

mod engine;
#[doc(hidden)]
pub mod internal;
#[cfg(feature = "web")]
mod platform;
#[cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]
mod records;
mod table;
#[cfg(feature = "web")]
mod ui;
