//! What this crate's own binary, tests, examples and benchmarks need. It is not offered to other
//! programs, and may change in any release.
//!
//! Each item is named, so that the dead-code lint still sees all the rest.

#[cfg(feature = "web")]
pub use crate::ui::start;
