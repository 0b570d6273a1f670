//! How long each frame of Bourré stays on show, in milliseconds.

use crate::engine::bourre::{Bourre, Event};
use crate::table::Frame;
use crate::table::pace::{FLIGHT, MOMENT, RESULT};

/// The last card of a deal leaves the deck.
pub const DEALING: u32 = 700;
/// A finished trick lies there to be read.
pub const READING: u32 = 950;

pub(super) fn pace(frame: &Frame<Bourre>) -> u32 {
    match &frame.event {
        None | Some(Event::DealerMoved(_)) => 0,
        Some(Event::Anted { .. }) => 520,
        Some(Event::Dealt) => DEALING + FLIGHT + 200,
        Some(Event::Turned(_) | Event::StockRanOut(_)) => 800,
        Some(Event::Stayed(..) | Event::Folded(_) | Event::Rebought { .. }) => 250,
        Some(Event::Declared(_)) => 150,
        Some(Event::Revealed(_)) => 1100,
        Some(Event::Exchanged { count, .. }) => 250 + 500 * u32::from(*count > 0),
        Some(Event::Played(..)) if frame.view.to_act.is_some() => 200,
        Some(Event::Played(..)) => FLIGHT + 120,
        Some(Event::TrickWon { .. }) => READING + FLIGHT,
        Some(Event::TrickGathered) => 60,
        Some(Event::Settled(outcome)) if outcome.bourred.is_empty() => 900,
        Some(Event::Settled(_)) => MOMENT,
    }
}

/// A hand that was played out has more to be read: each player's tricks, and who pays what.
pub(super) fn result_time(frame: &Frame<Bourre>) -> u32 {
    match &frame.event {
        Some(Event::Settled(outcome)) => RESULT + 1500 * u32::from(outcome.contested),
        _ => 0,
    }
}
