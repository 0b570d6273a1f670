use std::fmt;

use super::{Hosted, Report, TableOptions, Visit, link};
use crate::engine::{Dice, Game, Input, Seat, Secret, Thought, Turn};

pub const DAILY_HANDS: u32 = 10;

/// Milliseconds since 1970. The rules never see it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timestamp(pub u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry<E> {
    pub at: Timestamp,
    pub event: E,
}

/// A hand that has ended, as it went for one person.
pub struct Finished {
    pub seat: Seat,
    pub report: Report,
    pub record: String,
}

/// One visible step, as one seat sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame<G: Game> {
    pub seq: u32,
    /// None when the table has only just been opened.
    pub event: Option<G::Event>,
    pub view: G::View,
}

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

/// Where the shuffles have got to in one hand's stream.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Shuffler {
    pub hand: u32,
    pub position: u32,
}

/// How far the computer has got with the decision now due.
enum Pondering<M> {
    NotBegun,
    UnderWay(Thought<Option<M>>),
    Decided(Option<M>),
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
    finished: Vec<Finished>,
    pub(super) now: Timestamp,
    /// Each person's seat, with the frames that they have not yet taken.
    pub(super) people: Vec<(Seat, Vec<Frame<G>>)>,
    pondering: Pondering<G::Move>,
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
            finished: Vec::new(),
            now: Timestamp::default(),
            people: people.iter().map(|&seat| (seat, Vec::new())).collect(),
            pondering: Pondering::NotBegun,
        }
    }

    /// Starts afresh with a game set up at the table. It still answers to the address that opened it.
    pub fn replace(&mut self, game: G, entropy: Secret) {
        self.start_afresh(game, self.options.secret_or(entropy));
    }

    fn start_afresh(&mut self, game: G, secret: Secret) {
        let people: Vec<Seat> = self.people.iter().map(|&(seat, _)| seat).collect();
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

    /// The hands that have ended since this was last called.
    pub fn take_finished(&mut self) -> Vec<Finished> {
        std::mem::take(&mut self.finished)
    }

    /// Sets the time that the next steps are recorded at.
    pub fn set_time(&mut self, now: Timestamp) {
        self.now = now;
    }

    /// The frames that this person has not seen yet, oldest first.
    pub fn take_frames(&mut self, seat: Seat) -> Vec<Frame<G>> {
        let queue = self.people.iter_mut().find(|(taken, _)| *taken == seat);
        queue.map(|(_, frames)| std::mem::take(frames)).unwrap_or_default()
    }

    pub fn waits_for(&self, seat: Seat) -> bool {
        [Turn::Open, Turn::Seat(seat)].contains(&self.game.turn()) && !self.game.is_routine()
    }

    /// The computer player who has a decision to make.
    pub fn bot_to_move(&self) -> Option<Seat> {
        match self.game.turn() {
            _ if self.game.is_routine() => None,
            Turn::Seat(seat) if self.people.iter().all(|&(taken, _)| taken != seat) => Some(seat),
            _ => None,
        }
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

    /// Works off a slice of the computer's decision, ahead of `advance`. False when there was none left.
    pub fn think(&mut self) -> bool {
        match (self.bot_to_move(), &mut self.pondering) {
            (None, _) | (_, Pondering::Decided(_)) => return false,
            (Some(seat), Pondering::NotBegun) => {
                self.pondering = Pondering::UnderWay(G::bot_move(self.game.view(seat), self.dice(seat)));
            }
            (_, Pondering::UnderWay(thought)) => {
                if let Some(choice) = thought.work() {
                    self.pondering = Pondering::Decided(choice);
                }
            }
        }
        true
    }

    /// Takes one step that needs no person. False when there is none to take.
    pub fn advance(&mut self) -> bool {
        let input = match self.game.turn() {
            Turn::Step => Input::Step,
            Turn::Shuffle(cards) => {
                let hand = self.game.hand_number();
                let position = if self.shuffler.hand == hand { self.shuffler.position } else { 0 };
                let mut stream = self.key().shuffles().at(position);
                let order = stream.shuffle(cards);
                self.shuffler = Shuffler { hand, position: stream.position() };
                Input::Shuffled(order)
            }
            Turn::Seat(seat) if self.game.is_routine() => return self.move_for(seat),
            Turn::Seat(_) | Turn::Open => {
                while self.think() {}
                match (self.bot_to_move(), &self.pondering) {
                    (Some(seat), Pondering::Decided(Some(choice))) => Input::Move(seat, choice.clone()),
                    _ => return false,
                }
            }
        };
        self.apply(input).is_ok()
    }

    /// Makes the computer's move in this seat, if it has one.
    pub fn move_for(&mut self, seat: Seat) -> bool {
        let choice = G::bot_move(self.game.view(seat), self.dice(seat)).finish();
        choice.is_some_and(|choice| self.apply(Input::Move(seat, choice)).is_ok())
    }

    /// Advances until a person is needed.
    pub fn run(&mut self) {
        while self.advance() {}
    }

    /// Makes the move now due for a person who has left the hand. False when there is none to make.
    pub fn stand_in(&mut self) -> bool {
        let Turn::Seat(seat) = self.game.turn() else { return false };
        let choice = G::stand_in_move(self.game.view(seat), self.dice(seat));
        choice.is_some_and(|choice| self.apply(Input::Move(seat, choice)).is_ok())
    }

    fn dice(&self, seat: Seat) -> Dice {
        self.key().bot_stream(seat, self.game.hand_number(), self.inputs.len() as u32).dice()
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
        for &(seat, _) in &self.people {
            let mut report = self.game.report(&self.start, seat);
            match self.options.visit {
                // Its cards may be known, so it counts for nothing.
                Some(Visit::Deal(_)) => (report.game_won, report.tally) = (Some(report.net > 0), Vec::new()),
                _ if self.is_over() => report.game_won = Some(self.game.purse(seat).net() > 0),
                _ => {}
            }
            self.finished.push(Finished { seat, report, record: self.record().unwrap_or_default() });
        }
    }

    pub(super) fn publish(&mut self, event: Option<G::Event>) {
        for (seat, frames) in &mut self.people {
            frames.push(Frame { seq: self.seq, event: event.clone(), view: self.game.view(*seat) });
        }
    }
}
