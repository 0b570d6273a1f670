//! State that outlasts any one table. `App` provides each of these as a context.

mod lasting;
mod overlays;
mod sound;
mod storage;
mod study;

pub use lasting::{Lasting, use_lasting};
use leptos::prelude::*;
pub use overlays::{HistoryTab, Overlays, SheetName};
pub use sound::Sounds;
pub use storage::ClubStorage;
pub use study::{Opening, ReplaySource};

use crate::table::Pause;

/// Whatever is holding up play.
#[derive(Clone, Copy)]
pub struct Pauses {
    pub pause: Memo<Pause>,
    pub by_host: RwSignal<bool>,
    /// Whether the page is waiting for the code of another table.
    pub is_loading: Signal<bool>,
}
