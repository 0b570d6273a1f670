//! Who may ask what of a table for friends.

use super::members::Member;
use super::state::Phase;
use super::{Denial, FriendsTable, Goodbye, Guest, News, Request, Said, VisitorId};
use crate::engine::{Seat, Secret};
use crate::table::roster::tidy_name;
use crate::table::{Command, Hosted, PersonId, Rejection, Table, Timestamp, Update};

/// The most people that one table remembers, counting those who have left.
const MOST_MEMBERS: usize = 60;
/// A person may say this many lines in this many milliseconds.
const CHAT_RATE: (usize, u64) = (5, 5000);

impl<G: Hosted> FriendsTable<G> {
    /// Carries out a request, or tells its sender why not.
    pub fn receive(&mut self, sender: VisitorId, request: Request<Command<G>>, now: Timestamp) {
        let Some(visitor) = self.visitors.iter().find(|visitor| visitor.id == sender) else { return };
        let (token_hash, seat) = (visitor.token_hash, self.seat_followed_by(visitor));
        let changes_nothing =
            matches!(request, Request::Say(_) | Request::Kept(_) | Request::Play(Command::Seen { .. }));
        self.take_attendance(now);
        match self.carry_out(sender, token_hash, seat, request, now) {
            Ok(()) => self.is_unsaved |= !changes_nothing,
            Err(refusal) => self.outbox.push((sender, refusal.into_news())),
        }
        self.pass_on_updates(now);
    }

    fn carry_out(
        &mut self,
        sender: VisitorId,
        token_hash: Secret,
        seat: Seat,
        request: Request<Command<G>>,
        now: Timestamp,
    ) -> Outcome<G> {
        match request {
            Request::Sit(guest) => Ok(self.sit(token_hash, guest)?),
            Request::Kept(hands) => {
                let person = self.member_with(token_hash).map(|member| member.person.id);
                person.into_iter().for_each(|person| self.acknowledge(person, &hands));
                Ok(())
            }
            Request::Play(seen @ Command::Seen { .. }) => {
                Ok(self.table_mut().map_or(Ok(()), |table| table.carry_out_at(seat, seen, now))?)
            }
            request => self.carry_out_for_player(sender, token_hash, request, now),
        }
    }

    fn carry_out_for_player(
        &mut self,
        sender: VisitorId,
        token_hash: Secret,
        request: Request<Command<G>>,
        now: Timestamp,
    ) -> Outcome<G> {
        let place =
            self.members.iter().position(|member| member.token_hash == token_hash && member.wants_seat);
        let member = &mut self.members[place.ok_or(Denial::NotSeated)?];
        let id = member.person.id;
        match request {
            Request::Play(command) => return self.play(id, command, now),
            Request::SitOut => member.chose_to_sit_out = true,
            Request::ComeBack => member.come_back(),
            Request::WaitForBlind(waits) => member.waits_for_blind = waits,
            Request::BuyChips if !self.setup.terms.allows_rebuys || self.opening.buy_in().is_none() => {
                return Err(Denial::NoRebuys.into());
            }
            Request::BuyChips => member.wants_chips = true,
            Request::Leave => self.stand_up(id),
            Request::Say(said) => self.say(sender, id, said, now)?,
            _ if id != self.host => return Err(Denial::NotTheHost.into()),
            // A double tap asks for what has just been done.
            Request::Start if self.table().is_some() => {}
            Request::End | Request::CallOff if matches!(self.phase, Phase::Ended(_)) => {}
            Request::Start => self.start(now)?,
            Request::Lock(is_locked) => self.is_locked = is_locked,
            Request::Remove(other) => {
                let token_hash =
                    self.member_mut(other).filter(|_| other != id).ok_or(Denial::NotNow)?.token_hash;
                self.dismiss(token_hash, Goodbye::Removed);
                self.stand_up(other);
            }
            Request::Pause(_) | Request::End | Request::CallOff if self.table().is_none() => {
                return Err(Denial::NotNow.into());
            }
            Request::Pause(is_paused) => self.is_paused = is_paused,
            Request::End if self.table().is_some_and(Table::is_in_a_hand) => {
                (self.is_last_hand, self.is_paused) = (true, false)
            }
            Request::End => self.end(),
            Request::CallOff if self.may_call_off() => self.end(),
            Request::CallOff => return Err(Denial::TooLateToCallOff.into()),
            Request::Sit(_) | Request::Kept(_) => return Err(Denial::NotNow.into()),
        }
        Ok(())
    }

    fn play(&mut self, id: PersonId, command: Command<G>, now: Timestamp) -> Outcome<G> {
        let (is_paused, table) = (self.is_paused, self.table_mut().ok_or(Rejection::Over)?);
        let seat = table.roster().seat_of(id).ok_or(Rejection::NotAsked)?;
        if is_paused && table.needs(seat) {
            return Err(Rejection::Paused.into());
        }
        table.carry_out_at(seat, command, now)?;
        self.member_mut(id).into_iter().for_each(|member| member.timeouts = 0);
        Ok(())
    }

    /// Why the holder of this token cannot sit down, if they cannot.
    pub(super) fn why_no_seat(&self, token_hash: Secret) -> Option<Denial> {
        let member = self.member_with(token_hash);
        let seat: Option<Seat> = member.and_then(|member| self.seat_of(member));
        match member {
            Some(member) if member.wants_seat => None,
            _ if self.is_locked => Some(Denial::Locked),
            _ if self.table().is_some() && self.opening.buy_in().is_none() && seat.is_none() => {
                Some(Denial::UnderWay)
            }
            _ if self.free_seats() == 0 => Some(Denial::Full),
            None if self.members.len() >= MOST_MEMBERS => Some(Denial::Full),
            _ => None,
        }
    }

    fn sit(&mut self, token_hash: Secret, guest: Guest) -> Result<(), Denial> {
        self.why_no_seat(token_hash).map_or(Ok(()), Err)?;
        match self.members.iter_mut().find(|member| member.token_hash == token_hash) {
            // They keep their first name, which is the one that the standings know.
            Some(member) => {
                member.wants_seat = true;
                member.come_back();
            }
            None => self.add_member(guest, token_hash)?,
        }
        if !self.players().any(|member| member.person.id == self.host) {
            self.pass_on_hosting();
        }
        Ok(())
    }

    fn stand_up(&mut self, id: PersonId) {
        self.member_mut(id).into_iter().for_each(|member| member.wants_seat = false);
        if id == self.host {
            self.pass_on_hosting();
        }
        // With nobody left to unlock it, it would stay shut for good.
        self.is_locked &= self.members.iter().any(|member| member.wants_seat);
        self.forget_strangers();
    }

    /// Forgets whoever has left without playing in this game, so that their name is free again.
    pub(super) fn forget_strangers(&mut self) {
        let roster = self.table().map(|table| table.roster().clone()).unwrap_or_default();
        let is_ended = matches!(self.phase, Phase::Ended(_));
        let is_known = |member: &&Member| {
            member.wants_seat
                || member.purse.is_some()
                || roster.seat_of(member.person.id).is_some()
                || self.is_owed_a_hand(member.person.id)
                || is_ended
        };
        self.members = self.members.iter().filter(is_known).cloned().collect();
    }

    /// Makes a host of the connected player who came first, or else of any player.
    pub(super) fn pass_on_hosting(&mut self) {
        let heir = self.players().find(|member| self.is_connected(member)).or(self.players().next());
        self.host = heir.map_or(self.host, |member| member.person.id);
        (self.host_missed_since, self.is_unsaved) = (None, true);
    }

    fn say(&mut self, sender: VisitorId, id: PersonId, said: Said, now: Timestamp) -> Result<(), Denial> {
        let said = match said {
            Said::Text(text) if text.chars().count() > Said::LONGEST => return Err(Denial::ChatTooLong),
            Said::Text(text) => Said::Text(tidy_name(&text, Said::LONGEST).ok_or(Denial::NotNow)?),
            emote => emote,
        };
        let person = self.member_mut(id).ok_or(Denial::NotSeated)?.person.clone();
        let visitor =
            self.visitors.iter_mut().find(|visitor| visitor.id == sender).ok_or(Denial::NotSeated)?;
        let (lines, millis) = CHAT_RATE;
        visitor.said_at.retain(|at| at.0 + millis > now.0);
        if visitor.said_at.len() >= lines {
            return Err(Denial::ChatTooFast);
        }
        visitor.said_at.push(now);
        self.tell_everyone(&News::Said(person, said));
        Ok(())
    }
}

type Outcome<G> = Result<(), Refusal<G>>;

/// A move is turned down as it is at any table, and any other request with a denial.
#[derive(derive_more::From)]
enum Refusal<G: Hosted> {
    OfMove(Rejection<G::Refusal>),
    OfRequest(Denial),
}

impl<G: Hosted> Refusal<G> {
    fn into_news(self) -> News<G> {
        match self {
            Refusal::OfMove(rejection) => News::Update(Update::Rejected(rejection)),
            Refusal::OfRequest(denial) => News::Denied(denial),
        }
    }
}
