//! What a table does next, and when. One set of rules serves both policies.

use super::Table;
use crate::engine::{Seat, Turn};
use crate::table::pace::thinking_time;
use crate::table::{Frame, Hosted, PersonId, Timestamp};

/// The fewest milliseconds between steps, which keeps the fastest screens within the server's rate limit.
const SHORTEST_STEP: u64 = 30;
/// Milliseconds that are added to each turn, for the network and for a guard against double taps.
pub(super) const GRACE: u64 = 1000;
/// The wait before a step that has failed is tried again, so that no fault can make a busy loop.
const RETRY: u64 = 1000;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Policy {
    /// The table steps once its frame has been seen, so a reload comes back to the frame that was on show.
    /// It waits for a person for as long as they like.
    #[default]
    Alone,
    /// The table keeps its own time, since waiting for each screen would let one person hold up the rest.
    Friends,
}

/// Who is at a table for friends. Its owner knows, and tells it.
#[derive(Default, PartialEq)]
pub struct Attendance {
    /// A table that is paused, or that none of its players can see, takes no step.
    pub is_running: bool,
    pub people: Vec<(PersonId, Presence)>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Presence {
    pub is_connected: bool,
    pub sits_out: bool,
    pub has_left: bool,
    /// The milliseconds that they have for a turn, their time bank included. With no clock, it is `None`.
    pub allowance: Option<u64>,
}

impl Presence {
    /// Whether the table moves for them without waiting.
    fn is_absent(self) -> bool {
        self.sits_out || self.has_left
    }
}

/// None of this is saved.
#[derive(Default)]
pub(super) struct Schedule {
    pub policy: Policy,
    pub attendance: Attendance,
    /// When the latest frame will have had its time.
    shown_until: Timestamp,
    /// When the table may go on, if everyone has seen that frame.
    earliest: Timestamp,
    /// The frame that asked for the decision now due, and when the time for it began.
    turn: Option<(u32, Timestamp)>,
    /// The seats whose move has been called for, each with the frame that asked for it.
    pub called: Vec<(u32, Seat)>,
    /// Whether a decision has been handed out to be worked on elsewhere.
    pub is_thinking: bool,
}

impl Schedule {
    pub fn allow_time_for<G: Hosted>(&mut self, frame: &Frame<G>) {
        if frame.event.is_some() {
            let (pace, result) = (G::pace(frame).max(thinking_time(frame)), G::result_time(frame));
            self.shown_until = Timestamp(frame.at.0 + SHORTEST_STEP.max((pace + result).into()));
            self.earliest = Timestamp(frame.at.0 + SHORTEST_STEP.max(result.into()));
        }
    }

    pub fn retry_later(&mut self, now: Timestamp) {
        (self.earliest, self.shown_until) = (Timestamp(now.0 + RETRY), Timestamp(now.0 + RETRY));
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    /// A shuffle, or a step with no choice in it.
    Advance,
    /// The computer is to move for this seat.
    Think(Seat),
    /// Among friends, the table's owner is to change any seats, sell any chips, and have it deal.
    BetweenHands,
    /// Among friends, the game has had its last hand.
    Over,
}

impl<G: Hosted> Table<G> {
    /// The next step that needs no command, with the time at which it is due.
    pub fn next_step(&self) -> Option<(Timestamp, Step)> {
        let (ready, is_with_friends) = (self.ready_at()?, self.is_with_friends());
        let absent = || Seat::all(self.game.seats()).find(|&seat| self.needs(seat) && !self.asks(seat));
        let step = match self.game.turn() {
            _ if is_with_friends && self.hand_is_over && (self.is_over() || self.game.is_won()) => Step::Over,
            _ if is_with_friends && self.game.may_reseat() => Step::BetweenHands,
            Turn::Step | Turn::Shuffle(_) => Step::Advance,
            Turn::Open if is_with_friends && !G::IS_DEALT_BY_PLAYERS => Step::BetweenHands,
            Turn::Seat(seat) if !self.needs(seat) => Step::Think(seat),
            _ => match absent().filter(|_| !self.lacks_players()) {
                Some(seat) => Step::Think(seat),
                None => return self.next_timeout(),
            },
        };
        Some((ready, step))
    }

    fn next_timeout(&self) -> Option<(Timestamp, Step)> {
        let timeout = |seat: Seat| {
            let due = match self.is_time_called(seat) {
                true => 0,
                false => self.turn_began()?.0 + self.presence(seat).allowance? + GRACE,
            };
            Some((Timestamp(due.max(self.schedule.earliest.0)), Step::Think(seat)))
        };
        self.seats_asked().into_iter().filter_map(timeout).min_by_key(|&(due, _)| due)
    }

    /// When the latest frame will have been on show for long enough, if that is known.
    pub fn ready_at(&self) -> Option<Timestamp> {
        let Schedule { policy, ref attendance, is_thinking, earliest, shown_until, .. } = self.schedule;
        let mut watching =
            self.clients.iter().filter(|it| policy == Policy::Alone || self.presence(it.seat).is_connected);
        let is_seen = watching.all(|client| client.has_seen_frame);
        match policy {
            Policy::Alone => is_seen.then(Timestamp::default),
            _ if !attendance.is_running || is_thinking => None,
            _ => Some(if is_seen { earliest } else { shown_until }),
        }
    }

    /// When the time began, or will begin, for the seats that are [asked](Table::seats_asked).
    pub fn turn_began(&self) -> Option<Timestamp> {
        self.schedule.turn.map(|(_, began)| began)
    }

    pub(super) fn set_clock(&mut self, now: Timestamp) {
        self.schedule.turn = match self.schedule.turn {
            _ if !self.schedule.attendance.is_running => None,
            // One decision has one clock, which sitting out and coming back does not start again.
            running @ Some((asked_at, _)) if asked_at == self.asked_at => running,
            _ if self.seats_asked().is_empty() => None,
            _ => Some((self.asked_at, self.schedule.shown_until.max(now))),
        };
    }

    pub(super) fn is_with_friends(&self) -> bool {
        self.schedule.policy != Policy::Alone
    }

    pub(super) fn presence(&self, seat: Seat) -> Presence {
        let (person, mut people) = (self.roster.occupant(seat), self.schedule.attendance.people.iter());
        let person = person.and_then(|occupant| occupant.person_id());
        people.find(|&&(id, _)| Some(id) == person).map(|&(_, it)| it).unwrap_or_default()
    }

    /// Whether the table needs a move from the person at this seat.
    pub fn needs(&self, seat: Seat) -> bool {
        self.needs_in(&self.game.turn(), seat)
    }

    fn needs_in(&self, turn: &Turn, seat: Seat) -> bool {
        let client = self.clients.iter().find(|client| client.seat == seat && seat != Seat::ONLOOKER);
        client.is_some_and(|client| match turn {
            Turn::Step | Turn::Shuffle(_) => false,
            Turn::Seat(to_act) if *to_act != seat && !self.game.is_simultaneous() => false,
            Turn::Open => G::IS_DEALT_BY_PLAYERS && !self.game.is_won() && client.asked_for.is_none(),
            _ if self.is_with_friends() && self.game.may_reseat() => false,
            _ => self.game.awaits(seat) && !self.game.is_routine(),
        })
    }

    /// Whether the table will wait for this seat's move, as it does for anyone who has not sat out or left.
    pub(super) fn asks(&self, seat: Seat) -> bool {
        self.needs(seat) && !self.presence(seat).is_absent()
    }

    pub fn seats_asked(&self) -> Vec<Seat> {
        let turn = self.game.turn();
        let is_asked = |&seat: &Seat| self.needs_in(&turn, seat) && !self.presence(seat).is_absent();
        Seat::all(self.game.seats()).filter(is_asked).collect()
    }

    /// Whether a hand cannot start: it takes two seats, and one person who is there to see it.
    pub fn lacks_players(&self) -> bool {
        let is_dealt_in = |&seat: &Seat| !self.game.sits_out(seat) && !self.game.is_out(seat);
        let dealt_in = Seat::all(self.game.seats()).filter(is_dealt_in).count();
        let is_keen = |&(_, it): &(PersonId, Presence)| it.is_connected && !it.is_absent();
        self.game.turn() == Turn::Open
            && (dealt_in < 2 || !self.schedule.attendance.people.iter().any(is_keen))
    }
}
