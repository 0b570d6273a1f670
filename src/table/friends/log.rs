//! What has happened at a table besides the play, and what has been said there.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{Bank, Said};
use crate::engine::{Chips, Stakes};
use crate::table::{GameId, Person, Timestamp};

const MOST_ENTRIES: usize = 80;
const MOST_CHAT: usize = 60;

/// A person is known by the name that they had at the time. All but chat is stored as it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Happening {
    Said(Person, Said),
    Arrived(String),
    Renamed {
        was: String,
        now: String,
    },
    Left(String),
    Removed(String),
    /// The next game has fewer seats than there are people, so this one watches.
    Unseated(String),
    SeatGiven {
        who: String,
        by: String,
    },
    /// A seat was to go to another browser, and its own player has come back first.
    SeatKept(String),
    /// Another browser has had a place for the asking, at a table that nobody had visited for long.
    SeatTaken(String),
    NewHost(String),
    TimedOut(String),
    TimeCalled {
        who: String,
        by: String,
    },
    SatOut(String),
    CameBack(String),
    Bought(String, Chips),
    CashedOut(String, Chips),
    RebuyAsked(String, Chips),
    RebuyAnswered {
        who: String,
        is_allowed: bool,
    },
    /// The host has asked for this many chips to be added to a stack, or taken off it.
    Corrected(String, i64),
    BankSet(Bank),
    BlindsSet(Stakes),
    SeatAdded {
        seats: usize,
    },
    Level {
        number: usize,
        stakes: Stakes,
    },
    Break {
        minutes: u16,
    },
    EntryClosed,
    SetUp(GameId),
    Started {
        number: u32,
        game: GameId,
    },
    Ended {
        called_off: Option<u32>,
    },
    /// The host has ended the game, which stops after the hand in play.
    LastHand,
    Paused(bool),
    Locked(bool),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LogEntry {
    pub number: u32,
    pub at: Timestamp,
    pub what: Happening,
}

/// The latest entries, oldest first. Chat is kept apart, since it is never stored.
#[derive(Default)]
pub(super) struct Log {
    pub entries: VecDeque<LogEntry>,
    chat: VecDeque<LogEntry>,
}

impl Log {
    pub fn of(entries: VecDeque<LogEntry>) -> Log {
        Log { entries, chat: VecDeque::new() }
    }

    pub fn next_number(&self) -> u32 {
        let latest = [&self.entries, &self.chat].into_iter().filter_map(VecDeque::back);
        latest.map(|entry| entry.number.saturating_add(1)).max().unwrap_or(0)
    }

    pub fn add(&mut self, at: Timestamp, what: Happening) {
        let number = self.next_number();
        let (list, most) = match what {
            Happening::Said(..) => (&mut self.chat, MOST_CHAT),
            _ => (&mut self.entries, MOST_ENTRIES),
        };
        list.push_back(LogEntry { number, at, what });
        list.drain(..list.len().saturating_sub(most));
    }

    /// The entries and the chat from this number on, in order.
    pub fn since(&self, first: u32) -> Vec<LogEntry> {
        let all = self.entries.iter().chain(&self.chat);
        let mut entries: Vec<LogEntry> = all.filter(|entry| entry.number >= first).cloned().collect();
        entries.sort_by_key(|entry| entry.number);
        entries
    }

    pub fn has_chat(&self) -> bool {
        !self.chat.is_empty()
    }
}
