use std::ops::RangeInclusive;

use crate::engine::bourre::Rules;
use crate::engine::holdem;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GameId {
    #[default]
    Bourre,
    War,
    Holdem,
}

impl GameId {
    pub const ALL: [GameId; 3] = [GameId::Bourre, GameId::War, GameId::Holdem];

    /// The name in addresses, storage keys and page hooks.
    pub fn slug(self) -> &'static str {
        match self {
            GameId::Bourre => "bourre",
            GameId::War => "war",
            GameId::Holdem => "holdem",
        }
    }

    pub fn from_slug(slug: &str) -> Option<GameId> {
        GameId::ALL.into_iter().find(|game| game.slug().eq_ignore_ascii_case(slug))
    }

    /// The numbers of players allowed under these rules, and the default.
    pub fn players(self, rules: Option<&str>) -> (RangeInclusive<u8>, u8) {
        match self {
            GameId::Bourre => (rules.and_then(Rules::from_slug).unwrap_or(Rules::CLUB).seats(), 4),
            GameId::War => (2..=2, 2),
            GameId::Holdem => (holdem::SEATS, holdem::Config::default().seats),
        }
    }

    /// Whether its hands go in the history. War has no decisions to look back on.
    pub fn keeps_hands(self) -> bool {
        self != GameId::War
    }

    /// The first is the default.
    pub(super) fn rule_sets(self) -> &'static [&'static str] {
        match self {
            GameId::Bourre => &["club", "traditional"],
            GameId::War => &["classic", "quick"],
            GameId::Holdem => &["cash", "sit-and-go"],
        }
    }
}
