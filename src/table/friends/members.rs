//! The people who have sat down at a table, whether or not they are connected now.

use super::bank::Purchase;
use super::names::{RESERVED, look_alike, read_name};
use super::state::Phase;
use super::{Denial, FriendsTable, Guest, Happening, Preferences};
use crate::engine::{Chips, Purse, Seat, Secret};
use crate::table::{Character, Hosted, Mascot, Person, PersonId, Timestamp};

/// A person who runs out of time this often in a row sits out.
const TIMEOUTS_TO_SIT_OUT: u8 = 2;
/// The most people that one table remembers. To make room, it forgets whoever has been gone the longest.
const MOST_MEMBERS: usize = 200;
/// Between games, a seat is held for this many milliseconds for someone who is away.
const SEAT_HELD: u64 = 6 * 60 * 60 * 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Member {
    pub person: Person,
    /// The hash of their token.
    pub token_hash: Secret,
    /// The hash of the token that takes its place after the hand in play, once a claim has been allowed.
    pub heir: Option<Secret>,
    /// The roster says who has a seat. It follows this between hands.
    pub wants_seat: bool,
    /// Whether they lost their seat without leaving, and so get one again as soon as they are here and it is free.
    pub is_in_line: bool,
    /// When they were last connected, if that is known.
    pub seen_at: Option<Timestamp>,
    pub preferences: Preferences,

    // The rest is of the game in progress.
    /// The chips that they left it with, and will have again if they come back.
    pub purse: Option<Purse>,
    /// The seat that they left, and the last hand that they can miss and still owe no blind there.
    pub free_return: Option<(Seat, u32)>,
    pub chose_to_sit_out: bool,
    /// How many of their turns in a row have run out.
    pub timeouts: u8,
    /// The milliseconds that are missing from their time bank.
    pub bank_used: u64,
    pub purchase: Option<Purchase>,
    /// What is to be added to their stack before the next hand, or taken off it.
    pub correction: i64,
    /// All that corrections have taken off their stack.
    pub cashed_out: Chips,
}

impl Member {
    pub fn name(&self) -> String {
        self.person.name.clone().unwrap_or_default()
    }

    pub fn has_a_place(&self) -> bool {
        self.wants_seat || self.is_in_line
    }

    pub fn sits_out(&self) -> bool {
        self.chose_to_sit_out || self.timeouts >= TIMEOUTS_TO_SIT_OUT
    }

    /// Whether the table moves for them without waiting.
    pub fn is_absent(&self) -> bool {
        self.sits_out() || !self.wants_seat
    }

    pub fn time_out(&mut self, has_gone: bool) {
        self.timeouts = if has_gone { TIMEOUTS_TO_SIT_OUT } else { self.timeouts.saturating_add(1) };
    }

    pub fn come_back(&mut self) {
        (self.chose_to_sit_out, self.timeouts) = (false, 0);
    }

    /// Drops all that belongs to one game.
    pub fn start_afresh(&mut self) {
        let Member { token_hash, heir, wants_seat, is_in_line, seen_at, .. } = *self;
        let (person, preferences) =
            (self.person.clone(), Preferences { sits_out_at_blind: false, ..self.preferences });
        *self = Member {
            person,
            token_hash,
            heir,
            wants_seat,
            is_in_line,
            seen_at,
            preferences,
            ..Member::default()
        };
    }
}

impl<G: Hosted> FriendsTable<G> {
    /// Whether someone who has no seat in the game in progress could be given one.
    pub(super) fn admits_latecomers(&self) -> bool {
        self.table().is_none() || self.is_cash_game() || self.is_entry_open()
    }

    pub(super) fn free_seats(&self) -> usize {
        self.opening.seats().saturating_sub(self.group.players().count())
    }

    /// Why the holder of this token cannot sit down, if they cannot.
    pub(super) fn why_no_seat(&self, token_hash: Secret) -> Option<Denial> {
        let member = self.group.member_with(token_hash);
        let has_seat = member.is_some_and(|member| self.seat_of(member).is_some());
        // Nobody gives up a seat in a tournament, so a latecomer's is added to the table.
        let has_no_room = self.table().filter(|_| !self.is_cash_game()).is_some_and(|table| {
            let waiting = self.group.players().filter(|member| self.seat_of(member).is_none());
            table.game().seats() + waiting.count() >= self.opening.most_seats()
        });
        match member {
            Some(member) if member.wants_seat => None,
            _ if self.group.is_locked && !self.group.is_expected(token_hash) => Some(Denial::Locked),
            _ if has_seat && !self.is_cash_game() => None,
            _ if !self.admits_latecomers() => Some(Denial::UnderWay),
            _ if self.free_seats() == 0 || has_no_room => Some(Denial::Full),
            _ => None,
        }
    }

    /// Seats a guest under the name that they give. The name of someone who is away asks for their place.
    pub(super) fn sit(&mut self, token_hash: Secret, guest: Guest) -> Result<(), Denial> {
        let name = read_name(&guest.name, self.group.limits.longest_name);
        let is_namesake = |member: &&Member| name.as_ref().is_ok_and(|name| look_alike(&member.name(), name));
        let away = self.group.claimable_by(token_hash).find(is_namesake).map(|member| member.person.id);
        if let Some(person) = away {
            return self.claim_place(token_hash, person);
        }
        self.why_no_seat(token_hash).map_or(Ok(()), Err)?;
        let (name, others) = (name?, || self.group.members.iter().filter(|it| it.token_hash != token_hash));
        let regulars =
            Character::CLUB.map(Character::name).into_iter().filter(|_| self.setup.terms.bots.is_some());
        let people = others().filter_map(|member| member.person.name.as_deref());
        if people.chain(regulars).chain(RESERVED).any(|taken| look_alike(taken, &name)) {
            return Err(Denial::NameTaken);
        }
        if let Some((chosen, range)) = guest.buy_in.zip(self.setup.terms.bank.buy_ins) {
            super::bank::check_amount(chosen, range)?;
        }
        // One who has no portrait is lent one that is free.
        let free =
            Mascot::ALL.into_iter().find(|&mascot| others().all(|it| it.person.portrait != Some(mascot)));
        let id = match self.group.member_with(token_hash) {
            Some(member) => member.person.id,
            None => self.add_member(token_hash)?,
        };
        self.group.claim(token_hash, None)?;
        let member = self.group.member_mut(id).ok_or(Denial::NotNow)?;
        let was = member.person.name.replace(name.clone()).filter(|was| *was != name);
        member.person.portrait =
            guest.portrait.or(member.person.portrait).or(free).or(Some(Mascot::Alligator));
        member.preferences.buy_in = guest.buy_in.or(member.preferences.buy_in);
        was.into_iter().for_each(|was| self.group.note(Happening::Renamed { was, now: name.clone() }));
        self.give_seat(id);
        Ok(())
    }

    fn add_member(&mut self, token_hash: Secret) -> Result<PersonId, Denial> {
        if self.group.members.len() >= MOST_MEMBERS {
            let gone = self.group.members.iter().filter(|member| !self.is_needed(member));
            let longest = gone.min_by_key(|member| member.seen_at).map(|member| member.person.id);
            let id = longest.ok_or(Denial::TooManyPeople { most: MOST_MEMBERS })?;
            self.group.members.retain(|member| member.person.id != id);
            self.group.season.forget(id);
        }
        let id = self.group.next_id;
        self.group.next_id.0 = id.0.saturating_add(1);
        self.group.members.push(Member {
            person: Person { id, ..Person::default() },
            token_hash,
            ..Member::default()
        });
        Ok(id)
    }

    fn give_seat(&mut self, id: PersonId) {
        let Some(member) = self.group.member_mut(id).filter(|member| !member.wants_seat) else { return };
        (member.wants_seat, member.is_in_line) = (true, false);
        member.come_back();
        self.group.note(Happening::Arrived(self.group.name_of(id)));
    }

    pub(super) fn stand_up(&mut self, id: PersonId) {
        if let Some(member) = self.group.member_mut(id) {
            (member.wants_seat, member.is_in_line, member.heir, member.purchase) = (false, false, None, None);
        }
        // With nobody left to unlock it, it would stay shut for good.
        self.group.is_locked &= self.group.members.iter().any(Member::has_a_place);
        self.forget_strangers();
    }

    /// Frees the seats of those who have long been away, and seats whoever is here and in line for one.
    pub(super) fn follow_comings_and_goings(&mut self) {
        let (now, is_between_games) = (self.group.now, !matches!(self.phase, Phase::Playing(_)));
        for place in 0..self.group.members.len() {
            let is_connected = self.group.is_connected(&self.group.members[place]);
            let member = &mut self.group.members[place];
            self.group.is_unsaved |= member.seen_at.is_none();
            let seen_at = *member.seen_at.insert(member.seen_at.filter(|_| !is_connected).unwrap_or(now));
            if is_between_games && member.wants_seat && seen_at.0 + SEAT_HELD <= now.0 {
                (member.wants_seat, member.is_in_line, self.group.is_unsaved) = (false, true, true);
            }
        }
        let is_due = |table: &Self, member: &Member| {
            member.is_in_line
                && table.group.is_connected(member)
                && table.why_no_seat(member.token_hash).is_none()
        };
        while let Some(member) = self.group.members.iter().find(|member| is_due(self, member)) {
            self.give_seat(member.person.id);
        }
    }

    /// Puts in line the people whom the game has no seat for: those who are away, and then the last to come.
    pub(super) fn unseat_the_extra(&mut self) {
        while self.group.players().count() > self.opening.seats() {
            let guests = self.group.players().filter(|member| member.person.id != self.group.host);
            let extra = guests.max_by_key(|member| !self.group.is_connected(member)).map(|it| it.person.id);
            let Some(member) = extra.and_then(|id| self.group.member_mut(id)) else { return };
            (member.wants_seat, member.is_in_line) = (false, true);
            let name = member.name();
            self.group.note(Happening::Unseated(name));
        }
    }

    /// Whether the table cannot do without this member, who has a seat or a part in the game in progress.
    fn is_needed(&self, member: &Member) -> bool {
        member.wants_seat || member.heir.is_some() || member.purse.is_some() || self.seat_of(member).is_some()
    }

    /// Forgets whoever has left without ever playing, so that their name is free again.
    pub(super) fn forget_strangers(&mut self) {
        let is_known = |member: &&Member| {
            let id = member.person.id;
            self.is_needed(member)
                || member.is_in_line
                || id == self.group.owner
                || self.group.season.knows(id)
                || self.group.is_owed_a_hand(id)
        };
        self.group.members = self.group.members.iter().filter(is_known).cloned().collect();
    }
}
