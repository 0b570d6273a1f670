//! A game of Hold'em and its moves, as they are stored. `docs/saves.md` describes the format.

use serde::{Deserialize, Serialize};

use crate::engine::holdem::{Config, Entrants, Format, Holdem, MatchState, Move};
use crate::engine::{Chips, Game, HouseOptions, Purse, Seat, parse_cards, write_cards};
use crate::table::checkpoint::{AbsencesV1, PurseV1, read_level, read_stakes, write_stakes};
use crate::table::hosted::first_word;
use crate::table::{Damage, Notes, Opponents, SaveError};

#[derive(Serialize, Deserialize)]
pub struct CheckpointV1 {
    rules: String,
    opponents: Option<String>,
    stack: u64,
    /// The small blind, the big blind and the ante.
    stakes: [u64; 3],
    purses: Vec<PurseV1>,
    places: Vec<u8>,
    button: u8,
    big_blind: Option<u8>,
    /// The hands dealt at this table, and in this game.
    hands: [u32; 2],
    #[serde(default)]
    notes: Vec<Vec<u64>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    absences: Option<AbsencesV1>,
    /// The seats that were not in the last hand, those that owe a big blind, and those that wait for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    entrants: Option<[Vec<Seat>; 3]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    options: Option<OptionsV1>,
}

/// What a table for friends has settled. No other table stores it.
#[derive(Default, Serialize, Deserialize)]
struct OptionsV1 {
    stakes: Option<[u64; 3]>,
    straddling: Vec<Seat>,
    may_run_twice: bool,
    is_entry_open: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    prizes: Vec<u8>,
}

impl Format {
    /// The format's name in addresses and saves.
    pub const fn slug(self) -> &'static str {
        match self {
            Format::Cash => "cash",
            Format::SitAndGo => "sit-and-go",
        }
    }

    pub fn from_slug(slug: &str) -> Option<Format> {
        [Format::Cash, Format::SitAndGo].into_iter().find(|format| format.slug() == slug)
    }
}

pub(super) fn checkpoint(game: &Holdem, opponents: &Opponents) -> CheckpointV1 {
    let match_state = game.match_state();
    let Config { format, starting_stack, stakes, .. } = match_state.config;
    let notes_on = |seat| opponents.notes.get(seat).map(|notes: &Notes| notes.0.clone()).unwrap_or_default();
    CheckpointV1 {
        rules: format.slug().into(),
        opponents: Some(opponents.level.slug().into()),
        stack: starting_stack.0,
        stakes: write_stakes(stakes),
        purses: match_state.purses.iter().map(PurseV1::from).collect(),
        places: match_state.places.clone(),
        button: match_state.button.0,
        big_blind: match_state.big_blind.map(|seat| seat.0),
        hands: [match_state.hands_dealt, match_state.hands_this_game],
        notes: (0..game.seats()).map(notes_on).collect(),
        absences: AbsencesV1::write(&match_state.absences),
        entrants: Some(match_state.entrants.clone())
            .filter(|entrants| *entrants != Entrants::default())
            .map(|Entrants { seats, owing, waiting }| [seats, owing, waiting]),
        options: Some(match_state.options.clone()).filter(|options| *options != HouseOptions::default()).map(
            |HouseOptions { stakes, straddling, may_run_twice, is_entry_open, prizes }| OptionsV1 {
                stakes: stakes.map(write_stakes),
                straddling,
                may_run_twice,
                is_entry_open,
                prizes,
            },
        ),
    }
}

pub(super) fn from_checkpoint(checkpoint: CheckpointV1) -> Result<(Holdem, Opponents), SaveError> {
    let config = Config {
        format: Format::from_slug(&checkpoint.rules).ok_or(Damage::UnknownRules)?,
        seats: checkpoint.purses.len().try_into().unwrap_or(0),
        starting_stack: Chips(checkpoint.stack),
        stakes: read_stakes(checkpoint.stakes),
    };
    let [seats, owing, waiting] = checkpoint.entrants.unwrap_or_default();
    let OptionsV1 { stakes, straddling, may_run_twice, is_entry_open, prizes } =
        checkpoint.options.unwrap_or_default();
    let match_state = MatchState {
        config,
        purses: checkpoint.purses.into_iter().map(Purse::from).collect(),
        button: Seat(checkpoint.button),
        big_blind: checkpoint.big_blind.map(Seat),
        hands_dealt: checkpoint.hands[0],
        hands_this_game: checkpoint.hands[1],
        places: checkpoint.places,
        absences: AbsencesV1::read(checkpoint.absences),
        entrants: Entrants { seats, owing, waiting },
        options: HouseOptions {
            stakes: stakes.map(read_stakes),
            straddling,
            may_run_twice,
            is_entry_open,
            prizes,
        },
    };
    let notes = checkpoint.notes.into_iter().map(Notes).collect();
    Ok((
        Holdem::resume(match_state)?,
        Opponents { notes, ..Opponents::at_level(read_level(checkpoint.opponents)?) },
    ))
}

pub(super) fn write_move(choice: &Move) -> String {
    match choice {
        Move::Deal => "deal".into(),
        Move::Fold => "fold".into(),
        Move::CheckOrCall => "call".into(),
        Move::RaiseTo(amount) => format!("raise {}", amount.0),
        Move::Show => "show".into(),
        Move::Muck => "muck".into(),
        Move::RunTwice(agrees) => if *agrees { "run twice" } else { "run once" }.into(),
        Move::Expose(cards) => format!("expose {}", write_cards(cards.iter())),
        Move::Rebuy => "rebuy".into(),
        Move::TopUp => "top-up".into(),
        Move::Again => "again".into(),
    }
}

pub(super) fn read_move(text: &str) -> Option<Move> {
    Some(match first_word(text) {
        ("deal", "") => Move::Deal,
        ("fold", "") => Move::Fold,
        ("call", "") => Move::CheckOrCall,
        ("raise", amount) => Move::RaiseTo(Chips(amount.parse().ok()?)),
        ("show", "") => Move::Show,
        ("muck", "") => Move::Muck,
        ("run", "twice") => Move::RunTwice(true),
        ("run", "once") => Move::RunTwice(false),
        ("expose", cards) => Move::Expose(parse_cards(cards).ok()?.into()),
        ("rebuy", "") => Move::Rebuy,
        ("top-up", "") => Move::TopUp,
        ("again", "") => Move::Again,
        _ => return None,
    })
}
