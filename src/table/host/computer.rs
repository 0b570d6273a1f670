//! What a table does without a person: shuffles, steps and the computer's moves.

use std::mem;

use super::Step;
use crate::engine::{FastRng, Input, Level, Seat, Secret, Task, Turn, block_on};
use crate::table::hosted::STAND_IN;
use crate::table::{Command, Hosted, Table, Timestamp, Update};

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

/// A decision that the computer has to work out, which may take long enough to need a thread of its own.
pub struct Thinking<G: Hosted> {
    task: Task<Option<G::Move>>,
    decision: Decision<G>,
    is_an_experts: bool,
}

pub struct Decision<G: Hosted> {
    /// The game and the frame that it answers.
    asked_at: (Secret, u32),
    seat: Seat,
    choice: Option<G::Move>,
}

impl<G: Hosted> Thinking<G> {
    /// An Expert's decision takes many times as long as any other.
    pub fn is_an_experts(&self) -> bool {
        self.is_an_experts
    }

    pub fn finish(self) -> Decision<G> {
        Decision { choice: block_on(self.task), ..self.decision }
    }
}

/// How far the table is to play on without showing its steps.
#[derive(Clone, Copy)]
pub(super) enum FastForward {
    /// Until a person is needed.
    ToDecision,
    /// Until the hand after this one has been started, with the computer standing in for the person.
    ToNextHand { after: u32 },
}

impl<G: Hosted> Table<G> {
    /// Does one short slice of whatever is due, and says whether anything was.
    pub fn work(&mut self, now: Timestamp) -> bool {
        self.now = now;
        match self.fast_forward {
            Some(goal) => {
                if !self.skip_on(goal) {
                    self.fast_forward = None;
                    for client in &mut self.clients {
                        client.outbox.push(Update::Skipped(mem::take(&mut client.unseen)));
                    }
                }
                true
            }
            None => self.next_step().is_some_and(|(due, _)| due.0 <= now.0) && self.advance(),
        }
    }

    /// Runs one slice of a computer player's decision, which may be done while a frame is on show.
    /// It returns false when there was none left to run.
    pub fn think(&mut self) -> bool {
        let Turn::Seat(seat) = self.game.turn() else { return false };
        if self.needs(seat) {
            return false;
        }
        match &mut self.bot_turn {
            BotTurn::NotBegun => self.bot_turn = BotTurn::Thinking(self.task_for(seat)),
            BotTurn::Thinking(task) => {
                if let Some(choice) = task.run_slice() {
                    self.bot_turn = BotTurn::Decided(choice);
                }
            }
            BotTurn::Decided(_) => return false,
        }
        true
    }

    /// The computer's decision for a seat: its own, or that of a person who is away or out of time.
    fn task_for(&self, seat: Seat) -> Task<Option<G::Move>> {
        let (view, roster, rng) = (self.game.view(seat), &self.roster, self.rng(seat));
        match self.needs(seat) {
            true => G::absent_move(view, self.presence(seat).sits_out, roster, rng),
            false => G::bot_move(view, roster.bot(seat).unwrap_or(STAND_IN), roster, rng),
        }
    }

    /// Hands out the decision of a [`Step::Think`], to be worked out elsewhere and brought to
    /// [`decide`](Table::decide). No other step is due meanwhile.
    pub fn hand_out(&mut self, seat: Seat) -> Thinking<G> {
        self.schedule.is_thinking = true;
        Thinking {
            task: self.task_for(seat),
            decision: Decision { asked_at: (self.secret, self.seq), seat, choice: None },
            is_an_experts: self.roster.bot(seat).is_some_and(|bot| bot.level == Level::Expert),
        }
    }

    /// Makes the computer's move, unless play has moved on or stopped meanwhile. It returns the seat, and
    /// whether a person there had run out of time.
    pub fn decide(
        &mut self,
        Decision { asked_at, seat, choice }: Decision<G>,
        now: Timestamp,
    ) -> Option<(Seat, bool)> {
        (self.schedule.is_thinking, self.now) = (false, now);
        self.next_step().filter(|&(due, step)| {
            asked_at == (self.secret, self.seq) && step == Step::Think(seat) && due.0 <= now.0
        })?;
        let (is_out_of_time, seq) = (self.asks(seat), self.seq);
        let is_made = choice.is_some_and(|choice| match self.needs(seat) {
            true => self.carry_out_at(seat, Command::Move { seq, choice }, now).is_ok(),
            false => self.apply(Input::Move(seat, choice)).is_ok(),
        });
        if !is_made {
            self.schedule.retry_later(now);
        }
        is_made.then_some((seat, is_out_of_time))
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

    /// Takes a fast-forward one step further, and returns false once it has arrived or can get no further.
    fn skip_on(&mut self, goal: FastForward) -> bool {
        match goal {
            FastForward::ToDecision => self.advance(),
            FastForward::ToNextHand { after } => {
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

    /// Each decision has a stream of its own, so there is no place in one to save, and a shared deal gets the
    /// same luck.
    fn rng(&self, seat: Seat) -> FastRng {
        // Where all choose at once, a choice must not depend on how quickly the others made theirs.
        let step = if self.game.is_simultaneous() { u32::MAX } else { self.inputs.len() as u32 };
        self.key().bot_stream(seat, self.game.hand_number(), step).fast_rng()
    }
}
