//! Getting a seat back in a browser that does not have its token.
//!
//! A place changes browsers only between hands, and takes no earlier hand with it. So whoever allows a claim
//! cannot use it to see anyone's cards.

use super::group::Group;
use super::hosting::HOST_AWAY;
use super::members::Member;
use super::{Claim, Denial, FriendsTable, Happening};
use crate::engine::Secret;
use crate::table::{Hosted, Person, PersonId, Timestamp};

/// After this many milliseconds without a visit, Safari may have forgotten every seat at a table.
const DORMANT: u64 = 7 * 24 * 60 * 60 * 1000;

impl Group {
    /// The people who are away, and whose place the holder of this token may ask for.
    pub(super) fn claimable_by(&self, token_hash: Secret) -> impl Iterator<Item = &Member> {
        let is_player = self.players().any(|member| member.token_hash == token_hash);
        self.members.iter().filter(move |member| {
            !is_player
                && member.token_hash != token_hash
                && !self.is_connected(member)
                && (member.has_a_place() || !self.is_locked)
        })
    }

    /// Asks for a person's place, or with nobody, takes back what was asked.
    pub(super) fn claim(&mut self, token_hash: Secret, person: Option<PersonId>) -> Result<(), Denial> {
        if let Some(id) = person {
            let member =
                self.claimable_by(token_hash).find(|it| it.person.id == id).ok_or(Denial::NotAway)?;
            if member.heir == Some(token_hash) {
                return Ok(());
            }
            if self.visitors.iter().any(|other| other.claim == person && other.token_hash != token_hash) {
                return Err(Denial::AlreadyClaimed);
            }
        }
        for member in &mut self.members {
            self.is_unsaved |= member.heir.take_if(|heir| *heir == token_hash).is_some();
        }
        let claimant = self.visitors.iter_mut().find(|visitor| visitor.token_hash == token_hash);
        claimant.into_iter().for_each(|visitor| visitor.claim = person);
        Ok(())
    }

    /// Whether there may be nobody left who could answer a claim, so that the first needs no answer.
    fn is_dormant(&self) -> bool {
        let is_long_gone = |it: &Member| it.seen_at.is_some_and(|at| at.0 + DORMANT <= self.now.0);
        !self.is_locked && self.members.iter().all(|member| is_long_gone(member) && member.heir.is_none())
    }

    /// The host answers a claim. Any player does if it is to the place of a host who is locked out, and has
    /// not merely lost their signal for a moment.
    fn may_answer(&self, player: PersonId, claimed: PersonId) -> bool {
        match claimed {
            _ if player == self.host => true,
            _ if claimed == self.host => self.host_counts_as_gone_at().is_some_and(|at| at <= self.now),
            _ => claimed == self.owner && self.member(claimed).is_some_and(Member::has_a_place),
        }
    }

    fn host_counts_as_gone_at(&self) -> Option<Timestamp> {
        self.host_missed_since.map(|since| Timestamp(since.0 + HOST_AWAY))
    }

    /// When a claim that waits will be put to the players.
    pub(super) fn next_claim_check(&self) -> Option<Timestamp> {
        let is_claimed = self.visitors.iter().any(|visitor| visitor.claim == Some(self.host));
        self.host_counts_as_gone_at().filter(|&at| is_claimed && at > self.now)
    }

    pub(super) fn answer_claim(
        &mut self,
        player: PersonId,
        claimed: PersonId,
        is_allowed: bool,
    ) -> Result<(), Denial> {
        if !self.may_answer(player, claimed) {
            return Err(Denial::NotTheHost);
        }
        // Another player may have answered first.
        let Some(claimant) = self.visitors.iter_mut().find(|it| it.claim == Some(claimed)) else {
            return Ok(());
        };
        claimant.claim = None;
        let token_hash = claimant.token_hash;
        match self.member_mut(claimed).filter(|_| is_allowed) {
            Some(member) => {
                member.heir = Some(token_hash);
                self.note(Happening::SeatGiven { who: self.name_of(claimed), by: self.name_of(player) });
            }
            None => self.deny(token_hash, Denial::ClaimRefused),
        }
        Ok(())
    }

    /// Drops every claim to the place of someone who has come back.
    pub(super) fn drop_stale_claims(&mut self) {
        for place in 0..self.visitors.len() {
            let (token_hash, claim) = (self.visitors[place].token_hash, self.visitors[place].claim);
            if claim.is_some_and(|id| self.claimable_by(token_hash).all(|member| member.person.id != id)) {
                self.visitors[place].claim = None;
                self.deny(token_hash, Denial::NotAway);
            }
        }
        while let Some(place) = self.members.iter().position(|it| it.heir.is_some() && self.is_connected(it))
        {
            self.members[place].heir.take().into_iter().for_each(|heir| self.deny(heir, Denial::NotAway));
            self.note(Happening::SeatKept(self.members[place].name()));
        }
    }

    /// Gives each of these places to the browser that has been allowed it.
    pub(super) fn hand_to_heirs(&mut self, is_free_to_go: impl Fn(PersonId) -> bool) {
        while let Some((id, heir)) = self
            .members
            .iter()
            .find_map(|it| Some((it.person.id, it.heir.filter(|_| is_free_to_go(it.person.id))?)))
        {
            for member in &mut self.members {
                if member.person.id == id {
                    (member.token_hash, member.heir, member.is_in_line) = (heir, None, !member.wants_seat);
                    member.come_back();
                } else if member.token_hash == heir {
                    // That browser had sat down under another name, and one token is for one person.
                    member.token_hash = Secret::hash(&[&self.entropy.0, &heir.0]);
                }
            }
            self.past_hands.iter_mut().for_each(|hand| hand.owed_to.retain(|&other| other != id));
            self.past_hands.retain(|hand| !hand.owed_to.is_empty());
            self.is_unsaved = true;
        }
    }

    pub(super) fn claim_of(&self, token_hash: Secret) -> Option<Claim> {
        let allowed = self.members.iter().find(|member| member.heir == Some(token_hash));
        let member = allowed.or_else(|| self.member(self.visitor_with(token_hash)?.claim?))?;
        Some(Claim { person: member.person.clone(), is_allowed: allowed.is_some() })
    }

    /// The people whose place has been asked for, where the holder of this token may answer.
    pub(super) fn claims_before(&self, token_hash: Secret) -> Vec<Person> {
        let Some(player) = self.players().find(|member| member.token_hash == token_hash) else {
            return Vec::new();
        };
        let claimed = self.visitors.iter().filter_map(|visitor| self.member(visitor.claim?));
        claimed.map(|it| it.person.clone()).filter(|it| self.may_answer(player.person.id, it.id)).collect()
    }
}

impl<G: Hosted> FriendsTable<G> {
    /// Asks for a person's place. At a dormant table it is given at once, and the hand that was left there is
    /// played out, since a place moves only between hands.
    pub(super) fn claim_place(&mut self, token_hash: Secret, person: PersonId) -> Result<(), Denial> {
        self.group.claim(token_hash, Some(person))?;
        if self.group.is_dormant() {
            self.group.claim(token_hash, None)?;
            for member in &mut self.group.members {
                member.heir = (member.person.id == person).then_some(token_hash);
                member.time_out(true);
            }
            self.is_paused = false;
            self.group.note(Happening::SeatTaken(self.group.name_of(person)));
        }
        Ok(())
    }

    /// Hands over the places that show no cards. The others wait until the next hand's seats are given out.
    pub(super) fn hand_over_free_places(&mut self) {
        if self.group.members.iter().any(|member| member.heir.is_some()) {
            // In a game that is not reseated, every seat sees the same.
            let roster = self
                .table()
                .filter(|_| self.opening.starting_stack().is_some())
                .map(|it| it.roster().clone());
            self.group.hand_to_heirs(|id| roster.as_ref().is_none_or(|roster| roster.seat_of(id).is_none()));
        }
    }
}
