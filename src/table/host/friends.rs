//! What the owner of a table for friends may ask of it, besides passing on commands.

use std::mem;

use super::schedule::{GRACE, Policy};
use super::{Attendance, Client, Shuffler, Table};
use crate::engine::{Input, Level, Lineup, Seat, Secret, Turn};
use crate::table::{
    Frame, Hosted, Occupant, Opponents, Person, Roster, Status, TableOptions, Timestamp, Update,
};

impl<G: Hosted> Table<G> {
    /// A fresh table for these people. With no `bots`, the other seats stay empty.
    pub fn for_friends(
        game: G,
        secret: Secret,
        people: &[(Seat, Person)],
        bots: Option<Level>,
        now: Timestamp,
    ) -> Table<G> {
        let start = (game, Opponents::at_level(bots.unwrap_or_default()));
        let mut table = Table::new(start, TableOptions::default(), secret, people, secret);
        for seat in Seat::all(table.game.seats()) {
            if bots.is_none() && table.roster.bot(seat).is_some() {
                table.roster.replace(seat, Occupant::Nobody);
            }
        }
        table.now = now;
        table
    }

    /// Seats these occupants at a fresh or a restored table, and has it keep its own time from now on.
    /// The seats that are `ready` have already made the move that starts a round.
    pub fn admit_friends(&mut self, occupants: Vec<Occupant>, ready: &[Seat]) {
        self.roster.set_occupants(occupants);
        self.schedule.policy = Policy::Friends;
        self.make_clients();
        for client in self.clients.iter_mut().filter(|client| ready.contains(&client.seat)) {
            client.asked_for = G::dealing_move(&self.game.view(client.seat));
        }
    }

    /// Gives each person a client, and adds one whose frames anyone may be shown.
    fn make_clients(&mut self) {
        let seats = self.roster.people().map(|(seat, _)| seat).chain([Seat::ONLOOKER]);
        self.clients = seats.map(Client::at).collect();
    }

    /// The seats that have made the move that starts a round, and wait for the others to.
    pub fn seats_ready(&self) -> Vec<Seat> {
        self.clients.iter().filter(|client| client.asked_for.is_some()).map(|client| client.seat).collect()
    }

    pub fn set_attendance(&mut self, attendance: Attendance, now: Timestamp) {
        if attendance == self.schedule.attendance {
            return self.set_clock(now);
        }
        let asked_before = self.seats_asked();
        self.schedule.attendance = attendance;
        self.set_clock(now);
        // Whoever has come back to a decision was offered no move, since the table was about to make it for them.
        for seat in self.seats_asked().into_iter().filter(|seat| !asked_before.contains(seat)) {
            let update = self.catch_up(seat);
            self.client(seat).outbox.push(update);
        }
    }

    /// The milliseconds that the seats which are asked have taken so far, less a turn's grace.
    pub fn time_taken(&self, now: Timestamp) -> u64 {
        self.turn_began().map_or(0, |began| now.0.saturating_sub(began.0 + GRACE))
    }

    /// Has this seat's move made for it now, as if it had run out of time.
    pub fn call_time(&mut self, seat: Seat) {
        self.schedule.called.retain(|&(asked_at, _)| asked_at == self.asked_at);
        self.schedule.called.push((self.asked_at, seat));
    }

    pub fn is_time_called(&self, seat: Seat) -> bool {
        self.schedule.called.contains(&(self.asked_at, seat))
    }

    /// Takes a [`Step::Advance`](super::Step::Advance).
    pub fn take_step(&mut self, now: Timestamp) {
        self.now = now;
        if !self.advance() {
            self.schedule.retry_later(now);
        }
    }

    /// Makes the move that deals, without asking anyone.
    pub fn deal(&mut self, choice: G::Move, now: Timestamp) {
        self.now = now;
        if self.apply(Input::Move(Seat::default(), choice)).is_err() {
            self.schedule.retry_later(now);
        }
    }

    /// Changes who sits where. It returns false if the chips in play have outgrown what a table can count.
    ///
    /// Seats change hands by a fresh checkpoint, and not by an input. The rules then need know only who sits
    /// out, and a newcomer cannot be replayed the hand of whoever had the seat.
    pub fn reseat(&mut self, roster: Roster, lineup: Lineup) -> bool {
        let Some(game) = self.game.with_lineup(lineup) else { return false };
        (self.start, self.game, self.roster) = ((game.clone(), roster.opponents()), game, roster);
        (self.hand_is_over, self.seq) = (false, self.seq.wrapping_add(1));
        self.inputs.clear();
        self.make_clients();
        for index in 0..self.clients.len() {
            let seating = self.seating_for(self.clients[index].seat);
            self.clients[index].outbox.push(Update::Seating(seating));
        }
        self.publish(None);
        true
    }

    /// The table as it stands, for someone who has just arrived at this seat.
    pub fn catch_up(&self, seat: Seat) -> Update<G> {
        Update::Opened {
            seating: self.seating_for(seat),
            options: TableOptions::default(),
            frames: self.frames_so_far(seat),
        }
    }

    /// The hand so far, played again as this seat saw it.
    pub fn frames_so_far(&self, seat: Seat) -> Vec<Frame<G>> {
        let mut game = self.start.0.clone();
        let first = self.seq.wrapping_sub(self.inputs.len() as u32);
        let frame = |game: &G, step: usize, at, event| Frame {
            seq: first.wrapping_add(step as u32),
            at,
            event,
            view: game.view(seat),
            status: Status { step, ..Status::default() },
        };
        // The checkpoint may still have the last hand lying on it, which is no part of this one.
        let mut frames = Vec::from_iter(self.inputs.is_empty().then(|| frame(&game, 0, self.now, None)));
        for (step, (input, at)) in (1..).zip(&self.inputs) {
            let event = game.apply(input).ok();
            frames.push(frame(&game, step, *at, event));
        }
        let latest =
            frames.pop().map(|last| Frame { at: last.at, ..self.frame_for(seat, last.event, self.status()) });
        frames.extend(latest);
        frames
    }

    pub fn is_in_a_hand(&self) -> bool {
        !(self.inputs.is_empty()
            || self.hand_is_over
            || self.game.may_reseat()
            || self.game.turn() == Turn::Open)
    }

    /// The game as the last hand to be paid left it.
    pub fn settled_game(&self) -> &G {
        if self.is_in_a_hand() && !self.game.is_settled() { &self.start.0 } else { &self.game }
    }

    /// Puts the game back as it was before the hand in play.
    pub fn call_off_hand(&mut self) {
        (self.game, self.shuffler) = (self.start.0.clone(), Shuffler::default());
        self.inputs.clear();
    }

    pub fn secret(&self) -> Secret {
        self.secret
    }

    /// Draws the hands to come from another secret, and returns the old one.
    pub fn replace_secret(&mut self, secret: Secret) -> Secret {
        mem::replace(&mut self.secret, secret)
    }
}
