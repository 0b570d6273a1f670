//! How long each frame stays on show, in milliseconds at normal speed. A screen and a table for friends keep
//! the same time.

use super::{Frame, Next};
use crate::engine::Game;

/// A card or a chip crosses the felt.
pub const FLIGHT: u32 = 360;
/// A card turns over.
pub const FLIP: u32 = 380;
/// The longest that a high point lasts.
pub const MOMENT: u32 = 1400;
/// A finished hand stays on a table for friends.
pub const RESULT: u32 = 3500;

/// A computer player takes 0.5 to 0.8 s, unevenly, as a person would. The time follows the frame's number
/// and not the cards, so it is no tell.
pub(super) fn thinking_time<G: Game>(frame: &Frame<G>) -> u32 {
    if frame.status.next == Next::Bot { 520 + frame.seq.wrapping_mul(149) % 240 } else { 0 }
}
