//! All that passes between a page and the server.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Bank, Clock, LevelClock, LobbyState, LogEntry, MissedHands, Preferences, Season, Setup, TableCode,
    TournamentFault,
};
use crate::engine::{Chips, InvalidTable, Seat, Stakes};
use crate::table::{GameId, HandId, Hosted, Mascot, PersonId, SaveError, Update};

/// A page's first message. `S` is a [`Setup`], whose type is not known until the game has been read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Hello<S> {
    Open {
        game: String,
        setup: S,
        host: Guest,
    },
    /// The socket's address names the table. The token is the one that the last welcome gave, if any.
    Join {
        token: Option<String>,
        attempt: Attempt,
        seat_move: Option<SeatMove>,
    },
}

/// A page that has opened a seat's link asks for the link's token to be retired in favour of a new one. The
/// page draws that itself, so that it still has the seat if the answer is lost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatMove {
    pub from: String,
    pub to: String,
}

/// Tells a person who has come to a table from a page that is only mending its connection.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// A random number that a page keeps for as long as it is open.
    pub page: u32,
    pub is_retry: bool,
}

/// What the server sends. `N` is [`News`] of the game that was named last.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ServerMessage<N> {
    /// The token gets the same seat back on a later visit.
    Welcome {
        code: TableCode,
        game: String,
        token: String,
    },
    /// Where others reach the server. It comes first, and only to a page that is open at localhost.
    PublicOrigin(String),
    /// The table plays this game from now on.
    Game(GameId),
    News(N),
    /// A pulse says only that the connection is alive.
    Pulse,
    /// The socket closes after this.
    Goodbye(Goodbye),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goodbye {
    /// The page speaks another version of these messages, and must be reloaded.
    OtherVersion,
    /// A message could not be read.
    Unreadable(SaveError),
    NotText,
    NoSuchGame,
    TooLarge {
        most_bytes: usize,
    },
    TooFast,
    NoSuchTable,
    TooManyTries,
    TooManyTables,
    TooManyConnections,
    TooManyWatchers,
    Denied(Denial),
    Removed,
    /// The seat has been opened in another tab, or on another device.
    SeatMoved,
    /// The seat's link has been opened, so this page's token no longer works.
    TokenRetired,
    /// The server cannot write to its disk, so it has gone back to what it last stored.
    CannotSave,
    /// The table has stopped on a fault, and will be opened again from its save.
    Fault,
}

/// How someone asks to be known.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guest {
    pub name: String,
    pub portrait: Option<Mascot>,
    /// What they would start with, where the host has set a range.
    pub buy_in: Option<Chips>,
}

/// What a visitor asks of a table. Like a command, it never names its sender. `C` is the game's
/// [`Command`](crate::table::Command).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request<C> {
    Play(C),
    /// Sits down, or changes the name and the portrait of someone who has.
    Sit(Guest),
    /// Asks for the place of someone who is away, or with nobody, takes that back.
    Claim(Option<PersonId>),
    /// Says that the page has put these hands in its history, so that they need not be sent again.
    Kept(Vec<HandId>),
    /// Asks for the season, unless the page has it as it stands.
    Season,
    SitOut,
    ComeBack,
    Prefer(Preferences),
    /// Rebuys, or tops up, before the next hand. With no amount, it is the usual one.
    BuyChips(Option<Chips>),
    Leave,
    Say(Said),
    /// Allows or refuses the claim to this person's place.
    AnswerClaim(PersonId, bool),
    /// Has the out-of-time move made for this seat, at a table with no clock.
    CallTime(Seat),
    /// Starts the game, or another once it has ended. This and the rest are for the host alone.
    Start,
    /// Sets up the next game. The value is a [`Setup`] of that game.
    SetUp(GameId, Value),
    Pause(bool),
    Lock(bool),
    Remove(PersonId),
    MakeHost(PersonId),
    /// Adds a seat, so that there are this many.
    AddSeat(usize),
    SetBank(Bank),
    SetBlinds(Stakes),
    AnswerRebuy(PersonId, bool),
    /// Adds this many chips to a stack before the next hand, or takes them off it.
    Correct(PersonId, i64),
    EndBreak,
    /// Ends the game, after the hand in play.
    End,
    /// Ends the game now, and gives back the bets of the hand in play.
    CallOff,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Said {
    Text(String),
    Emote(Emote),
}

impl Said {
    /// The most characters in a line of chat.
    pub const LONGEST: usize = 120;
}

/// A ready-made remark, which each page words in its own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Emote {
    Hello,
    NiceHand,
    Ouch,
    Laugh,
    Thinking,
    GoodGame,
}

impl Emote {
    pub const ALL: [Emote; 6] =
        [Emote::Hello, Emote::NiceHand, Emote::Ouch, Emote::Laugh, Emote::Thinking, Emote::GoodGame];
}

/// What a table tells one visitor. It holds nothing that they may not see.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum News<G: Hosted> {
    Setup(Setup<G>),
    LobbyState(LobbyState),
    Update(Update<G>),
    Missed(MissedHands),
    Clock(Option<Clock>),
    Level(LevelClock),
    /// The first of these on a connection has all that the table remembers, and is not `is_fresh`.
    Log {
        entries: Vec<LogEntry>,
        is_fresh: bool,
    },
    Season(Season),
    /// A request has been turned down, and has changed nothing.
    Denied(Denial),
    Goodbye(Goodbye),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Denial {
    NotTheHost,
    NotSeated,
    /// That cannot be done at this stage of the evening.
    NotNow,
    Locked,
    Full,
    /// Nobody joins a War once it has started, or a tournament after its late entry.
    UnderWay,
    /// As many people as a table remembers have all played in this game.
    TooManyPeople {
        most: usize,
    },
    NoName,
    NameTooLong {
        most: usize,
    },
    NameTaken,
    TooFewPlayers,
    NoRebuys,
    /// Nothing can be bought for a stack that has this many chips, or more.
    StackAtLimit(Chips),
    /// Less was bought than was asked for, since the stack could hold no more than `most`.
    TopUpTrimmed {
        bought: Chips,
        most: Chips,
    },
    /// An amount must be between these two.
    Amount([Chips; 2]),
    BuyInRange,
    BuyInTooSmall,
    /// A place can be claimed only while its player is away.
    NotAway,
    AlreadyClaimed,
    ClaimRefused,
    /// The player has not yet had a fair time for their move.
    TooSoon,
    /// The hand has no decision left in it, or cards have been shown.
    TooLateToCallOff,
    ChatTooLong,
    ChatTooFast,
    TurnClock,
    InvalidTable(InvalidTable),
    Tournament(TournamentFault),
    UnreadableSetup,
}
