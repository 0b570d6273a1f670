//! The people who have sat down at a table, whether or not they are connected now.

use super::names::{RESERVED, look_alike, read_name};
use super::{Denial, FriendsTable, Guest};
use crate::engine::{Purse, Seat, Secret};
use crate::table::{Character, Hosted, Mascot, Person};

/// A person who runs out of time this often in a row sits out.
const TIMEOUTS_TO_SIT_OUT: u8 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Member {
    pub person: Person,
    /// The hash of their token.
    pub token_hash: Secret,
    /// The roster says who has a seat. It follows this between hands.
    pub wants_seat: bool,
    /// The chips that they left this game with, and will have again if they come back.
    pub purse: Option<Purse>,
    /// The seat that they left, and the last hand that they can miss and still owe no blind there.
    pub free_return: Option<(Seat, u32)>,
    pub chose_to_sit_out: bool,
    /// How many of their turns in a row have run out.
    pub timeouts: u8,
    pub wants_chips: bool,
    pub waits_for_blind: bool,
}

impl Member {
    pub fn new(person: Person, token_hash: Secret) -> Member {
        Member {
            person,
            token_hash,
            wants_seat: true,
            purse: None,
            free_return: None,
            chose_to_sit_out: false,
            timeouts: 0,
            wants_chips: false,
            waits_for_blind: false,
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

impl<G: Hosted> FriendsTable<G> {
    /// Seats a guest who is new here. One who has no portrait is lent one that is free.
    pub(super) fn add_member(&mut self, guest: Guest, token_hash: Secret) -> Result<(), Denial> {
        let name = read_name(&guest.name, self.limits.longest_name)?;
        let people = self.members.iter().filter_map(|member| member.person.name.as_deref());
        let regulars =
            Character::CLUB.map(Character::name).into_iter().filter(|_| self.setup.terms.bots.is_some());
        if people.chain(regulars).chain(RESERVED).any(|taken| look_alike(taken, &name)) {
            return Err(Denial::NameTaken);
        }
        let is_free =
            |&mascot: &Mascot| self.members.iter().all(|member| member.person.portrait != Some(mascot));
        let portrait = guest.portrait.or(Mascot::ALL.into_iter().find(is_free)).unwrap_or(Mascot::Alligator);
        self.members.push(Member::new(
            Person { id: self.next_id, name: Some(name), portrait: Some(portrait) },
            token_hash,
        ));
        self.next_id.0 = self.next_id.0.saturating_add(1);
        Ok(())
    }
}
