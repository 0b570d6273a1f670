//! The high points of play.

use crate::engine::holdem::Category;

/// Something that the table makes a show of. A tap skips it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Moment {
    /// A pot is paid, with no more ado than its chips sliding over.
    Pot,
    /// Someone is bourréd, and their seat is stamped.
    Bourre,
    /// The viewer has taken every trick.
    Sweep,
    WonAllIn,
    MonsterHand(Category),
    /// The viewer has won a war, and this many cards.
    WonWar(usize),
    WonGame,
}
