//! All that passes between a page and the server.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::TableCode;
use crate::engine::{InvalidTable, Level, Seat, Secret};
use crate::table::{
    FinishedHand, Frame, HandId, Hosted, Mascot, Occupant, Person, PersonId, SaveError, Seating, Update,
};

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

/// What the server sends. `N` is [`News`] of the game that the welcome names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ServerMessage<N> {
    /// The token gets the same seat back on a later visit.
    Welcome {
        code: TableCode,
        game: String,
        token: String,
    },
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

/// What the host chooses, for all to see.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Setup<G: Hosted> {
    pub settings: G::Settings,
    pub terms: Terms,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// How well the regulars in the free seats play. With none, those seats stay empty.
    pub bots: Option<Level>,
    pub turn_seconds: u32,
    pub allows_rebuys: bool,
    pub allows_hints: bool,
    /// Whether every hand's key, and so every folded card, is shown after the game.
    pub shows_keys: bool,
}

impl Terms {
    pub const TURN_SECONDS: RangeInclusive<u32> = 2..=300;
}

impl Default for Terms {
    fn default() -> Terms {
        let bots = Some(Level::default());
        Terms { bots, turn_seconds: 30, allows_rebuys: true, allows_hints: false, shows_keys: false }
    }
}

/// How someone asks to be known.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guest {
    pub name: String,
    pub portrait: Option<Mascot>,
}

/// What a visitor asks of a table. Like a command, it never names its sender. `C` is the game's
/// [`Command`](crate::table::Command).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request<C> {
    Play(C),
    Sit(Guest),
    SitOut,
    ComeBack,
    /// Says whether to wait for the big blind after missing one, and not to post it.
    WaitForBlind(bool),
    /// Says that the page has put these hands in its history, so that they need not be sent again.
    Kept(Vec<HandId>),
    /// Rebuys, or tops up, before the next hand.
    BuyChips,
    Leave,
    Say(Said),
    /// Starts the game, or another once it has ended. This and the rest are for the host alone.
    Start,
    Pause(bool),
    Lock(bool),
    Remove(PersonId),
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
    /// Hands that ended while the receiver was away, oldest first.
    Missed(Vec<MissedHand<G>>),
    Clock(Option<Clock>),
    Said(Person, Said),
    /// This seat ran out of time, and its move was made for it.
    TimedOut(Seat),
    /// A request has been turned down, and has changed nothing.
    Denied(Denial),
    Goodbye(Goodbye),
}

/// A finished hand, as one of its players would have seen it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct MissedHand<G: Hosted> {
    pub hand: FinishedHand,
    pub seating: Seating,
    pub frames: Vec<Frame<G>>,
}

/// Who is at a table, and how its evening stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LobbyState {
    pub stage: Stage,
    /// How many games have been started here.
    pub games: u32,
    pub is_paused: bool,
    pub is_locked: bool,
    /// Whether the host has ended the game, which stops after the hand in play.
    pub is_last_hand: bool,
    /// Whether the host may still call that last hand off.
    pub may_call_off: bool,
    /// Whether too few can be dealt in.
    pub lacks_players: bool,
    /// Whether seats change hands, and chips may be bought, while the game goes on.
    pub is_open_game: bool,
    /// Whether chips can be bought before a stack has run out.
    pub has_top_ups: bool,
    pub seats: u8,
    pub host: PersonId,
    /// Who the receiver is, if they have ever sat down.
    pub you: Option<PersonId>,
    /// Those who have a seat or are waiting for one.
    pub members: Vec<MemberView>,
    pub watchers: usize,
    /// Why the receiver cannot sit down, if they cannot.
    pub no_seat: Option<Denial>,
}

impl LobbyState {
    /// The receiver, if they have a seat or are waiting for one.
    pub fn own(&self) -> Option<&MemberView> {
        self.members.iter().find(|member| Some(member.person.id) == self.you)
    }

    pub fn is_host(&self) -> bool {
        self.own().is_some_and(|own| own.person.id == self.host)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    #[default]
    Gathering,
    Playing,
    Ended(Results),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberView {
    pub person: Person,
    pub seat: Option<Seat>,
    pub is_away: bool,
    pub sits_out: bool,
    pub is_out_of_chips: bool,
    pub wants_chips: bool,
    /// Whether they would wait for a big blind that they miss. It is `None` in a game where none can be missed.
    pub waits_for_blind: Option<bool>,
    /// Whether they are ready to play, and the blinds are keeping them out of this hand.
    pub is_kept_out: bool,
}

/// The time that these seats have for their move. It is relative, since a device's clock may be wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    pub seats: Vec<Seat>,
    pub millis_left: u64,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    /// Everyone who played in it, from first to last.
    pub standings: Vec<Placing>,
    pub hands: u32,
    /// Whether the host called off one more hand, whose bets went back.
    pub is_called_off: bool,
    /// What the hands' keys come from, if the host chose to show them. Each secret has the last hand that it
    /// dealt. There is only one, unless the server was restored from a backup.
    pub secrets: Vec<(u32, Secret)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placing {
    pub occupant: Occupant,
    pub place: u8,
    /// The result, in the game's unit.
    pub score: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Denial {
    NotTheHost,
    NotSeated,
    /// That cannot be done at this stage of the evening.
    NotNow,
    Locked,
    Full,
    /// Nobody joins a Sit & Go or a War once it has started.
    UnderWay,
    NoName,
    NameTooLong {
        most: usize,
    },
    NameTaken,
    TooFewPlayers,
    NoRebuys,
    /// The hand has no decision left in it, or cards have been shown.
    TooLateToCallOff,
    ChatTooLong,
    ChatTooFast,
    TurnClock,
    InvalidTable(InvalidTable),
}
