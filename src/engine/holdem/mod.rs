//! No-limit Texas Hold'em, for two to nine seats.
//!
//! After antes and blinds, each player gets two cards of their own and bets in four rounds: before
//! the flop, and after three, four and five shared cards. A raise is at least as large as the last
//! full one, and may be a whole stack. A player wins from each other player only as much as they put
//! in themselves, which makes side pots. Each pot goes to the last player in it, or to the best five
//! cards of seven at the showdown.
//!
//! [`Hand`] is the rules of one hand, and plays recorded hands too. [`Holdem`] is a table of them.

mod audit;
pub mod bot;
mod config;
mod deal;
mod decision;
mod game;
mod hand;
mod lineup;
mod moves;
mod notes;
mod positions;
mod ranking;
mod recorded;
mod view;

pub use super::Stakes;
pub use config::{Config, Format, MOST_RECORDED_SEATS, SEATS};
pub use decision::{Decision, Size, Spot};
pub use game::{Holdem, MatchState};
pub use hand::{Action, Award, Bet, Hand, Need, Options, Player, Setup, Status};
pub use moves::{Event, Move, Post, Refusal};
pub use notes::Notes;
pub use positions::Entrants;
pub use ranking::{Category, Equity, Evaluator, Value, best_five};
pub use view::{Choice, Holding, Position, SeatView, View};

pub const BOARD_SIZE: usize = 5;
