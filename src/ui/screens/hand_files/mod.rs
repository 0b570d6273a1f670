//! PHH files: exporting the history, and opening someone's file by picker, drop or paste.

mod list;
mod open;

use leptos::prelude::*;

pub use self::list::HandsOrFile;
pub use self::open::accept_dropped_files;
use super::replay::Replayer;
use crate::records::phh;
use crate::ui::state::{Overlays, ReplaySource};

/// Replays the hand that is asked for, if it is one from a file.
#[component]
pub fn FileReplay() -> impl IntoView {
    let ReplaySource::File(text) = expect_context::<Overlays>().replay.get_untracked()? else { return None };
    let hand = phh::play_all(&text).next()?.ok()?;
    let replay = hand.replay().ok()?;
    Some(view! { <Replayer replay units=hand.units /> })
}
