//! A table that several people share, with a host, a turn clock and seats that change hands.
//!
//! [`FriendsTable`] holds every rule of such a table, and like [`Table`](super::Table) it is told the time
//! and does nothing by itself. The server gives it sockets, timers and a disk. It plays one kind of game. Its
//! `Group` holds all that outlasts that game, and is [handed over](Handover) to the next. `docs/friends.md`
//! has the rules in words.

mod abridge;
mod bank;
mod claims;
mod clock;
mod code;
mod delivery;
mod group;
mod hosting;
mod levels;
mod lobby;
mod log;
mod members;
mod message;
mod missed;
mod names;
mod rekey;
mod requests;
mod results;
mod save;
mod season;
mod seats;
mod setup;
mod state;
mod steps;
mod tournament;

pub use abridge::Unabridger;
pub use clock::Clock;
pub use code::TableCode;
pub use group::{TableLimits, VisitorId};
pub use levels::LevelClock;
pub use lobby::{Claim, LobbyState, MemberView, Preferences, Stage};
pub use log::{Happening, LogEntry};
pub use message::{
    Attempt, Denial, Emote, Goodbye, Guest, Hello, News, Request, Said, SeatMove, ServerMessage,
};
pub use missed::{MissedHand, MissedHands};
pub use results::{Account, Placing, Results};
pub use save::{Changes, game_of_save};
pub use season::{PastGame, Season, Total};
pub use setup::{Bank, Rebuys, Setup, Terms};
pub use state::{FriendsTable, Handover};
pub use tournament::{Period, Preset, Tournament, TournamentFault};
