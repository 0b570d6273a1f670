//! Hosts a game: feeds it shuffles and computer moves, cuts its frames, and saves it. Pure, like the engine.

mod address;
mod games;
mod host;
mod hosted;
mod save;

pub use address::{Address, GameId, Speed, TableOptions};
pub use host::{Frame, Rejection, Table};
pub use hosted::{Hosted, read_input, write_input};
pub use save::SaveError;
