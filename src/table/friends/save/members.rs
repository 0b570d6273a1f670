//! The people at a table, as they are stored.

use serde::{Deserialize, Serialize};

use crate::engine::{Chips, Level, Purse, Seat, Secret};
use crate::table::checkpoint::PurseV1;
use crate::table::friends::Preferences;
use crate::table::friends::bank::Purchase;
use crate::table::friends::members::Member;
use crate::table::{Character, Mascot, Occupant, Person, PersonId, Timestamp};

#[derive(Serialize, Deserialize)]
pub(super) struct MemberV2 {
    id: u32,
    name: Option<String>,
    portrait: Option<String>,
    #[serde(rename = "pass")]
    token_hash: Secret,
    wants_seat: bool,
    purse: Option<PurseV1>,
    sits_out: bool,
    timeouts: u8,
    /// Whether they have asked for chips, and need no approval or have it.
    wants_chips: bool,
    #[serde(default)]
    waits_for_blind: bool,
    #[serde(default)]
    free_return: Option<(Seat, u32)>,

    // Format 1 has none of the rest.
    heir: Option<Secret>,
    #[serde(default)]
    is_in_line: bool,
    seen_at: Option<u64>,
    #[serde(default)]
    sits_out_at_blind: bool,
    #[serde(default)]
    straddles: bool,
    buy_in: Option<Chips>,
    #[serde(default)]
    bank_used: u64,
    chips_asked: Option<Chips>,
    #[serde(default)]
    correction: i64,
    #[serde(default)]
    cashed_out: Chips,
}

impl From<&Member> for MemberV2 {
    fn from(member: &Member) -> MemberV2 {
        let Preferences { waits_for_blind, sits_out_at_blind, straddles, buy_in } = member.preferences;
        MemberV2 {
            id: member.person.id.0,
            name: member.person.name.clone(),
            portrait: member.person.portrait.map(|mascot| mascot.slug().into()),
            token_hash: member.token_hash,
            wants_seat: member.wants_seat,
            purse: member.purse.as_ref().map(PurseV1::from),
            sits_out: member.chose_to_sit_out,
            timeouts: member.timeouts,
            wants_chips: member.purchase.is_some_and(|purchase| purchase.is_approved),
            waits_for_blind,
            free_return: member.free_return,
            heir: member.heir,
            is_in_line: member.is_in_line,
            seen_at: member.seen_at.map(|at| at.0),
            sits_out_at_blind,
            straddles,
            buy_in,
            bank_used: member.bank_used,
            chips_asked: member.purchase.map(|purchase| purchase.chips),
            correction: member.correction,
            cashed_out: member.cashed_out,
        }
    }
}

impl From<MemberV2> for Member {
    fn from(stored: MemberV2) -> Member {
        let MemberV2 { waits_for_blind, sits_out_at_blind, straddles, buy_in, .. } = stored;
        // Format 1 names no amount, and means as many as are allowed.
        let asked = stored.chips_asked.or(stored.wants_chips.then_some(Chips::MOST_SET));
        Member {
            person: read_person(stored.id, stored.name, stored.portrait),
            token_hash: stored.token_hash,
            heir: stored.heir,
            wants_seat: stored.wants_seat,
            is_in_line: stored.is_in_line,
            seen_at: stored.seen_at.map(Timestamp),
            preferences: Preferences { waits_for_blind, sits_out_at_blind, straddles, buy_in },
            purse: stored.purse.map(Purse::from),
            free_return: stored.free_return,
            chose_to_sit_out: stored.sits_out,
            timeouts: stored.timeouts,
            bank_used: stored.bank_used,
            purchase: asked.map(|chips| Purchase { chips, is_approved: stored.wants_chips }),
            correction: stored.correction,
            cashed_out: stored.cashed_out,
        }
    }
}

fn read_person(id: u32, name: Option<String>, portrait: Option<String>) -> Person {
    Person { id: PersonId(id), name, portrait: portrait.as_deref().and_then(Mascot::from_slug) }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum OccupantV2 {
    /// Format 1 knows a person by their id alone.
    Member(u32),
    /// A person's id, name and portrait, which outlast their place among the members.
    Person(u32, Option<String>, Option<String>),
    Bot(Option<Character>),
    Nobody,
}

impl From<&Occupant> for OccupantV2 {
    fn from(occupant: &Occupant) -> OccupantV2 {
        match occupant {
            Occupant::Person(Person { id, name, portrait }) => {
                OccupantV2::Person(id.0, name.clone(), portrait.map(|mascot| mascot.slug().into()))
            }
            Occupant::Bot { character, .. } => OccupantV2::Bot(*character),
            Occupant::Nobody => OccupantV2::Nobody,
        }
    }
}

impl OccupantV2 {
    pub fn read(self, members: &[Member], level: Level) -> Occupant {
        match self {
            OccupantV2::Member(id) => {
                let member = members.iter().find(|member| member.person.id.0 == id);
                member.map_or(Occupant::Nobody, |member| Occupant::Person(member.person.clone()))
            }
            OccupantV2::Person(id, name, portrait) => Occupant::Person(read_person(id, name, portrait)),
            OccupantV2::Bot(character) => Occupant::Bot { character, level },
            OccupantV2::Nobody => Occupant::Nobody,
        }
    }
}
