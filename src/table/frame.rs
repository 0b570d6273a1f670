//! One visible step of play, as one seat sees it.

use chrono::{DateTime, NaiveDate};
use serde::{Deserialize, Serialize};

use crate::engine::Game;

/// A time in milliseconds since 1970. The table is told it, and the rules never see it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Timestamp(pub u64);

impl Timestamp {
    const DAY: u64 = 24 * 60 * 60 * 1000;

    /// The date in UTC.
    pub fn date(self) -> NaiveDate {
        DateTime::from_timestamp_millis(self.0 as i64).unwrap_or_default().date_naive()
    }

    /// The minutes until the date changes, rounded up.
    pub fn minutes_to_midnight(self) -> u64 {
        (Timestamp::DAY - self.0 % Timestamp::DAY).div_ceil(60_000)
    }
}

/// An event in a hand's history, with its time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry<E> {
    pub at: Timestamp,
    pub event: E,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Frame<G: Game> {
    /// Frames are numbered in order, and a move names the one that it answers.
    pub seq: u32,
    pub at: Timestamp,
    /// What has just happened. The first frame of a table has no event.
    pub event: Option<G::Event>,
    pub view: G::View,
    pub status: Status,
}

/// What a frame says about the table, whichever game is played at it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    pub next: Next,
    /// How many steps of the current hand have been taken.
    pub step: usize,
    /// Whether a fresh table in this one's place would throw away play.
    pub has_play: bool,
    /// The fingerprint of the key that shuffles the hand, once there is a hand.
    pub fingerprint: Option<String>,
    /// The hand that has just ended, in its stored form. It holds every card, so only a person who plays
    /// alone is given it.
    pub record: Option<String>,
    /// How many hands the table lasts, if that is set.
    pub length: Option<u32>,
    /// Each seat's winnings, once a table of a set length or a shared deal has had its last hand.
    pub final_winnings: Option<Vec<i64>>,
    /// The net winnings of those who have left, with any chips that were taken off a stack.
    pub carried_off: i64,
    /// How many of the hand's decisions the view leaves out. It is 0 except on the way from a server to a page.
    pub decisions_omitted: usize,
}

/// What the table waits for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Next {
    /// A move from the person who receives this frame.
    You,
    OtherPerson,
    /// A computer player's decision.
    Bot,
    /// A step in which nobody has a choice, such as a shuffle.
    #[default]
    Step,
}
