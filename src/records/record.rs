//! A finished hand, and its replay.

use super::library::Digest;
use crate::engine::{Card, Game, Input, Seat, Secret};
use crate::table::{
    Coach, Damage, Entry, Frame, Opponents, Origin, Person, Report, RestoreError, Retry, Roster, Save,
    SaveError, Seating, SharedDeal, Status, Timestamp,
};

/// A finished hand. It is stored as a table is, but with the hand's key in place of the table's secret.
#[derive(Clone)]
pub struct Record<G: Coach> {
    /// What the library knows it by.
    pub id: Digest,
    pub key: Secret,
    pub origin: Origin,
    /// Who played it, with the notes as they stood before the hand.
    pub seating: Seating,
    /// The game before the hand.
    pub start: G,
    opponents: Opponents,
    /// The game after the hand.
    pub end: G,
    pub inputs: Vec<Input<G::Move>>,
    /// What came of each input.
    pub entries: Vec<Entry<G::Event>>,
    /// The places of the inputs that followed a hint.
    hints: Vec<u32>,
}

/// A hand, frame by frame.
pub struct Replay<G: Game> {
    pub seating: Seating,
    pub frames: Vec<Frame<G>>,
    /// For each frame, its view with every card face up. It is empty if they are not known.
    pub revealed: Vec<G::View>,
    /// The places of the frames at which the coach gave a hint.
    pub hints: Vec<usize>,
}

impl<G: Coach> Replay<G> {
    pub(super) fn new(seating: Seating) -> Replay<G> {
        Replay { seating, frames: Vec::new(), revealed: Vec::new(), hints: Vec::new() }
    }

    /// Adds a frame of the game as it stands, seen from `seat`.
    pub(super) fn push(&mut self, game: &G, seat: Seat, event: Option<G::Event>) {
        let (seq, at) = (self.frames.len() as u32, Timestamp::default());
        self.frames.push(Frame { seq, at, event, view: game.view(seat), status: Status::default() });
        self.revealed.push(game.revealed(seat));
    }
}

impl<G: Coach> Record<G> {
    pub fn read(text: &str) -> Result<Record<G>, RestoreError<G::Refusal>> {
        let save = Save::<G>::read(text)?;
        let origin = save.origin();
        let Save { secret, start: (start, opponents), inputs, hints, .. } = save;
        let people = Person::alone();
        let roster = Roster::new(G::INFO, start.seats(), &people, &opponents);
        let mut record = Record {
            id: Digest::of(text),
            key: secret,
            origin,
            seating: Seating { viewer: roster.seat_of(people[0].1.id), roster },
            end: start.clone(),
            start,
            opponents,
            inputs: Vec::new(),
            entries: Vec::new(),
            hints,
        };
        for (step, (input, at)) in (1..).zip(inputs) {
            let event =
                record.end.apply(&input).map_err(|refusal| RestoreError::BrokenRule { step, refusal })?;
            let is_last = G::ends_hand(&event);
            record.inputs.push(input);
            record.entries.push(Entry { at, event });
            if is_last {
                return Ok(record);
            }
        }
        Err(SaveError::from(Damage::UnfinishedHand).into())
    }

    /// The deck from the top, as it was first shuffled.
    pub fn deck(&self) -> &[Card] {
        let shuffled = self
            .inputs
            .iter()
            .find_map(|input| if let Input::Shuffled(deck) = input { Some(deck) } else { None });
        shuffled.map_or(&[], Vec::as_slice)
    }

    /// What its player saw when the hand was over.
    pub fn final_view(&self) -> G::View {
        self.end.view(self.seating.origin())
    }

    /// How the hand went for its player.
    pub fn report(&self) -> Report {
        self.end.report(&self.start, self.seating.origin())
    }

    /// Frame 0 is the table before the hand, and frame `n + 1` follows input `n`.
    pub fn replay(&self) -> Replay<G> {
        let (mut replay, mut game) = (Replay::new(self.seating.clone()), self.start.clone());
        let seat = self.seating.origin();
        replay.hints = self.hints.iter().map(|&place| place as usize).collect();
        replay.push(&game, seat, None);
        for input in &self.inputs {
            let event = game.apply(input).ok();
            replay.push(&game, seat, event);
        }
        replay
    }

    /// The way back to the decision at the replay's frame `place`.
    pub fn retry(&self, place: usize) -> Retry<G> {
        let (seat, inputs) = (self.seating.origin(), self.inputs.iter().take(place).cloned().collect());
        let (start, opponents) = (self.start.clone(), self.opponents.clone());
        Retry { net_before: start.purse(seat).net(), start, opponents, inputs, seat }
    }

    /// This hand's cards and seats, for a friend to play.
    pub fn shared_deal(&self) -> SharedDeal {
        SharedDeal::new(self.key, &self.start, self.seating.roster.level())
    }
}
