//! What every stored or sent format shares: it is JSON, it has a version, and it may be damaged.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::error::Category;

use crate::engine::InvalidTable;

/// The most of serde's own description of a fault that is passed on. It may quote the text at length.
const LONGEST_DETAIL: usize = 80;

/// Why stored text cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SaveError {
    Newer { format: u32, ours: u32 },
    Damaged(Damage),
    NotABackup,
    TooLargeToStore,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Damage {
    StopsShort {
        line: usize,
        column: usize,
    },
    Garbled {
        line: usize,
        column: usize,
    },
    /// A field is missing or of the wrong kind. This holds serde's description of it.
    WrongField(String),
    NoSuchFormat,
    OtherGame,
    UnknownRules,
    UnknownLevel,
    InvalidTable(InvalidTable),
    /// The input with this number, counting from 1, names no move.
    UnreadableStep(usize),
    UnfinishedHand,
    MistypedLink,
    NotReadyToDeal,
    ChangedSinceExport,
}

impl From<Damage> for SaveError {
    fn from(damage: Damage) -> SaveError {
        SaveError::Damaged(damage)
    }
}

impl From<InvalidTable> for SaveError {
    fn from(cause: InvalidTable) -> SaveError {
        Damage::InvalidTable(cause).into()
    }
}

impl From<serde_json::Error> for SaveError {
    fn from(error: serde_json::Error) -> SaveError {
        let (line, column) = (error.line(), error.column());
        SaveError::Damaged(match error.classify() {
            Category::Eof => Damage::StopsShort { line, column },
            Category::Syntax | Category::Io => Damage::Garbled { line, column },
            Category::Data => Damage::WrongField(error.to_string().chars().take(LONGEST_DETAIL).collect()),
        })
    }
}

/// Refuses any format but the ones up to `ours`.
pub fn check_format(format: u32, ours: u32) -> Result<(), SaveError> {
    match format {
        0 => Err(Damage::NoSuchFormat.into()),
        _ if format > ours => Err(SaveError::Newer { format, ours }),
        _ => Ok(()),
    }
}

/// Reads an object that has a `format` field. That is checked first, since a newer format may differ in
/// all the rest.
pub fn read_versioned<T: DeserializeOwned>(text: &str, ours: u32) -> Result<T, SaveError> {
    #[derive(Deserialize)]
    struct Versioned {
        format: u32,
    }
    check_format(serde_json::from_str::<Versioned>(text)?.format, ours)?;
    Ok(serde_json::from_str(text)?)
}

pub fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("wire types hold nothing that JSON cannot")
}
