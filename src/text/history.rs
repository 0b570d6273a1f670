//! What the History sheet and the replayer say.

use crate::engine::{Card, Seat};
use crate::records::hand_files::{HandError, Oddity};
use crate::records::{BackupContents, FileError, StorageError};
use crate::table::{GameId, SaveError, Tally, Timestamp};

#[derive(Clone, Copy)]
pub enum HistoryText<'a> {
    Show,
    Hands,
    ThisDeal,
    Statistics,
    Report,
    Backup,
    PlayDaily,
    NoHandsYet,
    /// A hand's number and its time, on two lines.
    HandHeading(u32, Timestamp),
    /// It comes before the reason why.
    UnreadableHand(&'a str),
    First,
    Back,
    Next,
    Last,
    /// The rows on show, counting from 1, and how many there are in all.
    Page {
        first: usize,
        last: usize,
        total: usize,
    },
    BeforeTheDeal,
    DuringTheHand,
    /// The same, at a table for friends.
    WithFriends,
    Fingerprint,
    Key,
    Deck,
    PlayThisDeal,
    LinkExplained,
    LinkToThisDeal,
    CodeExplained,
    CodeForThisDeal,
    FriendsDeal,
    PasteCode,
    OpenCode,
    PlayItMyself,
    CheckIt,
    CheckExplained,
    BrowserHolds(BackupContents),
    MayBeDeleted,
    ExportEverything,
    ImportBackup,
    ImportTitle,
    ImportWarning {
        offered: BackupContents,
        present: BackupContents,
    },
    KeepWhatIHave,
    ReplaceItAll,
    Imported,
    BackupUnread(FileError),
    BackupUnreadable(&'a SaveError),
    BackupNotStored(StorageError),
    /// The progress that a host page has handed back cannot be opened.
    HostsProgressUnreadable(&'a SaveError),
    UnreadableStatistics(&'a SaveError),
    ChartToCome(Charted),
    ChartCaption(Charted),
    ChartSummary {
        charted: Charted,
        game: GameId,
        low: i64,
        high: i64,
        latest: i64,
    },
}

/// What the chart of a game's statistics counts.
#[derive(Clone, Copy)]
pub enum Charted {
    Chips,
    Games,
}

/// A figure on the Statistics tab.
#[derive(Clone, Copy)]
pub enum Statistic {
    Hands,
    HandsWon,
    Games,
    GamesWon,
    ChipsWon,
    LongestWar,
    StayRate,
    Bourres,
    ShowdownsWon,
    BigBlindsPer100,
    Vpip,
    Pfr,
    Aggression,
}

/// A statistic's name and its value.
#[derive(Clone, Copy)]
pub struct StatisticRow<'a>(pub Statistic, pub GameId, pub &'a Tally);

#[derive(Clone, Copy)]
pub enum ReplayText {
    Replay,
    AllCards,
    Share,
    StepOfTheHand,
    Play,
    Pause,
    Forward,
    NextTip,
    CoachIsLooking,
    /// How many decisions the coach differs on.
    Verdict(usize),
}

/// What is said of hand files. A file with no name is pasted text.
#[derive(Clone, Copy)]
pub enum FileText<'a> {
    Open,
    PasteLabel,
    PastePlaceholder,
    ExportHand,
    /// This many hands could not be read, and are not in the export.
    NotExported(usize),
    ExportAll,
    BackToMyHands,
    Reading {
        files: &'a [Option<&'a str>],
        hands: usize,
    },
    Read {
        files: &'a [Option<&'a str>],
        good: usize,
        bad: usize,
    },
    Unread {
        name: Option<&'a str>,
        error: FileError,
    },
    /// A fault in one of several files.
    InFile(Option<&'a str>, &'a HandError),
    /// A hand's name in its file. A lone hand may have none.
    HandHeading(Option<&'a str>),
    /// A file's name and a hand's, over its replay.
    Source(Option<&'a str>, Option<&'a str>),
    HandSummary {
        /// The cards of the player who is being reviewed.
        hole: Option<[Card; 2]>,
        winners: &'a [Seat],
        board: &'a [Card],
    },
    Net(i64),
    /// A few words for a hand's row, if it needs any.
    Tag(&'a [Oddity]),
    Oddities(&'a [Oddity]),
    ReviewAs,
    /// Whichever player each hand names as the one whose history it is.
    TheOwner,
    Nobody,
    Seat,
    PickASeat,
    NoCardsKnown,
}
