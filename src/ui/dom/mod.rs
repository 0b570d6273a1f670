//! Elements that follow Leptos's signals.
//!
//! This stands in for `view!`, which compiles code for the type of every element, attribute and closure.
//! Here there is one type of each, and the download is far smaller for it.

mod element;
mod region;
mod scope;

pub use element::{El, el, group, nothing};
pub use region::{card_rows, numbered, redrawn, rows, when};
pub use scope::{after_drawing, effect, handle, keep, listen, listen_first, mount};
