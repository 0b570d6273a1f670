//! A table that several people share, with a host, a turn clock and seats that change hands.
//!
//! [`FriendsTable`] holds every rule of such a table, and like [`Table`](super::Table) it is told the time
//! and does nothing by itself. The server gives it sockets, timers and a disk. `docs/friends.md` has the
//! rules in words.

mod abridge;
mod code;
mod delivery;
mod games;
mod members;
mod message;
mod missed;
mod names;
mod rekey;
mod requests;
mod results;
mod save;
mod seats;
mod shared;
mod state;
mod steps;

pub use abridge::Unabridger;
pub use code::TableCode;
pub use message::{
    Attempt, Clock, Company, Denial, Emote, Goodbye, Guest, Hello, MemberView, MissedHand, News, Placing,
    Request, Results, Said, SeatMove, ServerMessage, Setup, Stage, Terms,
};
pub use save::game_of_save;
pub use shared::Shared;
pub use state::{FriendsTable, TableLimits, VisitorId};
pub use steps::{Decision, Thinking};
