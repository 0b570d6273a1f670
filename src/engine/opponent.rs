//! How a computer player plays. Which seat has which is for the table's roster to say.

use serde::{Deserialize, Serialize};

/// How well a computer player plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    Beginner,
    #[default]
    Regular,
    Expert,
}

impl Level {
    pub const ALL: [Level; 3] = [Level::Beginner, Level::Regular, Level::Expert];

    /// The level's name in saves.
    pub fn slug(self) -> &'static str {
        ["beginner", "regular", "expert"][self as usize]
    }

    pub fn from_slug(slug: &str) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.slug() == slug)
    }
}

/// Which way a computer player leans when a decision is close.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// The coach's style, which does not lean at all.
    Steady,
    Tight,
    Loose,
    Bluffer,
    Caller,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opponent {
    pub level: Level,
    pub style: Style,
}

impl Opponent {
    pub const COACH: Opponent = Opponent { level: Level::Expert, style: Style::Steady };
}
