//! Where a saved table stands, for a page that does not open it.

use crate::engine::{Chips, Seat, Turn};
use crate::table::{Hosted, Save, TableOptions};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LeftOff {
    /// The number of the hand, or of the round in a game of one deal.
    pub hand: u32,
    /// The player's chips.
    pub stack: Chips,
    /// Whether the player's part in a tournament, or a game of a set length, has ended.
    pub is_over: bool,
}

impl LeftOff {
    /// A table with no play has none. Nor has an unreadable save, which says why once its table is opened.
    pub fn read<G: Hosted>(save: &str) -> Option<LeftOff> {
        let game = Save::<G>::read(save).ok()?.into_game().filter(G::has_play)?;
        let (hand, you) = (game.reached(), Seat::default());
        let is_last = game.is_out(you) || game.length(&TableOptions::default()).is_some_and(|it| hand >= it);
        Some(LeftOff { hand, stack: game.purse(you).chips, is_over: is_last && game.turn() == Turn::Open })
    }
}
