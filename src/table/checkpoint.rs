//! The stored forms that several games' checkpoints share.
//!
//! Stored data has types of its own, so that the internal types can change without changing the format.

use serde::{Deserialize, Serialize};

use super::Damage;
use crate::engine::{Absences, Chips, Level, Purse, Seat, Stakes};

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
pub(super) struct AbsencesV1 {
    sitting_out: Vec<u8>,
    carried_off: i64,
}

impl AbsencesV1 {
    pub fn write(absences: &Absences) -> Option<AbsencesV1> {
        let sitting_out = absences.sitting_out.iter().map(|seat| seat.0).collect();
        (*absences != Absences::default())
            .then_some(AbsencesV1 { sitting_out, carried_off: absences.carried_off })
    }

    pub fn read(stored: Option<AbsencesV1>) -> Absences {
        stored.map_or_else(Absences::default, |AbsencesV1 { sitting_out, carried_off }| Absences {
            sitting_out: sitting_out.into_iter().map(Seat).collect(),
            carried_off,
        })
    }
}

pub(super) fn read_level(slug: Option<String>) -> Result<Level, Damage> {
    slug.map_or(Ok(Level::default()), |slug| Level::from_slug(&slug).ok_or(Damage::UnknownLevel))
}

/// Stored stakes are the small blind, the big blind and the ante.
pub(super) fn write_stakes(stakes: Stakes) -> [u64; 3] {
    [stakes.small_blind.0, stakes.big_blind.0, stakes.ante.0]
}

pub(super) fn read_stakes(stored: [u64; 3]) -> Stakes {
    let [small_blind, big_blind, ante] = stored.map(Chips);
    Stakes { small_blind, big_blind, ante }
}
