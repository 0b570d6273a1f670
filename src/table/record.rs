//! A finished hand. It is stored as a table is, but with the hand's key in place of the table's secret.

use super::save::{Save, damaged, replay_step};
use super::{Entry, Frame, Recorded, SaveError, link};
use crate::engine::{Card, Game, Input, Seat, Secret};

pub struct Record<G: Recorded> {
    pub key: Secret,
    /// The table before the hand, and after it.
    pub start: G,
    pub end: G,
    pub inputs: Vec<Input<G::Move>>,
    /// One for each input.
    pub entries: Vec<Entry<G::Event>>,
}

/// A hand, frame by frame.
pub struct Reel<G: Game> {
    pub frames: Vec<Frame<G>>,
    /// For each frame, its view with every card face up.
    pub revealed: Vec<G::View>,
}

impl<G: Recorded> Reel<G> {
    pub(super) fn new() -> Reel<G> {
        Reel { frames: Vec::new(), revealed: Vec::new() }
    }

    pub(super) fn push(&mut self, game: &G, seat: Seat, event: Option<G::Event>) {
        self.frames.push(Frame { seq: self.frames.len() as u32, event, view: game.view(seat) });
        self.revealed.push(game.revealed(seat));
    }
}

impl<G: Recorded> Record<G> {
    pub fn read(text: &str) -> Result<Record<G>, SaveError> {
        let save = Save::read(text, G::ID)?;
        let start = G::read_checkpoint(save.checkpoint()?)?;
        let mut record =
            Record { key: save.secret, end: start.clone(), start, inputs: Vec::new(), entries: Vec::new() };
        for index in 0..save.inputs.len() {
            let input = replay_step::<G>(&save, index)?;
            let event = record.end.apply(&input).map_err(|refusal| Save::broken_rule(index, &refusal))?;
            let over = G::ends_hand(&event);
            record.inputs.push(input);
            record.entries.push(Entry { at: save.time(index), event });
            if over {
                return Ok(record);
            }
        }
        Err(damaged("its hand is unfinished"))
    }

    /// From the top, as first shuffled.
    pub fn deck(&self) -> &[Card] {
        let shuffled = self
            .inputs
            .iter()
            .find_map(|input| if let Input::Shuffled(deck) = input { Some(deck) } else { None });
        shuffled.map_or(&[], Vec::as_slice)
    }

    /// Frame 0 is the table before the hand, and frame `n + 1` follows input `n`.
    pub fn reel(&self, seat: Seat) -> Reel<G> {
        let (mut reel, mut game) = (Reel::new(), self.start.clone());
        reel.push(&game, seat, None);
        for input in &self.inputs {
            let event = game.apply(input).ok();
            reel.push(&game, seat, event);
        }
        reel
    }

    /// The value of a `deal` option that gives the same cards and seats.
    pub fn link(&self) -> String {
        link::write(self.key, &self.start.for_a_friend().write_checkpoint())
    }
}
