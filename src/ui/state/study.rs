//! The past hand that is on the felt.

use crate::engine::Seat;
use crate::records::library::StoredHand;
use crate::table::GameId;

#[derive(Clone)]
pub struct ReplaySource {
    pub game: GameId,
    pub hand: StoredHand,
    /// The seat to watch an imported hand from. With none, it is that of the player whose history it is.
    pub seat: Option<Seat>,
    pub opening: Opening,
    /// Whether a second try was asked for in the hand's review, which Back then returns to.
    pub is_from_review: bool,
}

impl ReplaySource {
    /// A hand that was played at the club, from its stored text.
    pub fn own(game: GameId, record: String, opening: Opening) -> ReplaySource {
        ReplaySource { game, hand: StoredHand::Own(record), seat: None, opening, is_from_review: false }
    }
}

/// Where a replay opens. A decision is known by the place of its frame.
#[derive(Clone, Copy, PartialEq)]
pub enum Opening {
    Start,
    /// At the first decision that the coach differs on.
    FirstTip,
    Decision(usize),
    /// The player takes the hand over at this decision.
    Retry(usize),
}
