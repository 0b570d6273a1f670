//! What a game must offer, beyond its rules, to be hosted and saved.

use super::json::Json;
use super::{Count, GameId, SaveError, TableOptions};
use crate::engine::{Dice, Game, Input, Purse, Seat, Stream, Thought, parse_cards, write_cards};

pub trait Hosted: Game {
    const ID: GameId;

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

    /// The game at rest, as JSON. Released versions of it must keep opening.
    fn write_checkpoint(&self) -> String;

    fn read_checkpoint(checkpoint: &Json) -> Result<Self, SaveError>;

    /// In War, a round.
    fn ends_hand(event: &Self::Event) -> bool;

    /// How the hand that has just ended went for this seat. `start` is the game before it.
    fn report(&self, start: &Self, seat: Seat) -> Report;

    fn purse(&self, _: Seat) -> Purse {
        Purse::default()
    }

    fn write_move(choice: &Self::Move) -> String;

    fn read_move(text: &str) -> Option<Self::Move>;

    /// The computer's move in the view's seat, if it has one.
    fn bot_move(view: Self::View, dice: Dice) -> Thought<Option<Self::Move>>;

    /// The move made for a person who leaves a hand early.
    fn stand_in_move(view: Self::View, dice: Dice) -> Option<Self::Move> {
        Self::bot_move(view, dice).finish()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub won: bool,
    /// The chips won, or lost.
    pub net: i64,
    /// If the hand ended a whole game for this seat, whether they won that.
    pub game_won: Option<bool>,
    /// What it adds to their statistics.
    pub tally: Vec<(Count, i64)>,
}

/// A game whose hands are kept, replayed and shared.
pub trait Recorded: Hosted {
    /// The view with every card face up. It is only for a hand that is over.
    fn revealed(&self, seat: Seat) -> Self::View;

    /// The table without what it knows of this player.
    fn for_a_friend(&self) -> Self {
        self.clone()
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
