//! Who may ask what of a table for friends.

use super::{Denial, FriendsTable, Happening, News, Request, Said, VisitorId};
use crate::engine::Secret;
use crate::table::roster::tidy_name;
use crate::table::{Command, Hosted, PersonId, Rejection, Timestamp, Update};

/// A person may say this many lines in this many milliseconds.
const CHAT_RATE: (usize, u64) = (5, 5000);

impl<G: Hosted> FriendsTable<G> {
    /// Carries out a request, or tells its sender why not. It returns whether there may now be something to
    /// store or to tell.
    pub fn receive(&mut self, sender: VisitorId, request: Request<Command<G>>, now: Timestamp) -> bool {
        // Most requests are of this kind, which can only bring the next step forward.
        if let Request::Play(seen @ Command::Seen { .. }) = request {
            let visitor = self.group.visitors.iter().find(|visitor| visitor.id == sender);
            if let Some((seat, table)) = visitor.map(|it| self.seat_followed_by(it)).zip(self.table_mut()) {
                let _ = table.carry_out_at(seat, seen, now);
            }
            return false;
        }
        self.take_attendance(now);
        let Some(visitor) = self.group.visitors.iter().find(|it| it.id == sender) else { return true };
        let token_hash = visitor.token_hash;
        let is_stored =
            !matches!(request, Request::Say(_) | Request::Kept(_) | Request::Season | Request::Claim(_));
        match self.carry_out(token_hash, request) {
            Ok(()) => self.group.is_unsaved |= is_stored,
            Err(refusal) => self.outbox.push((sender, refusal.into_news())),
        }
        self.pass_on_updates(now);
        true
    }

    fn carry_out(&mut self, token_hash: Secret, request: Request<Command<G>>) -> Outcome<G> {
        let member = self.group.member_with(token_hash);
        let (id, is_player) = (member.map(|it| it.person.id), member.is_some_and(|it| it.wants_seat));
        match request {
            Request::Sit(guest) => self.sit(token_hash, guest)?,
            Request::Claim(Some(person)) => self.claim_place(token_hash, person)?,
            Request::Claim(None) => self.group.claim(token_hash, None)?,
            Request::Kept(hands) => id.into_iter().for_each(|id| self.group.acknowledge(id, &hands)),
            Request::Say(said) => {
                let speaker = member.filter(|it| it.has_a_place()).ok_or(Denial::NotSeated)?;
                self.say(speaker.person.id, said)?
            }
            Request::Season => {
                let sender = self.group.visitors.iter_mut().filter(|it| it.token_hash == token_hash);
                sender.for_each(|visitor| visitor.wants_season = true);
            }
            request => {
                self.carry_out_for_player(id.filter(|_| is_player).ok_or(Denial::NotSeated)?, request)?
            }
        }
        Ok(())
    }

    fn carry_out_for_player(&mut self, id: PersonId, request: Request<Command<G>>) -> Outcome<G> {
        let is_host = id == self.group.host;
        let member = self.group.member_mut(id).ok_or(Denial::NotSeated)?;
        let (name, sat_out) = (member.name(), member.sits_out());
        match request {
            Request::Play(command) => self.play(id, command)?,
            Request::SitOut => {
                member.chose_to_sit_out = true;
                (!sat_out).then(|| self.group.note(Happening::SatOut(name)));
            }
            Request::ComeBack => {
                member.come_back();
                sat_out.then(|| self.group.note(Happening::CameBack(name)));
            }
            Request::Prefer(preferences) => member.preferences = preferences,
            Request::BuyChips(chips) => self.ask_for_chips(id, chips)?,
            Request::Leave => {
                self.group.note(Happening::Left(name));
                self.stand_up(id);
            }
            Request::AnswerClaim(claimed, is_allowed) => self.group.answer_claim(id, claimed, is_allowed)?,
            Request::CallTime(seat) => self.call_time(id, seat)?,
            request if is_host => self.carry_out_for_host(request)?,
            _ => return Err(Denial::NotTheHost.into()),
        }
        Ok(())
    }

    fn play(&mut self, id: PersonId, command: Command<G>) -> Outcome<G> {
        let (is_paused, now) = (self.is_paused, self.group.now);
        let table = self.table_mut().ok_or(Rejection::Over)?;
        let seat = table.roster().seat_of(id).ok_or(Rejection::NotAsked)?;
        let taken = table.needs(seat).then(|| table.time_taken(now));
        if is_paused && taken.is_some() {
            return Err(Rejection::Paused.into());
        }
        table.carry_out_at(seat, command, now)?;
        taken.into_iter().for_each(|taken| self.note_move(id, taken));
        Ok(())
    }

    fn say(&mut self, id: PersonId, said: Said) -> Result<(), Denial> {
        let said = match said {
            Said::Text(text) if text.chars().count() > Said::LONGEST => return Err(Denial::ChatTooLong),
            Said::Text(text) => Said::Text(tidy_name(&text, Said::LONGEST).ok_or(Denial::NotNow)?),
            emote => emote,
        };
        let (member, now) = (self.group.member(id).ok_or(Denial::NotSeated)?, self.group.now);
        let (person, token_hash) = (member.person.clone(), member.token_hash);
        let visitor = self.group.visitors.iter_mut().find(|it| it.token_hash == token_hash);
        let (said_at, (lines, millis)) = (&mut visitor.ok_or(Denial::NotSeated)?.said_at, CHAT_RATE);
        said_at.retain(|at| at.0 + millis > now.0);
        if said_at.len() >= lines {
            return Err(Denial::ChatTooFast);
        }
        said_at.push(now);
        self.group.note(Happening::Said(person, said));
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
