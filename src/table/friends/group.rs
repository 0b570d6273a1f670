//! All of a table that outlasts any one game: its people, their connections, its log and its season.

use super::log::Log;
use super::members::Member;
use super::missed::PastHandV1;
use super::save::Stored;
use super::{Attempt, Clock, Denial, Goodbye, Happening, LevelClock, LobbyState, Season};
use crate::engine::{Seat, Secret};
use crate::table::{HandId, PersonId, Timestamp};

/// Tells one connection from the others. The server chooses it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct VisitorId(pub u64);

/// Someone who is connected. They are a member once they have sat down.
#[derive(Default)]
pub(super) struct Visitor {
    pub id: VisitorId,
    pub token_hash: Secret,
    pub page: u32,
    /// Whether they have come to a locked table, where they may only claim a place.
    pub is_outside: bool,
    /// The person whose place they have asked for.
    pub claim: Option<PersonId>,
    /// When they said each of their latest lines of chat.
    pub said_at: Vec<Timestamp>,
    pub wants_season: bool,
    pub told: Told,
}

/// What a visitor has been told, so that they are sent only what has changed.
#[derive(Default)]
pub(super) struct Told {
    pub has_setup: bool,
    /// The game, its number of seats, and the seat whose frames they are being sent.
    pub following: Option<(u32, usize, Seat)>,
    pub lobby: Option<LobbyState>,
    pub clock: Option<Option<Clock>>,
    pub level: Option<LevelClock>,
    /// The number of the next entry in the log.
    pub log: Option<u32>,
    /// The number of the season's latest game.
    pub season: Option<u32>,
    /// The latest finished hands.
    pub hands: Vec<HandId>,
}

/// The limits that are the server's to choose.
#[derive(Clone, Copy, Default)]
pub struct TableLimits {
    pub most_watchers: usize,
    /// The most characters in a name.
    pub longest_name: usize,
}

#[derive(Default)]
pub(super) struct Group {
    pub limits: TableLimits,
    /// Each game's secret comes from this, which is itself never shown.
    pub entropy: Secret,
    pub games: u32,
    pub members: Vec<Member>,
    /// No id is given twice, so that nobody inherits what others' pages have noted of someone who has gone.
    pub next_id: PersonId,
    pub host: PersonId,
    /// Whoever opened the table, or was handed it. They are the host whenever they are here.
    pub owner: PersonId,
    pub is_locked: bool,
    pub past_hands: Vec<PastHandV1>,
    pub log: Log,
    pub season: Season,
    pub visitors: Vec<Visitor>,
    pub host_missed_since: Option<Timestamp>,
    pub goodbyes: Vec<(VisitorId, Goodbye)>,
    pub denials: Vec<(VisitorId, Denial)>,
    /// The time as it was last told.
    pub now: Timestamp,
    /// Whether anything has changed since the last save was taken.
    pub is_unsaved: bool,
    pub stored: Stored,
}

impl Group {
    /// Whether this is the token of someone who has sat down here, or who has asked for a place.
    pub fn knows(&self, token_hash: Secret) -> bool {
        self.members.iter().any(|member| member.token_hash == token_hash || member.heir == Some(token_hash))
            || self.visitor_with(token_hash).is_some_and(|visitor| visitor.claim.is_some())
    }

    /// Gives a member a new token, and closes any connection that has the old one.
    pub fn replace_token(&mut self, old: Secret, new: Secret) {
        if self.knows(new) || self.visitor_with(new).is_some() {
            return;
        }
        if let Some(member) = self.members.iter_mut().find(|member| member.token_hash == old) {
            (member.token_hash, self.is_unsaved) = (new, true);
            self.dismiss(old, Goodbye::TokenRetired);
        }
    }

    /// Lets a visitor in. A member's older connection is closed, since it may only look alive.
    pub fn connect(
        &mut self,
        id: VisitorId,
        token_hash: Secret,
        Attempt { page, is_retry }: Attempt,
        free_seats: usize,
    ) -> Result<(), Goodbye> {
        // A phone that wakes up must not take back a seat that was moved while it slept.
        if is_retry && self.visitor_with(token_hash).is_some_and(|visitor| visitor.page != page) {
            return Err(Goodbye::SeatMoved);
        }
        let is_expected = self.is_expected(token_hash);
        let is_outside = self.is_locked && !is_expected;
        if is_outside && self.claimable_by(token_hash).next().is_none() {
            return Err(Goodbye::Denied(Denial::Locked));
        }
        // A free seat is never kept from a guest by those who only watch, and nor is one that can be claimed.
        let room = self.limits.most_watchers
            + free_seats
            + self.players().filter(|it| !self.is_connected(it)).count();
        let claim = self.visitor_with(token_hash).and_then(|visitor| visitor.claim);
        if !is_expected && claim.is_none() && self.onlookers().count() >= room {
            return Err(Goodbye::TooManyWatchers);
        }
        self.dismiss(token_hash, Goodbye::SeatMoved);
        self.visitors.push(Visitor { id, token_hash, page, is_outside, claim, ..Visitor::default() });
        let member = self.members.iter_mut().find(|member| member.token_hash == token_hash);
        if let Some(member) = member.filter(|member| member.timeouts > 0 && !is_retry) {
            (member.timeouts, self.is_unsaved) = (0, true);
        }
        Ok(())
    }

    /// Whether a place is kept for the holder of this token, so that even a locked table lets them in.
    pub fn is_expected(&self, token_hash: Secret) -> bool {
        let is_theirs =
            |it: &Member| (it.token_hash == token_hash && it.has_a_place()) || it.heir == Some(token_hash);
        self.members.iter().any(is_theirs)
    }

    /// Closes the connection that has this token, if there is one.
    pub fn dismiss(&mut self, token_hash: Secret, reason: Goodbye) {
        if let Some(place) = self.visitors.iter().position(|visitor| visitor.token_hash == token_hash) {
            self.goodbyes.push((self.visitors.remove(place).id, reason));
        }
    }

    /// Tells the holder of this token, if they are connected, that something they asked for has not been done.
    pub fn deny(&mut self, token_hash: Secret, denial: Denial) {
        self.denials.extend(self.visitor_with(token_hash).map(|visitor| (visitor.id, denial)));
    }

    pub fn note(&mut self, what: Happening) {
        self.is_unsaved |= !matches!(what, Happening::Said(..));
        self.log.add(self.now, what);
    }

    pub fn visitor_with(&self, token_hash: Secret) -> Option<&Visitor> {
        self.visitors.iter().find(|visitor| visitor.token_hash == token_hash)
    }

    pub fn member_with(&self, token_hash: Secret) -> Option<&Member> {
        self.members.iter().find(|member| member.token_hash == token_hash)
    }

    pub fn member(&self, id: PersonId) -> Option<&Member> {
        self.members.iter().find(|member| member.person.id == id)
    }

    pub fn member_mut(&mut self, id: PersonId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.person.id == id)
    }

    pub fn name_of(&self, id: PersonId) -> String {
        self.member(id).map(Member::name).unwrap_or_default()
    }

    /// The members who have a seat or are waiting for one.
    pub fn players(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.wants_seat)
    }

    pub fn is_connected(&self, member: &Member) -> bool {
        self.visitor_with(member.token_hash).is_some()
    }

    /// The visitors who are not players.
    pub fn onlookers(&self) -> impl Iterator<Item = &Visitor> {
        self.visitors.iter().filter(|visitor| self.players().all(|it| it.token_hash != visitor.token_hash))
    }
}
