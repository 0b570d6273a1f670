//! What the War table says.

use super::Subject;
use crate::engine::Seat;
use crate::engine::war::{Length, View, War};
use crate::table::Frame;

#[derive(Clone, Copy)]
pub enum WarText<'a> {
    Subtitle,
    Rule,
    /// The heading of this side's lane.
    Lane(Seat),
    /// The label of this side's score.
    Deck(Seat),
    CentralPile,
    CardCount(usize),
    PileCount(usize),
    /// The result box's main line.
    Message(&'a View),
    /// The final count. It is empty until the game is over.
    Ending(&'a View),
    Deal,
    PlayAgain,
    Restart,
    Length,
    LengthName(Length),
    Autoplay,
    RestartTitle,
    RestartWarning(Length),
    RestartGame,
    Ahead(Seat),
    /// How many rounds the viewer has led for, how many their opponent has, and how many there have been.
    ChartSummary {
        ahead: usize,
        behind: usize,
        opponent: Seat,
        rounds: usize,
    },
}

/// The lines that tell a frame.
#[derive(Clone, Copy)]
pub struct Narration<'a>(pub &'a Frame<War>);

#[derive(Clone, Copy)]
pub struct HowToPlay;

/// One thing about the table, for someone who plays by ear.
#[derive(Clone, Copy)]
pub struct ReadOut<'a>(pub &'a View, pub Subject);
