//! A hand as it is stored, and the key that it is stored under.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::engine::Secret;
use crate::records::hand_files::FileHand;
use crate::table::{GameId, SaveError, Timestamp, wire};

/// What every copy of one hand has in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Digest(u64);

impl Digest {
    pub fn of(text: &str) -> Digest {
        Digest(u64::from_be_bytes(Secret::hash(&[text.as_bytes()]).0.as_chunks().0[0]))
    }

    pub fn from_hex(text: &str) -> Option<Digest> {
        u64::from_str_radix(text, 16).ok().filter(|_| text.len() == 16).map(Digest)
    }

    pub(in crate::records) fn key(self, game: GameId) -> String {
        format!("{}{self}", prefix_of_hands(game))
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

pub(super) fn prefix_of_hands(game: GameId) -> String {
    format!("hand:{}:", game.slug())
}

/// One opening of files.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Import {
    pub at: Timestamp,
    /// The name of the first file. Pasted text has none.
    pub name: Option<String>,
    pub files: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StoredHand {
    /// The text of a [`Record`](crate::records::Record) or of a [`SeenHand`](crate::records::SeenHand).
    Own(String),
    File(FileHand),
}

const FORMAT: u32 = 1;
const FILE_START: &str = r#"{"kind":"file""#;

#[derive(Serialize, Deserialize)]
struct FileHandV1<H> {
    kind: String,
    format: u32,
    hand: H,
}

impl StoredHand {
    pub fn read(text: String) -> Result<StoredHand, SaveError> {
        if !text.starts_with(FILE_START) {
            return Ok(StoredHand::Own(text));
        }
        wire::read_versioned(&text, FORMAT).map(|stored: FileHandV1<FileHand>| StoredHand::File(stored.hand))
    }

    pub fn write(&self) -> String {
        match self {
            StoredHand::Own(text) => text.clone(),
            StoredHand::File(hand) => wire::write(&FileHandV1 { kind: "file".into(), format: FORMAT, hand }),
        }
    }
}
