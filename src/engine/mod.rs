//! The rules and the computer players. They use no browser, clock or ambient randomness, and
//! hold no prose: what they have to say, they return as typed events and reasons.

mod absences;
mod cards;
mod chance;
mod chips;
mod game;
mod opponent;
mod seat;
mod stakes;
mod task;

for_each_game!([game_modules]);

pub use absences::{Absences, Lineup};
pub use cards::{Card, CardSet, Rank, Suit, parse_cards, write_cards};
pub use chance::{FastRng, Secret, Stream};
pub use chips::{Chips, Purse};
pub use game::{Data, Game, Input, InvalidTable, Turn};
pub use opponent::{Level, Opponent, Style};
pub use seat::Seat;
pub use stakes::{HouseOptions, Stakes};
pub use task::{Task, block_on, run_slice, yield_now};
