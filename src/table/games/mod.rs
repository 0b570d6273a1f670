//! The club's games: each one's descriptor, its stored form, and its computer players.

mod bourre;
mod bourre_lesson;
mod holdem;
mod holdem_lesson;
mod house_rules;
mod venues;
mod war;

use serde::{Deserialize, Serialize};

pub use self::bourre::{BourreSettings, bourre_advice};
pub use self::bourre_lesson::BourrePointer;
pub use self::holdem::holdem_advice;
pub use self::holdem_lesson::HoldemPointer;
pub use self::house_rules::{HouseRuleError, RuleSwitch};
pub use self::venues::VenueId;
use super::{Damage, Descriptor};
use crate::engine::{Chips, Level, Purse};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum GameId {
    #[default]
    Bourre,
    War,
    Holdem,
}

impl GameId {
    pub const ALL: [GameId; 3] = [GameId::Bourre, GameId::War, GameId::Holdem];

    pub fn descriptor(self) -> &'static Descriptor {
        match self {
            GameId::Bourre => &bourre::DESCRIPTOR,
            GameId::War => &war::DESCRIPTOR,
            GameId::Holdem => &holdem::DESCRIPTOR,
        }
    }

    pub fn slug(self) -> &'static str {
        self.descriptor().slug
    }

    pub fn from_slug(slug: &str) -> Option<GameId> {
        GameId::ALL.into_iter().find(|game| game.slug().eq_ignore_ascii_case(slug))
    }
}

/// A stored purse is its stack, and then the sum of its buy-ins.
#[derive(Serialize, Deserialize)]
struct PurseV1([u64; 2]);

impl From<&Purse> for PurseV1 {
    fn from(purse: &Purse) -> PurseV1 {
        PurseV1([purse.chips.0, purse.bought.0])
    }
}

impl From<PurseV1> for Purse {
    fn from(PurseV1([chips, bought]): PurseV1) -> Purse {
        Purse { chips: Chips(chips), bought: Chips(bought) }
    }
}

fn read_level(slug: Option<String>) -> Result<Level, Damage> {
    slug.map_or(Ok(Level::default()), |slug| Level::from_slug(&slug).ok_or(Damage::UnknownLevel))
}
