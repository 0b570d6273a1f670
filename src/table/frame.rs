//! What a table gives out as play goes on.

use super::Report;
use crate::engine::Game;

/// Milliseconds since 1970. The rules never see it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timestamp(pub u64);

/// A line of the hand's history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry<E> {
    pub at: Timestamp,
    pub event: E,
}

/// A hand that has ended, as it went for one person.
pub struct Finished {
    pub report: Report,
    /// None in a game that keeps no hands.
    pub record: Option<String>,
}

/// One visible step, as one seat sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame<G: Game> {
    pub seq: u32,
    /// None when the table has only just been opened.
    pub event: Option<G::Event>,
    pub view: G::View,
}
