//! How long each frame stays on show, in milliseconds at normal speed. A screen and a table for friends keep
//! the same time.

use super::{Frame, Next};
use crate::engine::Game;
use crate::engine::bourre::{self, Bourre};
use crate::engine::holdem::{self, Holdem};
use crate::engine::war::{self, War};

/// A card or a chip crosses the felt.
pub const FLIGHT: u32 = 360;
/// A card turns over.
pub const FLIP: u32 = 380;
/// The longest that a high point lasts.
pub const MOMENT: u32 = 1400;
/// The last card of a deal leaves the deck.
pub const BOURRE_DEALING: u32 = 700;
pub const HOLDEM_DEALING: u32 = 520;
/// A finished trick lies there to be read.
pub const READING: u32 = 950;
/// A pot is paid, with nothing to celebrate.
pub const PLAIN_POT: u32 = 700;

pub trait Paced: Game {
    fn pace(frame: &Frame<Self>) -> u32;
}

/// A computer player takes 0.5 to 0.8 s, unevenly, as a person would. The time follows the frame's number
/// and not the cards, so it is no tell.
pub(super) fn thinking_time<G: Game>(frame: &Frame<G>) -> u32 {
    if frame.status.next == Next::Bot { 520 + frame.seq.wrapping_mul(149) % 240 } else { 0 }
}

impl Paced for Bourre {
    fn pace(frame: &Frame<Bourre>) -> u32 {
        use bourre::Event;
        match &frame.event {
            None | Some(Event::DealerMoved(_)) => 0,
            Some(Event::Anted { .. }) => 520,
            Some(Event::Dealt) => BOURRE_DEALING + FLIGHT + 200,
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
}

impl Paced for Holdem {
    fn pace(frame: &Frame<Holdem>) -> u32 {
        use holdem::Event;
        // Long enough to read each hand's chances before the next card changes them.
        let suspense = if frame.view.betting_over { 900 } else { 0 };
        match &frame.event {
            None | Some(Event::Finished { .. } | Event::Restarted) => 0,
            Some(Event::Started { .. }) => FLIGHT,
            Some(Event::Dealt) => HOLDEM_DEALING + FLIGHT,
            Some(Event::Acted { .. }) if frame.view.to_act.is_some() => 200,
            Some(Event::Acted { .. } | Event::Mucked(_) | Event::Rebought { .. }) => 520,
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
}

impl Paced for War {
    fn pace(frame: &Frame<War>) -> u32 {
        use war::Event;
        match frame.event {
            _ if frame.view.is_over() => MOMENT,
            // The last frame of a round needs no hold: it stays until the next flip.
            None | Some(Event::Restarted | Event::Dealt | Event::Collected(_) | Event::Drawn) => 0,
            Some(Event::Flipped(_)) if frame.view.wars > 0 => FLIP + 650,
            Some(Event::Flipped(_)) => FLIP - 50,
            Some(Event::Tied) => 1100,
            Some(Event::Burned(_)) if frame.view.stage == war::Stage::AtWar([0, 0]) => 750,
            Some(Event::Burned(_)) => 380,
        }
    }
}
