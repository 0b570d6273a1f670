//! What a table for friends does as time passes: it deals, moves for whoever does not, and finds a new host.

use super::state::Phase;
use super::{FriendsTable, News, Shared};
use crate::engine::{Input, Seat, Task, Turn, block_on};
use crate::table::hosted::STAND_IN;
use crate::table::{Command, Table, Timestamp};

/// Milliseconds that are added to each turn, for the network and for a guard against double taps.
const GRACE: u64 = 1000;
/// How many milliseconds the host may be gone before the role passes on. It is longer before the game,
/// when they are likely to be in another app, sending the link.
const HOST_AWAY: u64 = 15_000;
const HOST_AWAY_INVITING: u64 = 120_000;
/// The wait before a step that has failed is tried again, so that no fault can make a busy loop.
const RETRY: u64 = 1000;

enum Step<M> {
    /// A shuffle, or a step with no choice in it.
    Advance,
    /// The computer is to move for this seat.
    Think(Seat),
    Reseat,
    Buy(Seat, M),
    Deal(M),
    End,
    NewHost,
}

/// A decision that the computer has to work out, which may take long enough to need a thread of its own.
pub struct Thinking<G: Shared> {
    task: Task<Option<G::Move>>,
    decision: Decision<G>,
}

pub struct Decision<G: Shared> {
    /// The game and the frame that it answers.
    asked_at: (u32, u32),
    seat: Seat,
    choice: Option<G::Move>,
}

impl<G: Shared> Thinking<G> {
    pub fn finish(self) -> Decision<G> {
        Decision { choice: block_on(self.task), ..self.decision }
    }
}

impl<G: Shared> FriendsTable<G> {
    /// Takes every step that is due. It stops at a decision for the computer, which must be worked out and
    /// handed to [`decide`](FriendsTable::decide).
    pub fn work(&mut self, now: Timestamp) -> Option<Thinking<G>> {
        loop {
            self.set_clocks(now);
            match self.next_step().filter(|(due, _)| due.0 <= now.0)?.1 {
                Step::Think(seat) => return self.think(seat),
                step => self.take(step, now),
            }
            self.pass_on_updates(now);
        }
    }

    /// When there will next be work, unless a visitor does something first.
    pub fn next_due(&self) -> Option<Timestamp> {
        self.next_step().map(|(due, _)| due)
    }

    /// Makes the computer's move, unless play has moved on or stopped meanwhile.
    pub fn decide(&mut self, Decision { asked_at, seat, choice }: Decision<G>, now: Timestamp) {
        self.timing.is_thinking = false;
        let is_due =
            matches!(self.next_step(), Some((due, Step::Think(next))) if next == seat && due.0 <= now.0);
        let (games, is_asked) = (self.games, self.asks(seat));
        let is_for_a_person = self.needs(seat);
        let Some(table) = self.table_mut().filter(|table| is_due && asked_at == (games, table.seq)) else {
            return;
        };
        let seq = table.seq;
        table.now = now;
        let is_made = choice.is_some_and(|choice| match is_for_a_person {
            true => table.carry_out_at(seat, Command::Move { seq, choice }, now).is_ok(),
            false => table.apply(Input::Move(seat, choice)).is_ok(),
        });
        if !is_made {
            return self.retry_later(now);
        }
        self.is_unsaved = true;
        self.pass_on_updates(now);
        if let Some(id) = self.member_at(seat).filter(|_| is_asked).map(|member| member.person.id) {
            self.member_mut(id).into_iter().for_each(|member| member.timeouts += 1);
            self.tell_everyone(&News::TimedOut(seat));
        }
    }

    /// Whether the table needs a move from the person at this seat.
    pub(super) fn needs(&self, seat: Seat) -> bool {
        let Some(table) = self.table() else { return false };
        let client = table.clients.iter().find(|client| client.seat == seat && seat != Seat::ONLOOKER);
        client.is_some_and(|client| match table.game.turn() {
            Turn::Open => G::IS_DEALT_BY_PLAYERS && !table.game.is_won() && client.asked_for.is_none(),
            _ => table.game.awaits(seat) && !table.game.is_routine() && !table.game.may_reseat(),
        })
    }

    /// Whether it will wait for that move, as it does for anyone who has not sat out or left.
    pub(super) fn asks(&self, seat: Seat) -> bool {
        self.needs(seat) && self.member_at(seat).is_some_and(|member| !member.is_absent())
    }

    pub(super) fn seats_asked(&self) -> Vec<Seat> {
        Seat::all(self.opening.seats()).filter(|&seat| self.asks(seat)).collect()
    }

    /// The game, unless it is paused or none of its players is connected.
    fn running_table(&self) -> Option<&Table<G>> {
        self.table().filter(|_| !self.is_paused && self.players().any(|member| self.is_connected(member)))
    }

    /// Whether a hand cannot start: it takes two seats, and one person who is there to see it.
    pub(super) fn lacks_players(&self) -> bool {
        self.table().is_some_and(|table| {
            let dealt_in = Seat::all(table.game.seats()).filter(|&seat| !table.game.sits_out(seat)).count();
            let is_keen = |member| self.is_connected(member) && !member.is_absent();
            table.game.turn() == Turn::Open && (dealt_in < 2 || !self.players().any(is_keen))
        })
    }

    fn set_clocks(&mut self, now: Timestamp) {
        let is_host_missed = self.players().any(|member| self.is_connected(member))
            && !self.players().any(|member| member.person.id == self.host && self.is_connected(member));
        self.timing.host_missed_since = is_host_missed.then(|| self.timing.host_missed_since.unwrap_or(now));
        match self.running_table().map(|table| table.asked_at) {
            None => self.timing.deadline = None,
            // One decision has one clock, which sitting out and coming back does not start again.
            Some(asked_at) if self.timing.deadline.is_some_and(|(earlier, _)| earlier == asked_at) => {}
            Some(_) if self.seats_asked().is_empty() => self.timing.deadline = None,
            Some(asked_at) => {
                let turn = u64::from(self.setup.terms.turn_seconds) * 1000;
                self.timing.deadline =
                    Some((asked_at, Timestamp(self.timing.shown_until.0.max(now.0) + turn)));
            }
        }
    }

    fn next_step(&self) -> Option<(Timestamp, Step<G::Move>)> {
        let wait = if matches!(self.phase, Phase::Gathering) { HOST_AWAY_INVITING } else { HOST_AWAY };
        let new_host = self.timing.host_missed_since.map(|since| (Timestamp(since.0 + wait), Step::NewHost));
        new_host.into_iter().chain(self.next_step_of_play()).min_by_key(|(due, _)| due.0)
    }

    fn next_step_of_play(&self) -> Option<(Timestamp, Step<G::Move>)> {
        let table = self.running_table().filter(|_| !self.timing.is_thinking)?;
        let mut players =
            self.visitors.iter().filter(|visitor| self.seat_followed_by(visitor) != Seat::ONLOOKER);
        let is_seen = players.all(|visitor| visitor.seen == Some(table.seq));
        let ready = if is_seen { self.timing.earliest } else { self.timing.shown_until };
        let absent = Seat::all(table.game.seats()).find(|&seat| self.needs(seat) && !self.asks(seat));
        let step = match (table.game.turn(), absent) {
            _ if table.hand_is_over && (table.is_over() || table.game.is_won()) => Step::End,
            _ if self.is_last_hand && !self.is_in_a_hand() => Step::End,
            _ if table.game.may_reseat() => self.step_between_hands(table)?,
            (Turn::Step | Turn::Shuffle(_), _) => Step::Advance,
            (Turn::Open, _) if !G::IS_DEALT_BY_PLAYERS => self.step_between_hands(table)?,
            (Turn::Seat(seat), _) if !self.needs(seat) => Step::Think(seat),
            (_, Some(seat)) if !self.lacks_players() => Step::Think(seat),
            _ => {
                let (_, deadline) = self.timing.deadline?;
                let due = Timestamp((deadline.0 + GRACE).max(self.timing.earliest.0));
                return Some((due, Step::Think(*self.seats_asked().first()?)));
            }
        };
        Some((ready, step))
    }

    fn step_between_hands(&self, table: &Table<G>) -> Option<Step<G::Move>> {
        let game = &table.game;
        if self.needs_reseating() {
            return Some(Step::Reseat);
        }
        let mut buyers = Seat::all(game.seats()).filter(|&seat| {
            game.may_reseat()
                && (game.awaits(seat) || self.member_at(seat).is_some_and(|member| member.wants_chips))
        });
        if let Some(step) = buyers.find_map(|seat| Some(Step::Buy(seat, game.buying_move(seat)?))) {
            return Some(step);
        }
        // A finished hand that must be cleared before seats can change is cleared for however few.
        let only_clears = game.buy_in().is_some() && !game.may_reseat();
        let choice = Seat::all(game.seats()).find_map(|seat| G::dealing_move(&game.view(seat)));
        choice.filter(|_| only_clears || !self.lacks_players()).map(Step::Deal)
    }

    fn take(&mut self, step: Step<G::Move>, now: Timestamp) {
        self.is_unsaved = true;
        self.table_mut().into_iter().for_each(|table| table.now = now);
        let apply = |this: &mut Self, seat, choice| {
            this.table_mut().is_some_and(|table| table.apply(Input::Move(seat, choice)).is_ok())
        };
        let is_taken = match step {
            Step::Advance => self.table_mut().is_some_and(|table| table.advance()),
            Step::Buy(seat, choice) => {
                let buyer = self.member_at(seat).map(|member| member.person.id);
                buyer
                    .and_then(|id| self.member_mut(id))
                    .into_iter()
                    .for_each(|member| member.wants_chips = false);
                apply(self, seat, choice)
            }
            Step::Deal(choice) => {
                // A wish for chips that could not be met is not kept for a later hand.
                if self.table().is_some_and(|table| table.game.may_reseat()) {
                    self.members.iter_mut().for_each(|member| member.wants_chips = false);
                }
                self.renew_secret_if_needed();
                apply(self, Seat::default(), choice)
            }
            Step::Reseat => return self.reseat(),
            Step::End => return self.end(),
            Step::NewHost => return self.pass_on_hosting(),
            Step::Think(_) => false,
        };
        if !is_taken {
            self.retry_later(now);
        }
    }

    fn think(&mut self, seat: Seat) -> Option<Thinking<G>> {
        let table = self.table()?;
        let (view, roster, rng) = (table.game.view(seat), &table.roster, table.rng(seat));
        let task = match self.member_at(seat).filter(|_| self.needs(seat)) {
            Some(member) => G::absent_move(view, member.sits_out(), roster, rng),
            None => G::bot_move(view, roster.bot(seat).unwrap_or(STAND_IN), roster, rng),
        };
        let decision = Decision { asked_at: (self.games, table.seq), seat, choice: None };
        self.timing.is_thinking = true;
        Some(Thinking { task, decision })
    }

    fn retry_later(&mut self, now: Timestamp) {
        (self.timing.earliest, self.timing.shown_until) =
            (Timestamp(now.0 + RETRY), Timestamp(now.0 + RETRY));
    }
}
