//! What is said when a table of a set length has ended.

use chrono::NaiveDate;

use super::Standings;
use crate::records::daily::Streak;
use crate::records::{Mark, Scorecard};
use crate::table::{GameId, Origin};

#[derive(Clone, Copy)]
pub enum NightText<'a> {
    Title(Origin),
    /// The winnings and the place, after this many hands.
    Result(Standings<'a>, u32),
    Standings,
    Place(u8),
    /// How many of the hands have their par so far.
    WorkingOutPar {
        done: usize,
        of: u32,
    },
    NoPar,
    Par,
    OverPar(GameId, &'a Scorecard),
    ParExplained(GameId, &'a Scorecard),
    /// How the hand at this place went against par.
    Swing(GameId, &'a Scorecard, usize),
    Replay,
    ReplayHand(usize),
    Chart,
    Others,
    /// Each hand as won, lost or folded, in words.
    Marks(&'a Scorecard),
    Streak(Streak),
    /// The minutes until the next daily table.
    NextTable(u64),
    ResultToShare,
    Share,
    LinesToShare {
        standings: Standings<'a>,
        date: NaiveDate,
        scorecard: Option<&'a Scorecard>,
        link: &'a str,
    },
    PlayAgain,
}

/// A mark for each hand. The shapes differ as well as the colours.
pub(super) fn squares(scorecard: &Scorecard) -> String {
    let square = |mark| match mark {
        Mark::Won => '🟩',
        Mark::Lost => '🔻',
        Mark::Folded => '⬜',
    };
    scorecard.hands.iter().map(|hand| square(hand.mark)).collect()
}
