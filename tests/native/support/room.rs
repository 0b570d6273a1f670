//! A table with a client for each person, driven only by commands and updates.

use std::mem;

use bayou_club::internal::holdem::bot::Budget;
use bayou_club::internal::*;

use super::{Chance, YOU, options};
use crate::properties::Exercised;

const ENTROPY: Secret = Secret([7; 32]);

/// A person for each of these seats. Their id is their seat's number.
pub fn people(seats: &[Seat]) -> Vec<(Seat, Person)> {
    let person = |seat: Seat| Person {
        id: PersonId(seat.0.into()),
        name: Some(format!("Guest {}", seat.0)),
        portrait: None,
    };
    seats.iter().map(|&seat| (seat, person(seat))).collect()
}

/// All that one person has been told.
pub struct Client<G: Hosted> {
    id: PersonId,
    pub seating: Seating,
    pub options: TableOptions,
    pub frames: Vec<Frame<G>>,
    pub finished: Vec<FinishedHand>,
    /// What each hand that was given up adds to the statistics.
    pub abandoned: Vec<Vec<(Count, i64)>>,
    pub rejection: Option<Rejection<G::Refusal>>,
    /// In a remote room, each update's text, with the game as it stood when that was sent.
    pub wire: Vec<(String, G)>,
}

impl<G: Hosted> Client<G> {
    fn receive(&mut self, update: Update<G>) {
        match update {
            Update::Opened { seating, options, frames } => {
                (self.seating, self.options, self.frames) = (seating, options, frames);
            }
            Update::Seating(seating) => self.seating = seating,
            Update::Frame(frame) => self.frames.push(frame),
            Update::Skipped(frames) => self.frames.extend(frames),
            Update::HandFinished(finished) => self.finished.push(finished),
            Update::HandAbandoned { tally, .. } => self.abandoned.push(tally),
            Update::HintNoted => {}
            Update::Rejected(rejection) => self.rejection = Some(rejection),
        }
    }

    pub fn latest(&self) -> &Frame<G> {
        self.frames.last().unwrap()
    }
}

pub struct Room<G: Hosted> {
    pub table: Table<G>,
    pub clients: Vec<Client<G>>,
    pub now: Timestamp,
    /// Whether every message travels as JSON text.
    is_remote: bool,
}

impl<G: Hosted> Room<G> {
    pub fn new(table: Table<G>) -> Room<G> {
        Room::connect(table, false)
    }

    pub fn remote(table: Table<G>) -> Room<G> {
        Room::connect(table, true)
    }

    fn connect(table: Table<G>, is_remote: bool) -> Room<G> {
        // Tests play thousands of hands at these tables.
        Budget::Least.use_on_this_thread();
        let client = |(_, person): (Seat, &Person)| Client {
            id: person.id,
            seating: Seating::default(),
            options: TableOptions::default(),
            frames: Vec::new(),
            finished: Vec::new(),
            abandoned: Vec::new(),
            rejection: None,
            wire: Vec::new(),
        };
        let clients = table.roster().people().map(client).collect();
        let mut room = Room { table, clients, now: Timestamp(0), is_remote };
        room.deliver();
        room
    }

    /// You alone, at the table that this query opens.
    pub fn open(query: &str) -> Room<G> {
        Room::new(Table::open(options::<G>(query), &Person::alone(), ENTROPY))
    }

    pub fn restore(save: &str) -> Result<Room<G>, RestoreError<G::Refusal>> {
        Table::restore(save, &Person::alone(), ENTROPY).map(Room::new)
    }

    /// People in these seats, at a table restored to this game, which must be between hands.
    pub fn resume(game: &G, level: Level, seats: &[Seat]) -> Room<G> {
        let mut save: serde_json::Value = Room::<G>::open("").table.save().parse().unwrap();
        save["checkpoint"] = serde_json::json!(game.checkpoint(&Opponents::at_level(level)));
        Room::new(Table::restore(&save.to_string(), &people(seats), ENTROPY).unwrap())
    }

    pub fn game(&self) -> &G {
        self.table.game()
    }

    pub fn seats(&self) -> Vec<Seat> {
        self.table.roster().people().map(|(seat, _)| seat).collect()
    }

    pub fn client(&mut self, seat: Seat) -> &mut Client<G> {
        self.clients.iter_mut().find(|client| client.seating.is_viewer(seat)).unwrap()
    }

    /// The latest frame that the first person has been sent.
    pub fn latest(&self) -> &Frame<G> {
        self.clients[0].latest()
    }

    pub fn is_over(&self) -> bool {
        self.latest().status.final_winnings.is_some()
    }

    /// Lets the table do what is due, and hands out its updates.
    pub fn deliver(&mut self) {
        while self.table.work(self.now) {}
        for client in &mut self.clients {
            for mut update in self.table.take_updates(client.id) {
                if self.is_remote {
                    let text = encode_message(&update);
                    assert_eq!(mem::replace(&mut update, decode_message(&text).unwrap()), update);
                    client.wire.push((text, self.table.game().clone()));
                }
                client.receive(update);
            }
        }
    }

    pub fn send(&mut self, seat: Seat, command: Command<G>) -> Result<(), Rejection<G::Refusal>> {
        let command =
            if self.is_remote { decode_message(&encode_message(&command)).unwrap() } else { command };
        let sender = self.client(seat).id;
        self.table.receive(sender, command, self.now);
        self.deliver();
        self.client(seat).rejection.take().map_or(Ok(()), Err)
    }

    /// Answers the latest frame.
    pub fn make(&mut self, seat: Seat, choice: G::Move) -> Result<(), Rejection<G::Refusal>> {
        self.send(seat, Command::Move { seq: self.latest().seq, choice })
    }

    /// Everyone says that they have seen the latest frame. It returns whether the table then took a step.
    pub fn advance(&mut self) -> bool {
        let seq = self.latest().seq;
        for seat in self.seats() {
            self.send(seat, Command::Seen { seq }).unwrap();
        }
        self.latest().seq != seq
    }

    /// Advances until a person is needed.
    pub fn run(&mut self) {
        while self.advance() {}
    }

    /// The seats of the people who have been told that the table waits for them.
    pub fn asked(&self) -> Vec<Seat> {
        let asked = self.clients.iter().filter(|client| client.latest().status.next == Next::You);
        asked.map(|client| client.seating.origin()).collect()
    }

    /// Takes one step. If that needs people, each makes the move that `choose` gives for their view.
    pub fn step_with(&mut self, mut choose: impl FnMut(&G::View) -> G::Move) {
        let seq = self.latest().seq;
        if !self.advance() {
            for seat in self.asked() {
                let choice = choose(&self.client(seat).latest().view);
                self.make(seat, choice).unwrap();
            }
        }
        assert_eq!(self.latest().seq, seq.wrapping_add(1), "the table is stuck");
    }

    /// Plays until a hand ends, and returns the first person's news of it.
    pub fn finish_a_hand_with(&mut self, mut choose: impl FnMut(&G::View) -> G::Move) -> FinishedHand {
        loop {
            self.step_with(&mut choose);
            if let Some(finished) = self.clients[0].finished.pop() {
                return finished;
            }
        }
    }

    /// Plays a hand with a computer player of this level choosing your moves.
    pub fn finish_a_hand_as(&mut self, level: Level, chance: &mut Stream) {
        let (who, roster) =
            (Opponent { level, style: Style::Steady }, self.client(YOU).seating.roster.clone());
        self.finish_a_hand_with(|view| {
            block_on(G::bot_move(view.clone(), who, &roster, chance.fast_rng())).unwrap()
        });
    }
}

impl<G: Exercised> Room<G> {
    pub fn step(&mut self, chance: &mut impl Chance) {
        self.step_with(|view| G::legal_move(view, chance));
    }

    pub fn finish_a_hand(&mut self, chance: &mut impl Chance) -> FinishedHand {
        self.finish_a_hand_with(|view| G::legal_move(view, chance))
    }
}
