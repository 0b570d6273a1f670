//! Where a saved table stands, for a page that does not open it.

use crate::engine::{Chips, Seat};
use crate::table::{Hosted, Save};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LeftOff {
    /// The number of the hand, or of the round in a game of one deal.
    pub hand: u32,
    /// The player's chips.
    pub stack: Chips,
}

impl LeftOff {
    /// A table with no play has none. Nor has an unreadable save, which says why once its table is opened.
    pub fn read<G: Hosted>(save: &str) -> Option<LeftOff> {
        let game = Save::<G>::read(save).ok()?.into_game().filter(G::has_play)?;
        Some(LeftOff { hand: game.reached(), stack: game.purse(Seat::default()).chips })
    }
}
