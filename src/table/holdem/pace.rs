//! How long each frame of Hold'em stays on show, in milliseconds.

use crate::engine::holdem::{Event, Holdem};
use crate::table::Frame;
use crate::table::pace::{FLIGHT, MOMENT, RESULT};

/// The last card of a deal leaves the deck.
pub const DEALING: u32 = 520;
/// A pot is paid, with nothing to celebrate.
pub const PLAIN_POT: u32 = 700;

pub(super) fn pace(frame: &Frame<Holdem>) -> u32 {
    // Long enough to read each hand's chances before the next card changes them.
    let suspense = if frame.view.betting_over { 900 } else { 0 };
    match &frame.event {
        None | Some(Event::Finished { .. } | Event::Restarted) => 0,
        Some(Event::Started { .. }) => FLIGHT,
        Some(Event::Dealt) => DEALING + FLIGHT,
        Some(Event::Acted { .. }) if frame.view.to_act.is_some() => 200,
        Some(Event::Acted { .. } | Event::Mucked(_) | Event::Rebought { .. }) => 520,
        Some(Event::Answered(..) | Event::SecondRun | Event::Exposed(..)) => 700,
        Some(Event::ToppedUp { .. }) => 200,
        Some(Event::Gathered { from, .. }) => 520 * u32::from(!from.is_empty()),
        Some(Event::Board(_)) => 650 + suspense,
        Some(Event::Showed(..)) if frame.view.has_run_out_chances() => 700 + suspense,
        Some(Event::Showed(..)) => 700,
        Some(Event::Awarded(award)) if award.pot > 0 => 1800,
        Some(Event::Awarded(award)) if award.value.is_none() => PLAIN_POT,
        Some(Event::Awarded(_)) => MOMENT,
    }
}

/// The result has its time before the hand ends, so that cards which are turned up meanwhile are part of it.
pub(super) fn result_time(frame: &Frame<Holdem>) -> u32 {
    match &frame.event {
        Some(Event::Finished { places }) if places.is_empty() => 400,
        Some(_) if frame.view.is_settled() => RESULT,
        Some(Event::Awarded(award)) if award.pot == 0 => MOMENT,
        _ => 0,
    }
}
