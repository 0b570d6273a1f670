//! Who may ask what of a table for friends.

use super::members::Member;
use super::state::Phase;
use super::{Denial, FriendsTable, Goodbye, Guest, News, Request, Said, Shared, VisitorId};
use crate::engine::{Seat, Secret, Turn};
use crate::table::roster::tidy_name;
use crate::table::{Command, PersonId, Rejection, Timestamp, Update};

/// The most people that one table remembers, counting those who have left.
const MOST_MEMBERS: usize = 60;
/// A person may say this many lines in this many milliseconds.
const CHAT_RATE: (usize, u64) = (5, 5000);

impl<G: Shared> FriendsTable<G> {
    /// Carries out a request, or tells its sender why not.
    pub fn receive(&mut self, sender: VisitorId, request: Request<Command<G>>, now: Timestamp) {
        let Some(visitor) = self.visitors.iter_mut().find(|visitor| visitor.id == sender) else { return };
        if let Request::Play(Command::Seen { seq }) = request {
            visitor.seen = Some(seq);
            return;
        }
        let (pass, is_chat) = (visitor.pass, matches!(request, Request::Say(_)));
        if let Request::Kept(hands) = request {
            let person = self.member_with(pass).map(|member| member.person.id);
            return person.into_iter().for_each(|person| self.acknowledge(person, &hands));
        }
        let asked_before = self.seats_asked();
        let is_move = matches!(request, Request::Play(_));
        match self.carry_out(sender, pass, request, now) {
            Ok(()) => self.is_unsaved |= !is_chat,
            Err(refusal) => self.outbox.push((sender, refusal.into_news())),
        }
        // Their last frame offered no move, since the table was about to make it for them.
        for seat in self.seats_asked().into_iter().filter(|seat| !is_move && !asked_before.contains(seat)) {
            self.reopen_for(seat);
        }
        self.pass_on_updates(now);
    }

    fn carry_out(
        &mut self,
        sender: VisitorId,
        pass: Secret,
        request: Request<Command<G>>,
        now: Timestamp,
    ) -> Outcome<G> {
        if let Request::Sit(guest) = request {
            return Ok(self.sit(pass, guest)?);
        }
        let place = self.members.iter().position(|member| member.pass == pass && member.wants_seat);
        let member = &mut self.members[place.ok_or(Denial::NotSeated)?];
        let id = member.person.id;
        match request {
            Request::Sit(_) | Request::Kept(_) => {}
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
                let pass = self.member_mut(other).filter(|_| other != id).ok_or(Denial::NotNow)?.pass;
                self.dismiss(pass, Goodbye::Removed);
                self.stand_up(other);
            }
            Request::Pause(_) | Request::End | Request::CallOff if self.table().is_none() => {
                return Err(Denial::NotNow.into());
            }
            Request::Pause(is_paused) => self.is_paused = is_paused,
            Request::End if self.is_in_a_hand() => (self.is_last_hand, self.is_paused) = (true, false),
            Request::End => self.end(),
            Request::CallOff if self.may_call_off() => self.end(),
            Request::CallOff => return Err(Denial::TooLateToCallOff.into()),
        }
        Ok(())
    }

    fn play(&mut self, id: PersonId, command: Command<G>, now: Timestamp) -> Outcome<G> {
        let Command::Move { choice, .. } = &command else { return Err(Rejection::NotAlone.into()) };
        let table = self.table().ok_or(Rejection::Over)?;
        let seat = table.roster.seat_of(id).filter(|&seat| self.needs(seat)).ok_or(Rejection::NotAsked)?;
        if self.is_paused {
            return Err(Rejection::Paused.into());
        }
        if table.game.is_past_the_limit(seat, choice) {
            return Err(Rejection::HandTooLong.into());
        }
        // Between rounds the rules would also take a restart, which is the host's alone.
        if table.game.turn() == Turn::Open && G::dealing_move(&table.game.view(seat)).as_ref() != Some(choice)
        {
            return Err(Rejection::NotAsked.into());
        }
        self.table_mut().ok_or(Rejection::Over)?.carry_out_at(seat, command, now)?;
        self.member_mut(id).into_iter().for_each(|member| member.timeouts = 0);
        Ok(())
    }

    /// Why the holder of this pass cannot sit down, if they cannot.
    pub(super) fn why_no_seat(&self, pass: Secret) -> Option<Denial> {
        let member = self.member_with(pass);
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

    fn sit(&mut self, pass: Secret, guest: Guest) -> Result<(), Denial> {
        self.why_no_seat(pass).map_or(Ok(()), Err)?;
        match self.members.iter_mut().find(|member| member.pass == pass) {
            // They keep their first name, which is the one that the standings know.
            Some(member) => {
                member.wants_seat = true;
                member.come_back();
            }
            None => self.add_member(guest, pass)?,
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
        let roster = self.table().map(|table| table.roster.clone()).unwrap_or_default();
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
        (self.timing.host_missed_since, self.is_unsaved) = (None, true);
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
enum Refusal<G: Shared> {
    OfMove(Rejection<G::Refusal>),
    OfRequest(Denial),
}

impl<G: Shared> Refusal<G> {
    fn into_news(self) -> News<G> {
        match self {
            Refusal::OfMove(rejection) => News::Update(Update::Rejected(rejection)),
            Refusal::OfRequest(denial) => News::Denied(denial),
        }
    }
}
