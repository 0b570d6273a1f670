//! A table as text: a checkpoint, and every input since. `docs/saves.md` describes the format.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::host::Shuffler;
use super::{GameId, Hosted, Table, TableOptions, Timestamp, read_input, write_input};
use crate::engine::{Input, Seat, Secret};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct Save {
    format: u32,
    game: String,
    options: String,
    secret: String,
    shuffler: (u32, u32),
    seq: u32,
    pub checkpoint: Box<RawValue>,
    pub inputs: Vec<String>,
    #[serde(default)]
    times: Vec<u64>,
}

/// Why stored text cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveError {
    Newer { format: u32, ours: u32 },
    Damaged(String),
    Foreign,
}

impl Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SaveError::Newer { format, ours } => {
                write!(
                    f,
                    "It was saved by a newer version of Bayou Club (format {format}; this one reads up to {ours})."
                )
            }
            SaveError::Damaged(cause) => write!(f, "It is damaged: {cause}."),
            SaveError::Foreign => f.write_str("It is not a Bayou Club backup."),
        }
    }
}

impl From<serde_json::Error> for SaveError {
    fn from(error: serde_json::Error) -> SaveError {
        let cause = match error.classify() {
            serde_json::error::Category::Eof => "it stops short",
            serde_json::error::Category::Data => "a part of it is missing or of the wrong kind",
            _ => "its text is garbled",
        };
        damaged(&format!("{cause} at line {}, column {}", error.line(), error.column()))
    }
}

pub(super) fn damaged(cause: &str) -> SaveError {
    SaveError::Damaged(cause.into())
}

/// The format is read first and alone, since a newer one may differ in everything else.
pub(super) fn check_format(text: &str, ours: u32) -> Result<(), SaveError> {
    #[derive(Deserialize)]
    struct Header {
        format: u32,
    }
    match serde_json::from_str::<Header>(text)?.format {
        0 => Err(damaged("there is no format 0")),
        format if format > ours => Err(SaveError::Newer { format, ours }),
        _ => Ok(()),
    }
}

impl Save {
    pub fn read(text: &str, game: GameId) -> Result<(Save, Secret), SaveError> {
        check_format(text, FORMAT)?;
        let save: Save = serde_json::from_str(text)?;
        if save.game != game.slug() {
            return Err(damaged("it belongs to another game"));
        }
        let secret = Secret::from_hex(&save.secret).ok_or(damaged("its shuffling key is unreadable"))?;
        Ok((save, secret))
    }

    fn write(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn time(&self, index: usize) -> Timestamp {
        Timestamp(self.times.get(index).copied().unwrap_or(0))
    }

    pub fn broken_rule(index: usize, refusal: &dyn Display) -> SaveError {
        damaged(&format!("step {} breaks a rule ({refusal})", index + 1))
    }
}

pub(super) fn replay_step<G: Hosted>(save: &Save, index: usize) -> Result<Input<G::Move>, SaveError> {
    read_input::<G>(&save.inputs[index]).ok_or_else(|| damaged(&format!("step {} is unreadable", index + 1)))
}

impl<G: Hosted> Table<G> {
    pub fn save(&self) -> String {
        self.write(self.secret, self.options.to_query())
    }

    /// The hand that has just been played, for `Record::read`. None while one is in play.
    pub fn record(&self) -> Option<String> {
        // The options are left out because a seed is as good as the secret.
        self.hand_is_over.then(|| self.write(self.key(), String::new()))
    }

    #[inline(never)]
    fn write(&self, secret: Secret, options: String) -> String {
        let save = Save {
            format: FORMAT,
            game: G::ID.slug().into(),
            options,
            secret: secret.to_hex(),
            shuffler: (self.shuffler.hand, self.shuffler.position),
            seq: self.seq,
            checkpoint: self.start.write_checkpoint(),
            inputs: self.inputs.iter().map(write_input::<G>).collect(),
            times: self.history.iter().map(|entry| entry.at.0).collect(),
        };
        save.write()
    }

    /// Replays a save through the rules. Its frames wait in each person's queue.
    pub fn restore(text: &str, people: &[Seat]) -> Result<Table<G>, SaveError> {
        let (save, secret) = Save::read(text, G::ID)?;
        let game = G::read_checkpoint(save.checkpoint.get())?;
        let mut table = Table::seat(game, TableOptions::from_query(G::ID, &save.options), secret, people);
        table.shuffler = Shuffler { hand: save.shuffler.0, position: save.shuffler.1 };
        table.seq = save.seq.wrapping_sub(save.inputs.len() as u32);
        table.publish(None);
        for index in 0..save.inputs.len() {
            table.set_time(save.time(index));
            table
                .apply(replay_step::<G>(&save, index)?)
                .map_err(|refusal| Save::broken_rule(index, &refusal))?;
        }
        // They were counted when they were played.
        table.take_finished();
        Ok(table)
    }
}
