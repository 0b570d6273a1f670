use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Card, CardSet, Seat};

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
///
/// ```
/// use bayou_club::internal::bourre::{Bourre, Move, Rules};
/// use bayou_club::internal::{Game, Input, Seat, Turn};
///
/// let mut game = Bourre::new(Rules::CLUB, 4);
/// // A refused input changes nothing.
/// assert!(game.apply(&Input::Move(Seat(0), Move::Stay)).is_err());
/// game.apply(&Input::Move(Seat(0), Move::Deal)).unwrap();
///
/// // The rules draw no random numbers. They ask for a shuffle, and take whatever order they are given.
/// let Turn::Shuffle(pack) = game.turn() else { panic!("a deal starts with a shuffle") };
/// game.apply(&Input::Shuffled(pack.iter().collect())).unwrap();
/// assert_eq!(game.view(Seat(1)).hand.len(), 5);
/// ```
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
