//! A table that several people share, with a host, a turn clock and seats that change hands.
//!
//! [`FriendsTable`] holds every rule of such a table, and like [`Table`](super::Table) it is told the time
//! and does nothing by itself. The server gives it sockets, timers and a disk. `docs/friends.md` has the
//! rules in words.

mod abridge;
mod code;
mod delivery;
mod members;
mod message;
mod missed;
mod names;
mod rekey;
mod requests;
mod results;
mod save;
mod seats;
mod state;
mod steps;

pub use abridge::Unabridger;
pub use code::TableCode;
pub use message::{
    Attempt, Clock, Denial, Emote, Goodbye, Guest, Hello, LobbyState, MemberView, MissedHand, News, Placing,
    Request, Results, Said, SeatMove, ServerMessage, Setup, Stage, Terms,
};
pub use save::game_of_save;
pub use state::{FriendsTable, TableLimits, VisitorId};
