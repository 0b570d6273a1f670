//! A table as text: a checkpoint, and every input since. `docs/saves.md` describes the format.

use std::fmt::{self, Display};

use super::json::{self, Json, quote, wrong};
use super::unattended::Shuffler;
use super::{GameId, Hosted, Table, TableOptions, Timestamp, read_input, write_input};
use crate::engine::{Input, Seat, Secret};

const FORMAT: u32 = 1;
/// The most that a counter, and that any other figure, may be.
pub(super) const COUNT: u64 = u32::MAX as u64;
pub(super) const FIGURE: u64 = i64::MAX as u64;

pub(super) struct Save {
    json: Json,
    pub secret: Secret,
    pub inputs: Vec<String>,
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

pub(super) fn damaged(cause: &str) -> SaveError {
    SaveError::Damaged(cause.into())
}

/// The format is checked before anything else, since a newer one may differ in all the rest.
pub(super) fn read_versioned(text: &str, ours: u32) -> Result<Json, SaveError> {
    let json = Json::read(text)?;
    match json.number("format", COUNT)? as u32 {
        0 => Err(damaged("there is no format 0")),
        format if format > ours => Err(SaveError::Newer { format, ours }),
        _ => Ok(json),
    }
}

impl Save {
    pub fn read(text: &str, game: GameId) -> Result<Save, SaveError> {
        let json = read_versioned(text, FORMAT)?;
        if json.text("game")? != game.slug() {
            return Err(damaged("it belongs to another game"));
        }
        Ok(Save {
            secret: Secret::from_hex(json.text("secret")?)
                .ok_or(damaged("its shuffling key is unreadable"))?,
            inputs: json.texts("inputs")?.into_iter().map(Into::into).collect(),
            times: json.numbers("times", FIGURE).unwrap_or_default(),
            json,
        })
    }

    pub fn checkpoint(&self) -> Result<&Json, SaveError> {
        self.json.get("checkpoint").ok_or_else(|| wrong("checkpoint"))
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
        format!(
            r#"{{"format":{FORMAT},"game":"{}","options":{},"secret":"{}","shuffler":{},"seq":{},"checkpoint":{},"inputs":{},"times":{}}}"#,
            G::ID.slug(),
            quote(&options),
            secret.to_hex(),
            json::numbers([self.shuffler.hand.into(), self.shuffler.position.into()]),
            self.seq,
            self.start.write_checkpoint(),
            json::list(self.inputs.iter().map(|input| quote(&write_input::<G>(input)))),
            json::numbers(self.history.iter().map(|entry| entry.at.0)),
        )
    }

    /// Replays a save through the rules. Its frames wait in each person's queue.
    pub fn restore(text: &str, people: &[Seat]) -> Result<Table<G>, SaveError> {
        let save = Save::read(text, G::ID)?;
        let options = TableOptions::from_query(G::ID, save.json.text("options")?);
        let mut table = Table::seat(G::read_checkpoint(save.checkpoint()?)?, options, save.secret, people);
        let [hand, position] = save.json.exactly("shuffler", COUNT)?;
        table.shuffler = Shuffler { hand: hand as u32, position: position as u32 };
        table.seq = (save.json.number("seq", COUNT)? as u32).wrapping_sub(save.inputs.len() as u32);
        table.publish(None);
        for index in 0..save.inputs.len() {
            table.set_time(save.time(index));
            table
                .apply(replay_step::<G>(&save, index)?)
                .map_err(|refusal| Save::broken_rule(index, &refusal))?;
        }
        // They were counted when they were played.
        table.people.iter_mut().for_each(|person| person.finished.clear());
        Ok(table)
    }
}
