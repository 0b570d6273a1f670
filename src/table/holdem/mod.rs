//! Hold'em at a table.

mod coach;
pub mod counts;
pub mod drills;
pub mod habits;
mod hosting;
mod lesson;
pub mod pace;
mod save;
mod venues;

pub use lesson::lesson;
pub use venues::night_at;
