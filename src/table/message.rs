//! All that passes between a table and the people at it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::wire::{self, SaveError};
use super::{Count, FinishedHand, Frame, HandId, Hosted, Seating, TableOptions};
use crate::engine::{InvalidTable, Level};

const FORMAT: u32 = 2;

/// What a person asks of a table. It names no seat: the table knows which one its sender holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Command<G: Hosted> {
    /// Makes a move, in answer to frame `seq`.
    Move { seq: u32, choice: G::Move },
    /// Says that frame `seq` has been seen. The table takes its next step once everyone has said so.
    Seen { seq: u32 },
    /// Says that the coach has given a hint for the decision now due.
    NoteHint,
    /// Plays on, unseen, until the sender is needed.
    Skip,
    /// Finishes the hand unseen, with the computer standing in for the sender, and deals the next.
    NewDeal,
    /// Starts afresh with these settings. The table still answers to the address that opened it.
    NewTable { settings: G::Settings, level: Level },
    /// Starts afresh from another address.
    Reopen(TableOptions),
}

/// What a table tells one person. It holds nothing that their seat may not see.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Update<G: Hosted> {
    /// The table as it stands, on arrival or after a fresh start. The frames tell its hand so far.
    Opened {
        seating: Seating,
        options: TableOptions,
        frames: Vec<Frame<G>>,
    },
    /// The roster has changed.
    Seating(Seating),
    Frame(Frame<G>),
    /// These steps were taken out of sight, and only the last is to be shown.
    Skipped(Vec<Frame<G>>),
    HandFinished(FinishedHand),
    /// A fresh table has taken the place of a hand in play. What had been put into that hand is lost.
    HandAbandoned {
        id: HandId,
        tally: Vec<(Count, i64)>,
    },
    HintNoted,
    /// A command has been turned down, and has changed nothing.
    Rejected(Rejection<G::Refusal>),
}

impl<G: Hosted> Update<G> {
    pub fn finished_hand(&self) -> Option<&FinishedHand> {
        if let Update::HandFinished(hand) = self { Some(hand) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rejection<R> {
    /// The move answers a frame that has passed, as a double tap does.
    Stale,
    /// The table has been played to its end.
    Over,
    /// The command would throw away or hurry the play of other people.
    NotAlone,
    /// The sender is out of the game, so it is for those still in it to go on.
    OutOfTheGame,
    /// The move needs everyone's agreement, and someone has asked for another.
    NotAgreed,
    /// A side table cannot be set up differently.
    FixedTable,
    /// The host of a table for friends has stopped play for now.
    Paused,
    /// A table for friends deals by itself, and takes only the moves that it asks for.
    NotAsked,
    /// A hand at a table for friends has reached its limit of decisions.
    HandTooLong,
    InvalidTable(InvalidTable),
    /// A lesson takes only the move that it asks for.
    OffScript,
    /// The rules refuse the move.
    Refused(R),
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: u32,
    message: T,
}

/// A message as JSON text, for a connection that leaves the process.
pub fn encode_message(message: &impl Serialize) -> String {
    wire::write(&Envelope { format: FORMAT, message })
}

pub fn decode_message<T: DeserializeOwned>(text: &str) -> Result<T, SaveError> {
    wire::read_versioned::<Envelope<T>>(text, FORMAT).map(|envelope| envelope.message)
}
