//! Who the computer plays as.

use super::Seat;

/// How well it plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    Beginner,
    #[default]
    Regular,
    Expert,
}

impl Level {
    pub const ALL: [Level; 3] = [Level::Beginner, Level::Regular, Level::Expert];

    /// The name in saves.
    pub fn slug(self) -> &'static str {
        ["beginner", "regular", "expert"][self as usize]
    }

    pub fn from_slug(slug: &str) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.slug() == slug)
    }
}

/// Which way it leans when a decision is close.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// No lean at all: the coach's style.
    Steady,
    Tight,
    Loose,
    Bluffer,
    Caller,
}

impl Style {
    pub fn at(seat: Seat) -> Style {
        use Style::*;
        let styles = [Steady, Loose, Bluffer, Caller, Tight, Bluffer, Tight, Loose, Caller];
        styles.get(seat.index()).copied().unwrap_or(Steady)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opponent {
    pub level: Level,
    pub style: Style,
}

impl Opponent {
    pub const COACH: Opponent = Opponent { level: Level::Expert, style: Style::Steady };

    pub fn at(seat: Seat, level: Level) -> Opponent {
        Opponent { level, style: Style::at(seat) }
    }
}
