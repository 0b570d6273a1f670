//! Hosts a game: feeds it shuffles and computer moves, cuts its frames, and saves and records it.
//! Pure, like the engine.

mod address;
pub mod archive;
mod backup;
mod frame;
mod games;
mod host;
mod hosted;
pub mod json;
mod link;
pub mod phh;
mod record;
mod save;
mod stats;
mod store;
mod unattended;

pub use address::{Address, Embedding, GameId, Speed, TableOptions, Visit};
pub use backup::Backup;
pub use frame::{Entry, Finished, Frame, Timestamp};
pub use host::{DAILY_HANDS, Rejection, Table};
pub use hosted::{Hosted, Recorded, Report, read_input, write_input};
pub use record::{Record, Reel};
pub use save::SaveError;
pub use stats::{Count, Stats};
pub use store::{NotKept, Store};

/// A file over this many bytes is refused unread.
pub const LARGEST_FILE: usize = 20_000_000;
