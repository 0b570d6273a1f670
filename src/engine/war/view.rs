use serde::{Deserialize, Serialize};

use super::game::Round;
use super::{Length, Spoils, Stage, War};
use crate::engine::Card;

/// What a seat may know, which is the same for both: nobody knows the order of either deck. Each array is
/// indexed by seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub length: Length,
    pub stage: Stage,
    /// The number of the round being played, or of the last one. It is 0 before the first.
    pub round: usize,
    pub decks: [usize; 2],
    pub pile: usize,
    pub shown: Option<[Card; 2]>,
    /// How many ties this round has had.
    pub wars: usize,
    pub burned: [usize; 2],
    pub spoils: Option<Spoils>,
    /// How many cards seat 0 held after each round.
    pub history: Vec<u8>,
}

impl View {
    pub(super) fn of(game: &War) -> View {
        let Round { number, ref pile, shown, wars, burned, spoils } = game.round;
        View {
            length: game.match_state.length,
            stage: game.stage,
            round: number,
            decks: game.match_state.decks.each_ref().map(Vec::len),
            pile: pile.len(),
            shown,
            wars,
            burned,
            spoils,
            history: game.match_state.history.clone(),
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Won(_) | Stage::Drawn)
    }
}
