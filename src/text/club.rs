//! What every table says.

use crate::engine::{Level, Seat};
use crate::records::StorageError;
use crate::table::{GameId, Mascot, Origin, Speed, VenueId};

#[derive(Clone, Copy)]
pub enum ClubText<'a> {
    Title(GameId),
    ShortTitle(GameId),
    ClubName,
    FrontRoom,
    PlayWithFriends,
    WithFriends,
    HouseRules,
    Ornament,
    Games,
    Menu,
    History,
    HowToPlay,
    Mute,
    Sound,
    Settings,
    Close,
    Table,
    YourHand,
    Paused,
    TableTalk,
    Live,
    LatestPlayFirst,

    YourMove,
    /// The prompt while the player's turn has come, but their move would not yet be taken.
    OneMoment,
    Hint,
    LearnInOneHand,
    Review,
    Fold,
    Deal,
    Finish,
    SkipToResult,
    FreshTable,
    KeepPlaying,
    SeeTheTable,
    Players,
    Opponents,
    Level(Level),
    /// The letter on the dealer's button.
    DealerMark,
    Copy,
    Copied,
    CopyByHand,
    NotStored(StorageError),
    StatisticsSetAside,
    UnreadableSaveTitle,
    /// It follows the reason why the save could not be opened.
    UnreadableSave(&'a str),
    PlayOn,
    DownloadOldSave,
    OtherOptionsTitle,
    OtherOptions,
    KeepMyTable,
    NewTable,
    OtherTabTitle,
    OtherTab,
    PlayHere,
    RestoredTitle,
    Restored,

    /// The answer to a file that cannot be opened at this table. It names the game that opens hand files.
    FileNotWanted(Option<GameId>),
    Loading,
    TypingIgnored,
    LoadFailedTitle,
    LoadFailed,
    LanguageNotLoaded,
    TryAgain,
    Reload,
    GoBack,

    /// The name of the buttons that read the table out.
    ByEar,
    ReadOut(Subject),
    ReadOutLastMove,
    NoMoveYet,
}

/// What someone who plays by ear can ask about.
#[derive(Clone, Copy)]
pub enum Subject {
    Hand,
    /// The trick, the board, or the cards that are turned up.
    Table,
    /// The pot, and the bet.
    Pot,
    Stacks,
}

#[derive(Clone, Copy)]
pub enum SettingsText {
    Language,
    YourName,
    /// What the seat is called until it is given a name.
    DefaultName,
    YourPortrait,
    Portrait(Option<Mascot>),
    Deck(GameId),
    ClubDeck,
    ClassicDeck,
    Speed,
    SpeedName(Speed),
    FourColours,
    ReducedMotion,
    LetterKeys,
    Odds,
    AskBeforeBigBets,
    BigBlinds,
    Felt,
    CardBack,
    /// A felt or a card back: a venue's, or with none, the club's own.
    Look(Option<VenueId>),
    /// How many stars at its venue win a look.
    LookNotWon(VenueId, usize),
    LooksExplained,
    SetAside(GameId),
    Download,
}

/// What a table beside the player's own says.
#[derive(Clone, Copy)]
pub enum SideTableText<'a> {
    /// The line over the title, at a table that ends.
    Eyebrow {
        origin: Origin,
        hand: u32,
        length: Option<u32>,
    },
    /// The mark on a hand that was played at a side table. It is empty for the player's own table.
    Origin(Origin),
    DailyAlreadyPlayed,
    /// What a night at this venue is played for.
    Goal(VenueId, GameId),
    MyTable,
    BackToMyTable,
    PlayItAgain,
    DealOver,
    DealResult(Standings<'a>),
}

/// Each seat's winnings at a side table that has ended.
#[derive(Clone, Copy)]
pub struct Standings<'a> {
    pub game: GameId,
    pub winnings: &'a [i64],
    pub viewer: Seat,
}

impl Standings<'_> {
    pub fn net(self) -> i64 {
        self.winnings.get(self.viewer.index()).copied().unwrap_or(0)
    }

    pub fn place(self) -> u8 {
        1 + self.winnings.iter().filter(|&&net| net > self.net()).count() as u8
    }
}
