//! The people who have sat down at a table, whether or not they are connected now.

use super::{Denial, Guest};
use crate::engine::{Purse, Secret};
use crate::table::roster::tidy_name;
use crate::table::{Mascot, Person, PersonId};

/// A person who runs out of time this often in a row sits out.
const TIMEOUTS_TO_SIT_OUT: u8 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Member {
    pub person: Person,
    /// The hash of their token.
    pub pass: Secret,
    /// The roster says who has a seat. It follows this between hands.
    pub wants_seat: bool,
    /// The chips that they left this game with, and will have again if they come back.
    pub purse: Option<Purse>,
    pub chose_to_sit_out: bool,
    /// How many of their turns in a row have run out.
    pub timeouts: u8,
    pub wants_chips: bool,
}

impl Member {
    pub fn new(person: Person, pass: Secret) -> Member {
        Member {
            person,
            pass,
            wants_seat: true,
            purse: None,
            chose_to_sit_out: false,
            timeouts: 0,
            wants_chips: false,
        }
    }

    pub fn sits_out(&self) -> bool {
        self.chose_to_sit_out || self.timeouts >= TIMEOUTS_TO_SIT_OUT
    }

    /// Whether the table moves for them without waiting.
    pub fn is_absent(&self) -> bool {
        self.sits_out() || !self.wants_seat
    }

    pub fn come_back(&mut self) {
        (self.chose_to_sit_out, self.timeouts) = (false, 0);
    }
}

impl Guest {
    /// The guest as a newcomer among these members. One who has no portrait is lent one that is free.
    pub(super) fn into_person(self, members: &[Member], longest_name: usize) -> Result<Person, Denial> {
        let name = tidy_name(&self.name, usize::MAX).ok_or(Denial::NoName)?;
        if name.chars().count() > longest_name {
            return Err(Denial::NameTooLong { most: longest_name });
        }
        let id = PersonId(members.iter().map(|member| member.person.id.0 + 1).max().unwrap_or(0));
        let is_free = |&mascot: &Mascot| members.iter().all(|member| member.person.portrait != Some(mascot));
        let portrait = self.portrait.or(Mascot::ALL.into_iter().find(is_free)).unwrap_or(Mascot::Alligator);
        Ok(Person { id, name: Some(name), portrait: Some(portrait) })
    }
}
