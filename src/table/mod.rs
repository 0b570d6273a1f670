//! Hosts a game: feeds it shuffles and computer moves, cuts its frames, and saves it. Pure, like the engine.

mod address;
mod games;
mod history;
mod host;
mod hosted;
pub mod phh;
mod save;

pub use address::{Address, GameId, Speed, TableOptions};
pub use history::{Entry, History, Timestamp};
pub use host::{Frame, Rejection, Table};
pub use hosted::{Hosted, read_input, write_input};
pub use save::SaveError;
