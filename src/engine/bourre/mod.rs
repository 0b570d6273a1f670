//! Bourré.
//!
//! Under Club rules, two to five players ante and get five cards each. The dealer's last card is
//! turned up, and its suit is trump. From the dealer's left each player stays or folds, then each who
//! stayed exchanges up to four cards. Five tricks follow: players must follow suit if they can, and
//! the highest trump, or else the highest card of the suit led, wins. Most tricks takes the pot, and
//! a tie splits it. A player who stays and takes no trick is bourréd, and pays into the next pot.
//!
//! Traditional rules seat up to seven and exchange up to five cards, and a dealer who turns an ace
//! must stay. Players must play to win: follow suit, else trump, beat the winning card if they can,
//! and with three tricks assured (a cinch) play their highest trump. A tie carries the pot, a bourré
//! matches it, and those who tied or were bourréd skip the next ante.
//!
//! House rules mix those switches and a few more, for up to eight.

mod audit;
pub mod bot;
mod game;
mod hand;
mod legal_plays;
mod moves;
mod rules;
mod settle;
mod trick;
mod view;

pub use game::{Bourre, MatchState};
pub use hand::{Stage, Stance};
pub use legal_plays::sure_tricks;
pub use moves::{Event, Move, Refusal};
pub use rules::{Penalty, PlayRule, RuleSet, Rules};
pub use settle::Outcome;
pub use trick::Trick;
pub use view::{Choice, Phase, View};

/// The cards in a hand, which is also the number of tricks.
pub const HAND_SIZE: usize = 5;
const MOST_SEATS: usize = 8;
