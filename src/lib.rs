//! Bayou Club: card games against the computer, in one static page.
//!
//! Imports run one way: `ui` → `platform` → `table` → `engine`. See `docs/architecture.md`.

mod engine;
#[cfg(feature = "web")]
mod platform;
mod table;
#[cfg(feature = "web")]
mod ui;

/// What this crate's own binary, tests, examples and benchmarks need.
/// It is not offered to other programs, and may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::engine::*;
    pub use crate::table::*;
    #[cfg(feature = "web")]
    pub use crate::ui::start;
}
