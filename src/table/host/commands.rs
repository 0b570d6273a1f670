//! Who may ask what of a table.

use super::Client;
use super::computer::FastForward;
use crate::engine::{Input, Level, Seat, Turn};
use crate::table::{Command, Hosted, Opponents, PersonId, Rejection, Table, Timestamp, Update};

type Outcome<G> = Result<(), Rejection<<G as crate::engine::Game>::Refusal>>;

impl<G: Hosted> Table<G> {
    /// Carries out a command, or tells its sender why not. Someone who holds no seat is ignored.
    pub fn receive(&mut self, sender: PersonId, command: Command<G>, now: Timestamp) {
        let Some(seat) = self.roster.seat_of(sender) else { return };
        if let Err(rejection) = self.carry_out_at(seat, command, now) {
            self.client(seat).outbox.push(Update::Rejected(rejection));
        }
    }

    /// Carries out a command for the person at this seat, or says why not.
    pub fn carry_out_at(&mut self, seat: Seat, command: Command<G>, now: Timestamp) -> Outcome<G> {
        self.now = now;
        match command {
            Command::Move { seq, choice } => return self.take_move(seat, seq, choice),
            Command::Seen { seq } => self.client(seat).has_seen_frame |= seq == self.seq,
            // The rest would hurry or throw away other people's play.
            _ if !self.is_solo() => return Err(Rejection::NotAlone),
            Command::NoteHint => {
                self.hints.push(self.inputs.len() as u32);
                self.hints.dedup();
                self.client(seat).outbox.push(Update::HintNoted);
            }
            Command::Skip => self.fast_forward = Some(FastForward::ToDecision),
            Command::NewDeal => {
                self.fast_forward = Some(FastForward::ToNextHand { after: self.game.hand_number() })
            }
            Command::NewTable { settings, level } => return self.set_up(&settings, level),
            Command::Reopen(options) => self.reopen(options),
        }
        Ok(())
    }

    fn take_move(&mut self, seat: Seat, seq: u32, choice: G::Move) -> Outcome<G> {
        if self.is_with_friends() {
            // Another player's doing the same meanwhile does not make it stale.
            if G::is_unprompted(&choice) && (self.seq.wrapping_sub(seq) as usize) < self.inputs.len() {
                return self.apply(Input::Move(seat, choice)).map_err(Rejection::Refused);
            }
            self.check_among_friends(seat, &choice)?;
        }
        let is_still_asked =
            self.game.is_simultaneous() && self.game.awaits(seat) && (self.asked_at..self.seq).contains(&seq);
        if seq != self.seq && !is_still_asked {
            return Err(Rejection::Stale);
        }
        if self.is_over() {
            return Err(Rejection::Over);
        }
        // A move that is not one seat's own decision, such as a deal or a restart, affects everyone.
        if !self.game.awaits(seat) && !G::is_private(&choice) && !self.is_agreed(seat, &choice)? {
            return Ok(());
        }
        self.apply(Input::Move(seat, choice)).map_err(Rejection::Refused)
    }

    /// A table for friends deals by itself, and takes only the moves that it needs.
    fn check_among_friends(&self, seat: Seat, choice: &G::Move) -> Outcome<G> {
        // Between rounds the rules would also take a restart, which is the host's alone.
        let is_restart =
            self.game.turn() == Turn::Open && G::dealing_move(&self.game.view(seat)).as_ref() != Some(choice);
        match !self.needs(seat) || is_restart {
            true => Err(Rejection::NotAsked),
            false if self.game.is_past_the_limit(seat, choice) => Err(Rejection::HandTooLong),
            false => Ok(()),
        }
    }

    /// Notes that this seat asks for the move, and says whether everyone who has a say now does.
    fn is_agreed(&mut self, seat: Seat, choice: &G::Move) -> Result<bool, Rejection<G::Refusal>> {
        self.game.clone().apply(&Input::Move(seat, choice.clone())).map_err(Rejection::Refused)?;
        // The others are asked only between hands, so at any other time the sender would wait for ever.
        if self.game.turn() != Turn::Open && !self.is_solo() {
            return Err(Rejection::NotAlone);
        }
        if !self.has_a_say(seat) {
            return Err(Rejection::OutOfTheGame);
        }
        self.client(seat).asked_for = Some(choice.clone());
        for other in &mut self.clients {
            if other.asked_for.take_if(|asked| asked != choice).is_some() {
                other.outbox.push(Update::Rejected(Rejection::NotAgreed));
            }
        }
        Ok(self.clients.iter().all(|client| client.asked_for.is_some() || !self.has_a_say(client.seat)))
    }

    /// A person who is out of the game has no say in it until every other person is out too.
    pub(super) fn has_a_say(&self, seat: Seat) -> bool {
        let is_out = |seat| seat == Seat::ONLOOKER || self.game.is_out(seat);
        !is_out(seat) || (seat != Seat::ONLOOKER && self.clients.iter().all(|client| is_out(client.seat)))
    }

    fn set_up(&mut self, settings: &G::Settings, level: Level) -> Outcome<G> {
        if self.options.side_table.is_some() {
            return Err(Rejection::FixedTable);
        }
        let secret = self.next_secret();
        let game = G::open(settings, &mut secret.hand_stream(0)).map_err(Rejection::InvalidTable)?;
        self.start_afresh((game, Opponents::at_level(level)), self.options.clone(), secret);
        Ok(())
    }

    pub(super) fn client(&mut self, seat: Seat) -> &mut Client<G> {
        let client = self.clients.iter_mut().find(|client| client.seat == seat);
        client.expect("each person in the roster has a client")
    }
}
