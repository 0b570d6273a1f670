//! A game in progress, and the people at it.

use std::fmt;

use super::unattended::{Pondering, Shuffler};
use super::{Entry, Finished, Frame, Hosted, TableOptions, Timestamp, Visit, link};
use crate::engine::{Game, Input, Seat, Secret, Turn};

pub const DAILY_HANDS: u32 = 10;

#[derive(Debug, PartialEq, Eq)]
pub enum Rejection<R> {
    /// The move answers a frame that has passed: a double tap, or a late timer.
    Stale,
    /// The daily table, or the shared deal, has been played to its end.
    Over,
    Refused(R),
}

impl<R: fmt::Display> fmt::Display for Rejection<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Rejection::Stale => f.write_str("That move has already been made"),
            Rejection::Over => f.write_str("This table has had its last hand"),
            Rejection::Refused(refusal) => refusal.fmt(f),
        }
    }
}

/// A seat that a person has taken, and what they have not yet collected.
pub(super) struct Person<G: Game> {
    pub seat: Seat,
    pub frames: Vec<Frame<G>>,
    pub finished: Vec<Finished>,
}

/// A game in progress. The computer plays every seat that no person has taken.
pub struct Table<G: Hosted> {
    pub(super) game: G,
    pub(super) options: TableOptions,
    pub(super) secret: Secret,
    pub(super) shuffler: Shuffler,
    pub(super) seq: u32,
    /// The game before this hand, and every input since.
    pub(super) start: G,
    pub(super) inputs: Vec<Input<G::Move>>,
    /// An entry for each of those inputs.
    pub(super) history: Vec<Entry<G::Event>>,
    pub(super) hand_is_over: bool,
    pub(super) now: Timestamp,
    pub(super) people: Vec<Person<G>>,
    pub(super) pondering: Pondering<G::Move>,
}

impl<G: Hosted> Table<G> {
    /// A fresh table. `entropy` is its secret unless the options hold a seed.
    pub fn open(options: TableOptions, entropy: Secret, people: &[Seat]) -> Table<G> {
        let (secret, game) = Table::opening(&options, entropy);
        let mut table = Table::seat(game, options, secret, people);
        table.publish(None);
        table
    }

    fn opening(options: &TableOptions, entropy: Secret) -> (Secret, G) {
        let secret = match &options.visit {
            Some(Visit::Deal(text)) => {
                return link::read(text)
                    .unwrap_or_else(|_| Table::opening(&TableOptions::default(), entropy));
            }
            Some(Visit::Daily(date)) => Secret::from_seed(&format!("daily {} {date}", G::ID.slug())),
            None => options.secret_or(entropy),
        };
        (secret, G::open(options, &mut secret.hand_stream(0)))
    }

    pub(super) fn seat(game: G, options: TableOptions, secret: Secret, people: &[Seat]) -> Table<G> {
        Table {
            start: game.clone(),
            game,
            options,
            secret,
            shuffler: Shuffler::default(),
            seq: 0,
            inputs: Vec::new(),
            history: Vec::new(),
            hand_is_over: false,
            now: Timestamp::default(),
            people: people
                .iter()
                .map(|&seat| Person { seat, frames: Vec::new(), finished: Vec::new() })
                .collect(),
            pondering: Pondering::NotBegun,
        }
    }

    /// Starts afresh with a game set up at the table. It still answers to the address that opened it.
    pub fn replace(&mut self, game: G, entropy: Secret) {
        self.start_afresh(game, self.options.secret_or(entropy));
    }

    fn start_afresh(&mut self, game: G, secret: Secret) {
        let people: Vec<Seat> = self.people.iter().map(|person| person.seat).collect();
        let fresh = Table::seat(game, self.options.clone(), secret, &people);
        // Numbering carries on, so that no move meant for the old table can land on the new one.
        *self = Table { seq: self.seq.wrapping_add(1), now: self.now, ..fresh };
        self.publish(None);
    }

    /// Starts afresh from another address.
    pub fn reopen(&mut self, options: TableOptions, entropy: Secret) {
        let (secret, game) = Table::opening(&options, entropy);
        self.options = options;
        self.start_afresh(game, secret);
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    /// The options of the address that opened this table.
    pub fn options(&self) -> &TableOptions {
        &self.options
    }

    pub fn seq(&self) -> u32 {
        self.seq
    }

    /// The hand being played, or the last one.
    pub fn history(&self) -> &[Entry<G::Event>] {
        &self.history
    }

    /// The key to that hand.
    pub(super) fn key(&self) -> Secret {
        match self.options.visit {
            Some(Visit::Deal(_)) => self.secret,
            _ => self.secret.hand_key(self.game.hand_number()),
        }
    }

    /// That key's fingerprint, once there is a hand.
    pub fn fingerprint(&self) -> Option<String> {
        (self.game.hand_number() != self.start.hand_number()).then(|| self.key().fingerprint())
    }

    /// Whether this is a daily table or a shared deal, and its last hand is over.
    pub fn is_over(&self) -> bool {
        let is_last =
            |visit: &Visit| matches!(visit, Visit::Deal(_)) || self.game.hand_number() >= DAILY_HANDS;
        self.hand_is_over && self.options.visit.as_ref().is_some_and(is_last)
    }

    /// What a seat has won here. A shared deal comes with stacks from elsewhere, so only its hand counts.
    pub fn winnings(&self, seat: Seat) -> i64 {
        match self.options.visit {
            Some(Visit::Deal(_)) => self.game.report(&self.start, seat).net,
            _ => self.game.purse(seat).net(),
        }
    }

    /// The hands that have ended for this person since this was last called.
    pub fn take_finished(&mut self, seat: Seat) -> Vec<Finished> {
        self.person(seat).map(|person| std::mem::take(&mut person.finished)).unwrap_or_default()
    }

    fn person(&mut self, seat: Seat) -> Option<&mut Person<G>> {
        self.people.iter_mut().find(|person| person.seat == seat)
    }

    /// Sets the time that the next steps are recorded at.
    pub fn set_time(&mut self, now: Timestamp) {
        self.now = now;
    }

    /// The frames that this person has not seen yet, oldest first.
    pub fn take_frames(&mut self, seat: Seat) -> Vec<Frame<G>> {
        self.person(seat).map(|person| std::mem::take(&mut person.frames)).unwrap_or_default()
    }

    pub fn waits_for(&self, seat: Seat) -> bool {
        [Turn::Open, Turn::Seat(seat)].contains(&self.game.turn()) && !self.game.is_routine()
    }

    /// A person's move, in answer to frame `seq`.
    pub fn submit(&mut self, seat: Seat, seq: u32, choice: G::Move) -> Result<(), Rejection<G::Refusal>> {
        if seq != self.seq {
            return Err(Rejection::Stale);
        }
        if self.is_over() {
            return Err(Rejection::Over);
        }
        self.apply(Input::Move(seat, choice)).map_err(Rejection::Refused)
    }

    #[inline(never)]
    pub(super) fn apply(&mut self, input: Input<G::Move>) -> Result<(), G::Refusal> {
        // Taken as a hand starts, not as it ends, so that a reload still has the last hand's story.
        let start = self.game.is_at_rest().then(|| self.game.clone());
        let event = self.game.apply(&input)?;
        if let Some(start) = start {
            (self.start, self.hand_is_over) = (start, false);
            self.inputs.clear();
            self.history.clear();
        }
        self.pondering = Pondering::NotBegun;
        self.inputs.push(input);
        self.history.push(Entry { at: self.now, event: event.clone() });
        self.seq = self.seq.wrapping_add(1);
        if G::ends_hand(&event) {
            self.finish_hand();
        }
        self.publish(Some(event));
        Ok(())
    }

    fn finish_hand(&mut self) {
        self.hand_is_over = true;
        let (is_over, record) = (self.is_over(), G::ID.keeps_hands().then(|| self.record()).flatten());
        for Person { seat, finished, .. } in &mut self.people {
            let mut report = self.game.report(&self.start, *seat);
            match self.options.visit {
                // Its cards may be known, so it counts for nothing.
                Some(Visit::Deal(_)) => (report.game_won, report.tally) = (Some(report.net > 0), Vec::new()),
                _ if is_over => report.game_won = Some(self.game.purse(*seat).net() > 0),
                _ => {}
            }
            finished.push(Finished { report, record: record.clone() });
        }
    }

    pub(super) fn publish(&mut self, event: Option<G::Event>) {
        for Person { seat, frames, .. } in &mut self.people {
            frames.push(Frame { seq: self.seq, event: event.clone(), view: self.game.view(*seat) });
        }
    }
}
