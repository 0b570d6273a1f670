use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Card, CardSet, Chips, Purse, Seat};

/// What a game is waiting for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Turn {
    /// The game waits for this seat's decision.
    Seat(Seat),
    /// The game waits for a person's word to go on, such as "deal". Computer players never give it.
    Open,
    /// The game waits to be given these cards in a random order.
    Shuffle(CardSet),
    /// The game waits for a step in which nobody has a choice, such as gathering a trick.
    Step,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input<M> {
    Move(Seat, M),
    /// The result of a shuffle. The first card is the top of the pack.
    Shuffled(Vec<Card>),
    Step,
}

/// Why some settings, or a saved standing, make no table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum InvalidTable {
    NumberOfPlayers,
    SeatsDoNotMatch,
    NoSuchDealer,
    Ante,
    /// A switch has a value that the rules do not offer.
    Rules,
    Blinds,
    /// A player would be all-in before the first cards were dealt.
    BlindsTakeTheStack,
    StartingStack,
    ChipsDoNotAddUp,
    NotOnePack,
    AlreadyWon,
    ImpossibleHistory,
}

/// A plain value that can be sent in a message.
pub trait Data: Clone + Debug + PartialEq + Send + Sync + Serialize + DeserializeOwned + 'static {}

impl<T: Clone + Debug + PartialEq + Send + Sync + Serialize + DeserializeOwned + 'static> Data for T {}

/// A card game's rules: one input, one visible step.
pub trait Game: Clone + Debug + PartialEq + Send + Sync + 'static {
    type Move: Data;
    /// What just happened. Every seat is told the same event, so it holds no hidden card.
    type Event: Data;
    /// All that one seat may know.
    type View: Data;
    /// Why an input was refused.
    type Refusal: Data;

    fn seats(&self) -> usize;

    /// Which hand is being played, or was last. It picks the key that shuffles.
    fn hand_number(&self) -> u32;

    fn turn(&self) -> Turn;

    /// Whether this seat may make a decision now. Where players decide all at once, several may, and
    /// [`turn`](Game::turn) names the first.
    fn awaits(&self, seat: Seat) -> bool {
        self.turn() == Turn::Seat(seat)
    }

    /// Applies the input, or refuses it and changes nothing.
    fn apply(&mut self, input: &Input<Self::Move>) -> Result<Self::Event, Self::Refusal>;

    fn view(&self, seat: Seat) -> Self::View;
}

/// Access to a game's hidden cards, which the property tests need. Play never uses it.
pub trait Audit: Game {
    /// Every card in every place, or none when the pack is not out.
    fn all_cards(&self) -> Vec<Card>;

    /// The cards whose place this seat cannot know.
    fn hidden_from(&self, seat: Seat) -> CardSet;

    /// Replaces each card, wherever it lies.
    fn relabel(&mut self, swap: &dyn Fn(Card) -> Card);

    /// The purses, and every chip that is in none of them. A game without chips has none.
    fn money(&self) -> Option<(Vec<Purse>, Chips)> {
        None
    }
}
