//! How long each frame of War stays on show, in milliseconds.

use crate::engine::war::{Event, Stage, War};
use crate::table::Frame;
use crate::table::pace::{FLIP, MOMENT};

pub(super) fn pace(frame: &Frame<War>) -> u32 {
    match frame.event {
        _ if frame.view.is_over() => MOMENT,
        // The last frame of a round needs no hold: it stays until the next flip.
        None | Some(Event::Restarted | Event::Dealt | Event::Collected(_) | Event::Drawn) => 0,
        Some(Event::Flipped(_)) if frame.view.wars > 0 => FLIP + 650,
        Some(Event::Flipped(_)) => FLIP - 50,
        Some(Event::Tied) => 1100,
        Some(Event::Burned(_)) if frame.view.stage == Stage::AtWar([0, 0]) => 750,
        Some(Event::Burned(_)) => 380,
    }
}
