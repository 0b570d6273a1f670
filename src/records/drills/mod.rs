//! Drills: single decisions, taken from the player's own mistakes or dealt afresh.

mod fresh;
mod training;
mod variation;

pub use fresh::{deal, find};
pub use training::{DRILLS_A_SET, Due, Miss, Source, Training};
pub use variation::vary;

use super::hand_files::Units;
use crate::table::{Hosted, Retry, Seating};

/// A hand that waits at one decision.
#[derive(Clone)]
pub struct Scenario<G: Hosted> {
    pub retry: Retry<G>,
    pub units: Units,
    /// The players of a hand that was not played against the computer.
    pub players: Option<Seating>,
}

impl<G: Hosted> From<Retry<G>> for Scenario<G> {
    fn from(retry: Retry<G>) -> Scenario<G> {
        Scenario { retry, units: Units::Whole, players: None }
    }
}
