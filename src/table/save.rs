//! A table as text: a checkpoint, and every input since. `docs/saves.md` describes the format.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::host::Shuffler;
use super::{Hosted, Table, TableOptions, Timestamp, read_input, write_input};
use crate::engine::{Seat, Secret};

const FORMAT: u32 = 1;

/// Read first and alone, since a newer format may differ in everything else.
#[derive(Deserialize)]
struct Header {
    format: u32,
}

#[derive(Serialize, Deserialize)]
struct Save<C> {
    format: u32,
    game: String,
    options: String,
    secret: String,
    shuffler: (u32, u32),
    seq: u32,
    checkpoint: C,
    inputs: Vec<String>,
    #[serde(default)]
    times: Vec<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveError {
    Newer { format: u32 },
    Damaged(String),
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SaveError::Newer { format } => write!(
                f,
                "It was saved by a newer version of Bayou Club (format {format}; this one reads up to {FORMAT})."
            ),
            SaveError::Damaged(cause) => write!(f, "It is damaged: {cause}."),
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
        SaveError::Damaged(format!("{cause} at line {}, column {}", error.line(), error.column()))
    }
}

fn damaged(cause: impl Into<String>) -> SaveError {
    SaveError::Damaged(cause.into())
}

impl<G: Hosted> Table<G> {
    pub fn save(&self) -> String {
        let save = Save {
            format: FORMAT,
            game: G::ID.slug().into(),
            options: self.options.to_query(),
            secret: self.secret.to_hex(),
            shuffler: (self.shuffler.hand, self.shuffler.position),
            seq: self.seq,
            checkpoint: self.checkpoint.clone(),
            inputs: self.inputs.iter().map(write_input::<G>).collect(),
            times: self.history.current.iter().map(|entry| entry.at.0).collect(),
        };
        serde_json::to_string(&save).expect("strings, numbers and lists always serialise")
    }

    /// Replays a save through the rules. Its frames wait in each person's queue.
    pub fn restore(text: &str, people: &[Seat]) -> Result<Table<G>, SaveError> {
        match serde_json::from_str::<Header>(text)?.format {
            FORMAT => {}
            0 => return Err(damaged("there is no format 0")),
            format => return Err(SaveError::Newer { format }),
        }
        let save: Save<G::Checkpoint> = serde_json::from_str(text)?;
        if save.game != G::ID.slug() {
            return Err(damaged("it belongs to another game"));
        }
        let secret = Secret::from_hex(&save.secret).ok_or(damaged("its shuffling key is unreadable"))?;
        let game = G::from_checkpoint(&save.checkpoint).map_err(damaged)?;
        let mut table = Table::seat(game, TableOptions::from_query(G::ID, &save.options), secret, people);
        table.shuffler = Shuffler { hand: save.shuffler.0, position: save.shuffler.1 };
        table.seq = save.seq.wrapping_sub(save.inputs.len() as u32);
        table.publish(None);
        for (number, text) in (1..).zip(&save.inputs) {
            let input =
                read_input::<G>(text).ok_or_else(|| damaged(format!("step {number} is unreadable")))?;
            table.set_time(Timestamp(save.times.get(number - 1).copied().unwrap_or(0)));
            table
                .apply(input)
                .map_err(|refusal| damaged(format!("step {number} breaks a rule ({refusal})")))?;
        }
        Ok(table)
    }
}
