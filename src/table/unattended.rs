//! What a table does without a person: shuffles, steps and the computer's moves.

use super::{Hosted, Table};
use crate::engine::{Dice, Input, Seat, Thought, Turn};

/// Where the shuffles have got to in one hand's stream.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Shuffler {
    pub hand: u32,
    pub position: u32,
}

/// How far the computer has got with the decision now due.
pub(super) enum Pondering<M> {
    NotBegun,
    UnderWay(Thought<Option<M>>),
    Decided(Option<M>),
}

impl<G: Hosted> Table<G> {
    /// The computer player who has a decision to make.
    pub fn bot_to_move(&self) -> Option<Seat> {
        match self.game.turn() {
            _ if self.game.is_routine() => None,
            Turn::Seat(seat) if self.people.iter().all(|person| person.seat != seat) => Some(seat),
            _ => None,
        }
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
        self.make(seat, G::bot_move(self.game.view(seat), self.dice(seat)).finish())
    }

    /// Advances until a person is needed.
    pub fn run(&mut self) {
        while self.advance() {}
    }

    /// Makes the move now due for a person who has left the hand. False when there is none to make.
    pub fn stand_in(&mut self) -> bool {
        let Turn::Seat(seat) = self.game.turn() else { return false };
        self.make(seat, G::stand_in_move(self.game.view(seat), self.dice(seat)))
    }

    fn make(&mut self, seat: Seat, choice: Option<G::Move>) -> bool {
        choice.is_some_and(|choice| self.apply(Input::Move(seat, choice)).is_ok())
    }

    fn dice(&self, seat: Seat) -> Dice {
        self.key().bot_stream(seat, self.game.hand_number(), self.inputs.len() as u32).dice()
    }
}
