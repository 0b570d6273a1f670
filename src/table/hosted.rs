//! What a game must offer, beyond its rules, to be hosted and saved.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{GameId, Opponents, Report, Roster, SaveError, TableOptions};
use crate::engine::{
    Data, FastRng, Game, Input, InvalidTable, Level, Opponent, Purse, Seat, Stream, Style, Task, parse_cards,
    write_cards,
};

pub trait Hosted: Game {
    const ID: GameId;

    /// What a fresh table is made from.
    type Settings: Data;

    /// The stored form of the game between hands. Every released version of it must keep opening.
    type Checkpoint: Serialize + DeserializeOwned;

    /// The settings that an address asks for. They must make a valid table.
    fn settings(options: &TableOptions) -> Self::Settings;

    /// A fresh game. `chance` is for whatever is drawn by lot when a table opens.
    fn open(settings: &Self::Settings, chance: &mut Stream) -> Result<Self, InvalidTable>;

    fn checkpoint(&self, opponents: &Opponents) -> Self::Checkpoint;

    fn from_checkpoint(checkpoint: Self::Checkpoint) -> Result<(Self, Opponents), SaveError>;

    /// A move as it is stored, such as `play Qh`.
    fn write_move(choice: &Self::Move) -> String;

    fn read_move(text: &str) -> Option<Self::Move>;

    /// Whether a fresh table in this one's place would throw away play.
    fn has_play(&self) -> bool;

    /// The number of the hand that the table has reached, or in War of the round.
    fn reached(&self) -> u32 {
        self.hand_number()
    }

    /// Whether the next input starts a hand, so that a checkpoint taken now would hold everything.
    fn is_at_rest(&self) -> bool;

    /// How many hands this game lasts at a table with these options, if its rules or its venue say so.
    fn length(&self, _: &TableOptions) -> Option<u32> {
        None
    }

    /// Tells the game, at rest, that the table stops after the next hand.
    fn announce_last_hand(&mut self) {}

    /// Whether this move is made between hands and concerns only its maker, so that it needs no one's agreement.
    fn is_private(_: &Self::Move) -> bool {
        false
    }

    /// Whether the players are all deciding at once, so that one's move does not make another's stale.
    fn is_simultaneous(&self) -> bool {
        false
    }

    /// Whether the move now due is a formality, which the computer makes for a person too.
    fn is_routine(&self) -> bool {
        false
    }

    /// Whether this seat has been knocked out, so that the others need not wait for it.
    fn is_out(&self, _: Seat) -> bool {
        false
    }

    /// Whether this seat keeps its chips and is not dealt in, as it may at a table for friends.
    fn sits_out(&self, _: Seat) -> bool {
        false
    }

    /// Whether this seat has a part in the hand that is being played, or that has just ended.
    fn was_dealt_in(&self, seat: Seat) -> bool {
        !self.sits_out(seat)
    }

    /// Whether this event ends a hand, or in War a round.
    fn ends_hand(event: &Self::Event) -> bool;

    /// How the hand that has just ended went for this seat. `start` is the game before it.
    fn report(&self, start: &Self, seat: Seat) -> Report;

    /// Adds the hand that has just ended to the notes on each seat.
    fn take_notes(&self, _: &mut Roster) {}

    fn purse(&self, _: Seat) -> Purse {
        Purse::default()
    }

    /// The move that leads on to the next hand, if the view offers one.
    fn dealing_move(view: &Self::View) -> Option<Self::Move>;

    /// The computer's move in the view's seat, if it has one.
    fn bot_move(view: Self::View, who: Opponent, roster: &Roster, rng: FastRng) -> Task<Option<Self::Move>>;

    /// The move made for a person who leaves a hand early. It is sound, however weak their opponents are.
    fn stand_in_move(view: Self::View, roster: &Roster, rng: FastRng) -> Task<Option<Self::Move>> {
        Self::bot_move(view, STAND_IN, roster, rng)
    }
}

/// How the computer plays when it moves for a person.
pub(super) const STAND_IN: Opponent = Opponent { level: Level::Regular, style: Style::Steady };

/// A game whose hands are kept, replayed and shared.
pub trait Recorded: Hosted {
    /// The view with every card face up. It is only for a hand that is over.
    fn revealed(&self, seat: Seat) -> Self::View;

    /// Whether this seat folded in the hand that has just ended.
    fn has_folded(&self, seat: Seat) -> bool;

    /// The move that a hint would advise, if the view asks for a decision in a hand.
    fn coach_move(view: Self::View, roster: &Roster) -> Task<Option<Self::Move>>;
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

/// Splits off the first word, and returns it with the rest.
pub(super) fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}
