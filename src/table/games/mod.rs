//! The club's games: each one's descriptor, its stored form, and its computer players.

mod bourre;
mod bourre_lesson;
mod bourre_review;
mod holdem;
mod holdem_lesson;
mod holdem_review;
mod house_rules;
mod venues;
mod war;

use serde::{Deserialize, Serialize};

pub use self::bourre::{BourreSettings, bourre_advice};
pub use self::bourre_lesson::BourrePointer;
pub use self::holdem::holdem_advice;
pub use self::holdem_lesson::HoldemPointer;
pub use self::holdem_review::is_big_holdem_pot;
pub use self::house_rules::{HouseRuleError, RuleSwitch};
pub use self::venues::VenueId;
use super::{Damage, Descriptor};
use crate::engine::{Absences, Chips, Level, Purse, Seat};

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
pub(super) struct PurseV1([u64; 2]);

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

/// Who is missing from a table for friends. No other table stores it.
#[derive(Serialize, Deserialize)]
struct AbsencesV1 {
    sitting_out: Vec<u8>,
    carried_off: i64,
}

impl AbsencesV1 {
    fn write(absences: &Absences) -> Option<AbsencesV1> {
        let sitting_out = absences.sitting_out.iter().map(|seat| seat.0).collect();
        (*absences != Absences::default())
            .then_some(AbsencesV1 { sitting_out, carried_off: absences.carried_off })
    }

    fn read(stored: Option<AbsencesV1>) -> Absences {
        stored.map_or_else(Absences::default, |AbsencesV1 { sitting_out, carried_off }| Absences {
            sitting_out: sitting_out.into_iter().map(Seat).collect(),
            carried_off,
        })
    }
}

fn read_level(slug: Option<String>) -> Result<Level, Damage> {
    slug.map_or(Ok(Level::default()), |slug| Level::from_slug(&slug).ok_or(Damage::UnknownLevel))
}
