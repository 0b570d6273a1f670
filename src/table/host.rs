use std::fmt;

use super::{Entry, History, Hosted, TableOptions, Timestamp};
use crate::engine::{Dice, Game, Input, Seat, Secret, Thought, Turn};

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
    Refused(R),
}

impl<R: fmt::Display> fmt::Display for Rejection<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Rejection::Stale => f.write_str("That move has already been made"),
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
    pub(super) checkpoint: G::Checkpoint,
    /// Every input since the checkpoint.
    pub(super) inputs: Vec<Input<G::Move>>,
    /// Its current hand has an entry for each of those inputs.
    pub(super) history: History<G::Event>,
    pub(super) now: Timestamp,
    /// Each person's seat, with the frames that they have not yet taken.
    pub(super) people: Vec<(Seat, Vec<Frame<G>>)>,
    pondering: Pondering<G::Move>,
}

impl<G: Hosted> Table<G> {
    /// A fresh table. `entropy` is its secret unless the options hold a seed.
    pub fn open(options: TableOptions, entropy: Secret, people: &[Seat]) -> Table<G> {
        let secret = options.secret_or(entropy);
        let game = G::open(&options, &mut secret.hand_stream(0));
        let mut table = Table::seat(game, options, secret, people);
        table.publish(None);
        table
    }

    pub(super) fn seat(game: G, options: TableOptions, secret: Secret, people: &[Seat]) -> Table<G> {
        Table {
            checkpoint: game.checkpoint(),
            game,
            options,
            secret,
            shuffler: Shuffler::default(),
            seq: 0,
            inputs: Vec::new(),
            history: History::new(),
            now: Timestamp::default(),
            people: people.iter().map(|&seat| (seat, Vec::new())).collect(),
            pondering: Pondering::NotBegun,
        }
    }

    /// Starts afresh with a game set up at the table. It still answers to the address that opened it.
    pub fn replace(&mut self, game: G, entropy: Secret) {
        let people: Vec<Seat> = self.people.iter().map(|&(seat, _)| seat).collect();
        let fresh = Table::seat(game, self.options.clone(), self.options.secret_or(entropy), &people);
        // Numbering carries on, so that no move meant for the old table can land on the new one.
        *self = Table { seq: self.seq.wrapping_add(1), now: self.now, ..fresh };
        self.publish(None);
    }

    /// Starts afresh from another address.
    pub fn reopen(&mut self, options: TableOptions, entropy: Secret) {
        let game = Table::<G>::open(options.clone(), entropy, &[]).game;
        self.options = options;
        self.replace(game, entropy);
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

    pub fn history(&self) -> &History<G::Event> {
        &self.history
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
                let mut stream = self.secret.hand_stream(hand).at(position);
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

    /// Plays the hand to its end, standing in for the people still in it.
    pub(super) fn play_out(&mut self) {
        loop {
            self.run();
            let Turn::Seat(seat) = self.game.turn() else { return };
            let choice = G::stand_in_move(self.game.view(seat), self.dice(seat));
            if choice.is_none_or(|choice| self.apply(Input::Move(seat, choice)).is_err()) {
                return;
            }
        }
    }

    fn dice(&self, seat: Seat) -> Dice {
        self.secret.bot_stream(seat, self.game.hand_number(), self.inputs.len() as u32).dice()
    }

    pub(super) fn apply(&mut self, input: Input<G::Move>) -> Result<(), G::Refusal> {
        // Taken as a hand starts, not as it ends, so that a reload still has the last hand's story.
        let checkpoint = self.game.is_at_rest().then(|| self.game.checkpoint());
        let event = self.game.apply(&input)?;
        if let Some(checkpoint) = checkpoint {
            self.checkpoint = checkpoint;
            self.inputs.clear();
            self.history.start_hand();
        }
        self.pondering = Pondering::NotBegun;
        self.inputs.push(input);
        self.history.current.push(Entry { at: self.now, event: event.clone() });
        self.seq = self.seq.wrapping_add(1);
        self.publish(Some(event));
        Ok(())
    }

    pub(super) fn publish(&mut self, event: Option<G::Event>) {
        for (seat, frames) in &mut self.people {
            frames.push(Frame { seq: self.seq, event: event.clone(), view: self.game.view(*seat) });
        }
    }
}
