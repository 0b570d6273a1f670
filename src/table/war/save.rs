//! A game of War and its moves, as they are stored. `docs/saves.md` describes the format.

use serde::{Deserialize, Serialize};

use crate::engine::war::{Length, MatchState, Move, War};
use crate::engine::{InvalidTable, parse_cards, write_cards};
use crate::table::hosted::first_word;
use crate::table::{Damage, Opponents, SaveError};

#[derive(Serialize, Deserialize)]
pub struct CheckpointV1 {
    rules: String,
    number: u32,
    /// Each side's cards from the top, with spaces between them.
    decks: [String; 2],
    history: Vec<u8>,
}

impl Length {
    /// The length's name in addresses and saves.
    pub const fn slug(self) -> &'static str {
        match self {
            Length::Classic => "classic",
            Length::Quick => "quick",
        }
    }

    pub fn from_slug(slug: &str) -> Option<Length> {
        [Length::Classic, Length::Quick].into_iter().find(|length| length.slug() == slug)
    }
}

pub(super) fn checkpoint(game: &War) -> CheckpointV1 {
    let MatchState { length, game_number, decks, history } = game.match_state();
    CheckpointV1 {
        rules: length.slug().into(),
        number: *game_number,
        decks: decks.each_ref().map(|deck| write_cards(deck.iter().copied())),
        history: history.clone(),
    }
}

pub(super) fn from_checkpoint(checkpoint: CheckpointV1) -> Result<(War, Opponents), SaveError> {
    let [first, second] = checkpoint.decks.map(|deck| parse_cards(&deck).or(Err(InvalidTable::NotOnePack)));
    let match_state = MatchState {
        length: Length::from_slug(&checkpoint.rules).ok_or(Damage::UnknownRules)?,
        game_number: checkpoint.number,
        decks: [first?, second?],
        history: checkpoint.history,
    };
    Ok((War::resume(match_state)?, Opponents::default()))
}

pub(super) fn write_move(choice: &Move) -> String {
    match choice {
        Move::Flip => "flip".into(),
        Move::Restart(length) => format!("restart {}", length.slug()),
    }
}

pub(super) fn read_move(text: &str) -> Option<Move> {
    match first_word(text) {
        ("flip", "") => Some(Move::Flip),
        ("restart", length) => Length::from_slug(length).map(Move::Restart),
        _ => None,
    }
}
