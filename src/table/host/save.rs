//! A table as text: a checkpoint, and every input since. `docs/saves.md` describes the format.

use chrono::NaiveDate;
use derive_more::From;
use serde::{Deserialize, Serialize};

use super::computer::Shuffler;
use crate::engine::{Input, Seat, Secret};
use crate::table::{
    Damage, Hosted, Opponents, Origin, Person, SaveError, Table, TableOptions, Tally, Timestamp, read_input,
    wire, write_input,
};

const FORMAT: u32 = 1;

/// Format 1 of a table, and of a finished hand. `C` is the game's checkpoint.
#[derive(Serialize, Deserialize)]
struct SaveV1<C> {
    format: u32,
    game: String,
    options: String,
    secret: Secret,
    /// The hand that last shuffled, and how many words of its stream have been used.
    shuffler: [u32; 2],
    seq: u32,
    checkpoint: C,
    inputs: Vec<String>,
    #[serde(default)]
    times: Vec<u64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hints: Vec<u32>,
    /// Each seat's figures at the checkpoint, in a game that shows them. A finished hand has none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tallies: Vec<Tally>,
}

/// What can be read of a save without knowing its game.
#[derive(Deserialize)]
struct Heading {
    game: String,
    #[serde(default)]
    options: String,
}

/// Why a table or a hand cannot be brought back. `R` is the game's type of refusal.
#[derive(Clone, Debug, PartialEq, Eq, From)]
pub enum RestoreError<R> {
    Unreadable(SaveError),
    /// The rules refuse the input with this number, counting from 1.
    #[from(skip)]
    BrokenRule {
        step: usize,
        refusal: R,
    },
}

/// A save that has been read, but not yet played through the rules.
pub struct Save<G: Hosted> {
    pub secret: Secret,
    pub start: (G, Opponents),
    pub inputs: Vec<(Input<G::Move>, Timestamp)>,
    /// The places of the inputs that followed a hint.
    pub hints: Vec<u32>,
    options: String,
    shuffler: Shuffler,
    seq: u32,
}

/// The kind of table that a save is of, whichever game it belongs to.
pub fn origin_of_save(text: &str) -> Option<Origin> {
    Some(Origin::from_query(&wire::read_versioned::<Heading>(text, FORMAT).ok()?.options))
}

impl<G: Hosted> Save<G> {
    /// The kind of table that a finished hand was played at.
    pub fn origin(&self) -> Origin {
        Origin::from_query(&self.options)
    }

    /// The game as it was left.
    pub fn into_game(self) -> Option<G> {
        let mut game = self.start.0;
        self.inputs.iter().all(|(input, _)| game.apply(input).is_ok()).then_some(game)
    }

    fn has_finished_hand(&self) -> bool {
        let mut game = self.start.0.clone();
        self.inputs.iter().map_while(|(input, _)| game.apply(input).ok()).any(|event| G::ends_hand(&event))
    }

    pub fn read(text: &str) -> Result<Save<G>, SaveError> {
        // Another game's checkpoint would be reported as a wrong field, so the game is checked first.
        if wire::read_versioned::<Heading>(text, FORMAT)?.game != G::ID.slug() {
            return Err(Damage::OtherGame.into());
        }
        let save: SaveV1<G::Checkpoint> = serde_json::from_str(text)?;
        let input = |(index, text): (usize, &String)| {
            let input = read_input::<G>(text).ok_or(Damage::UnreadableStep(index + 1))?;
            Ok((input, Timestamp(save.times.get(index).copied().unwrap_or(0))))
        };
        let inputs = save.inputs.iter().enumerate().map(input).collect::<Result<_, Damage>>()?;
        let (game, opponents) = G::from_checkpoint(save.checkpoint)?;
        let opponents = Opponents { tallies: save.tallies, ..opponents };
        Ok(Save {
            secret: save.secret,
            inputs,
            hints: save.hints,
            start: (game, opponents.for_table(Origin::from_query(&save.options))),
            options: save.options,
            shuffler: Shuffler { hand: save.shuffler[0], position: save.shuffler[1] },
            seq: save.seq,
        })
    }
}

impl<G: Hosted> Table<G> {
    pub fn save(&self) -> String {
        let tallies = if G::INFO.keeps_seat_statistics { self.start.1.tallies.clone() } else { Vec::new() };
        self.write(self.secret, self.options.to_query(), tallies)
    }

    /// The hand that has just been played. It has the hand's key in place of the table's secret, and of
    /// the options only its origin, because a seed is as good as the secret.
    pub(super) fn record(&self) -> String {
        self.write(self.key(), self.options.origin().to_query(), Vec::new())
    }

    fn write(&self, secret: Secret, options: String, tallies: Vec<Tally>) -> String {
        wire::write(&SaveV1 {
            format: FORMAT,
            game: G::ID.slug().into(),
            options,
            secret,
            shuffler: [self.shuffler.hand, self.shuffler.position],
            seq: self.seq,
            checkpoint: self.start.0.checkpoint(&self.start.1),
            inputs: self.inputs.iter().map(|(input, _)| write_input::<G>(input)).collect(),
            times: self.inputs.iter().map(|(_, at)| at.0).collect(),
            hints: self.hints.clone(),
            tallies,
        })
    }

    /// Plays a save through the rules again. `entropy` is for any fresh table that is started later.
    pub fn restore(
        text: &str,
        people: &[(Seat, Person)],
        entropy: Secret,
    ) -> Result<Table<G>, RestoreError<G::Refusal>> {
        let save = Save::<G>::read(text)?;
        let (options, _) = TableOptions::from_query(G::ID, &save.options, NaiveDate::MAX);
        let apply = if save.has_finished_hand() { Table::apply_as_played } else { Table::apply };
        let mut table = Table::new(save.start, options, save.secret, people, entropy);
        table.shuffler = save.shuffler;
        table.seq = save.seq.wrapping_sub(save.inputs.len() as u32);
        table.announce(|table| {
            (1..).zip(save.inputs).try_for_each(|(step, (input, at))| {
                table.now = at;
                apply(table, input).map_err(|refusal| RestoreError::BrokenRule { step, refusal })
            })
        })?;
        table.hints = save.hints;
        Ok(table)
    }
}
