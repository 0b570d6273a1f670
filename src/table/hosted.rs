//! What a game must offer, beyond its rules, to be hosted and saved.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{GameId, TableOptions};
use crate::engine::{Dice, Game, Input, Seat, Stream, Thought, parse_cards, write_cards};

pub trait Hosted: Game {
    const ID: GameId;

    /// The game at rest, as it is stored. Released versions of it must keep opening.
    type Checkpoint: Clone + Serialize + DeserializeOwned;

    /// A fresh game. `chance` is for whatever is drawn by lot when a table opens.
    fn open(options: &TableOptions, chance: &mut Stream) -> Self;

    /// Whether a fresh table in this one's place would throw away play.
    fn has_play(&self) -> bool;

    /// Whether the next input starts a hand, so that a checkpoint taken now would hold everything.
    fn is_at_rest(&self) -> bool;

    /// Whether the move now due is a formality, which the computer makes for a person too.
    fn is_routine(&self) -> bool {
        false
    }

    fn checkpoint(&self) -> Self::Checkpoint;

    fn from_checkpoint(checkpoint: &Self::Checkpoint) -> Result<Self, String>;

    fn write_move(choice: &Self::Move) -> String;

    fn read_move(text: &str) -> Option<Self::Move>;

    /// The computer's move in the view's seat, if it has one.
    fn bot_move(view: Self::View, dice: Dice) -> Thought<Option<Self::Move>>;

    /// The move made for a person who leaves a hand early.
    fn stand_in_move(view: Self::View, dice: Dice) -> Option<Self::Move> {
        Self::bot_move(view, dice).finish()
    }
}

/// An input as it is stored: `step`, `shuffle Qh 2c …`, or a seat and its move, as in `2 play Qh`.
pub fn write_input<G: Hosted>(input: &Input<G::Move>) -> String {
    match input {
        Input::Move(seat, choice) => format!("{} {}", seat.0, G::write_move(choice)),
        Input::Shuffled(cards) => format!("shuffle {}", write_cards(cards.iter().copied())),
        Input::Step => "step".into(),
    }
}

pub fn read_input<G: Hosted>(text: &str) -> Option<Input<G::Move>> {
    match first_word(text) {
        ("step", "") => Some(Input::Step),
        ("shuffle", cards) => parse_cards(cards).ok().map(Input::Shuffled),
        (seat, choice) => Some(Input::Move(Seat(seat.parse().ok()?), G::read_move(choice)?)),
    }
}

pub(super) fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}
