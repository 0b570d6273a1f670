//! What a table does without a person: shuffles, steps and the computer's moves.

use std::mem;

use super::hosted::STAND_IN;
use super::{Hosted, Table, Timestamp, Update};
use crate::engine::{FastRng, Input, Seat, Task, Turn, block_on};

/// Where the shuffles have got to in one hand's stream.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Shuffler {
    pub hand: u32,
    pub position: u32,
}

/// How far the computer has got with the decision now due.
pub(super) enum BotTurn<M> {
    NotBegun,
    Thinking(Task<Option<M>>),
    Decided(Option<M>),
}

/// How far the table is to play on without showing its steps.
#[derive(Clone, Copy)]
pub(super) enum Hurry {
    /// Until a person is needed.
    ToDecision,
    /// Until the hand after this one has been started, with the computer standing in for the person.
    ToNextHand { after: u32 },
}

impl<G: Hosted> Table<G> {
    /// Does one short slice of whatever is due, and says whether anything was. A step is due once everyone
    /// has seen the latest frame, so a save never runs ahead of the screen.
    pub fn work(&mut self, now: Timestamp) -> bool {
        self.now = now;
        match self.hurry {
            Some(hurry) => {
                if !self.hurry_on(hurry) {
                    self.hurry = None;
                    for client in &mut self.clients {
                        client.outbox.push(Update::Skipped(mem::take(&mut client.unseen)));
                    }
                }
                true
            }
            None => self.clients.iter().all(|client| client.has_seen_frame) && self.advance(),
        }
    }

    /// Runs one slice of a computer player's decision, which may be done while a frame is on show.
    /// It returns false when there was none left to run.
    pub fn think(&mut self) -> bool {
        let Turn::Seat(seat) = self.game.turn() else { return false };
        let Some(who) = self.roster.bot(seat).or(self.game.is_routine().then_some(STAND_IN)) else {
            return false;
        };
        match &mut self.bot_turn {
            BotTurn::NotBegun => {
                let task = G::bot_move(self.game.view(seat), who, &self.roster, self.rng(seat));
                self.bot_turn = BotTurn::Thinking(task);
            }
            BotTurn::Thinking(task) => {
                if let Some(choice) = task.run_slice() {
                    self.bot_turn = BotTurn::Decided(choice);
                }
            }
            BotTurn::Decided(_) => return false,
        }
        true
    }

    /// Thinks for a slice, or takes one step that needs no person. It returns false if a person is needed.
    pub(super) fn advance(&mut self) -> bool {
        if self.think() {
            return true;
        }
        let input = match (self.game.turn(), &self.bot_turn) {
            (Turn::Step, _) => Input::Step,
            (Turn::Shuffle(cards), _) => {
                let hand = self.game.hand_number();
                let position = if self.shuffler.hand == hand { self.shuffler.position } else { 0 };
                let mut stream = self.key().shuffles().at(position);
                let order = stream.shuffle(cards);
                self.shuffler = Shuffler { hand, position: stream.position() };
                Input::Shuffled(order)
            }
            (Turn::Seat(seat), BotTurn::Decided(Some(choice))) => Input::Move(seat, choice.clone()),
            _ => return false,
        };
        self.apply(input).is_ok()
    }

    /// Takes the hurry one step further, and returns false once it has arrived or can get no further.
    fn hurry_on(&mut self, hurry: Hurry) -> bool {
        match hurry {
            Hurry::ToDecision => self.advance(),
            Hurry::ToNextHand { after } => {
                self.game.hand_number() == after && (self.advance() || self.stand_in())
            }
        }
    }

    /// Makes the move that the person would have to make to get to the next hand, if there is one.
    fn stand_in(&mut self) -> bool {
        let Some(seat) = self.clients.first().map(|client| client.seat).filter(|_| !self.is_over()) else {
            return false;
        };
        let view = self.game.view(seat);
        let choice = match self.game.turn() {
            Turn::Open => G::dealing_move(&view),
            _ => block_on(G::stand_in_move(view, &self.roster, self.rng(seat))),
        };
        choice.is_some_and(|choice| self.apply(Input::Move(seat, choice)).is_ok())
    }

    pub(super) fn rng(&self, seat: Seat) -> FastRng {
        // Where all choose at once, a choice must not depend on how quickly the others made theirs.
        let step = if self.game.is_simultaneous() { u32::MAX } else { self.inputs.len() as u32 };
        self.key().bot_stream(seat, self.game.hand_number(), step).fast_rng()
    }
}
