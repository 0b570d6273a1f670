//! Bourré, under Club rules.
//!
//! Two to five players ante and get five cards each. The dealer's last card is turned up, and its
//! suit is trump. From the dealer's left each player stays or folds, then each who stayed exchanges
//! up to four cards. Five tricks follow: players must follow suit if they can, and the highest
//! trump, or else the highest card of the suit led, wins. Most tricks takes the pot, and a tie
//! splits it. A player who stays and takes no trick is bourréd, and pays into the next pot.

mod audit;
pub mod bot;
mod game;
mod hand;
mod moves;
mod settle;
mod trick;
mod view;

use std::ops::RangeInclusive;

pub use game::{Bourre, Standing};
pub use hand::{Stage, Stance};
pub use moves::{Event, Move, Refusal};
pub use settle::Outcome;
pub use trick::Trick;
pub use view::{Choice, Phase, SeatView, View};

use super::Chips;

pub const SEATS: RangeInclusive<u8> = 2..=5;
pub const STARTING_STACK: Chips = Chips(100);
pub const ANTE: Chips = Chips(5);
/// Also the number of tricks.
pub const HAND_SIZE: usize = 5;
pub const MAX_EXCHANGE: usize = 4;
