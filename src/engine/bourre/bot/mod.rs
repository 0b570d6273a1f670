//! The computer players and the coach. They are given one seat's view and nothing else.

mod beginner;
mod deals;
mod expert;
mod house_bar;
mod playout;
mod reason;
mod regular;

pub use deals::Deals;
pub use expert::{Advice, Prospect, advise, review};
pub use reason::{PlayReason, explain_play};

use super::{Choice, Move, RuleSet, View};
use crate::engine::{FastRng, Level, Opponent, Style};

/// The move for this view, or none when the seat is not asked for one.
pub async fn choose(view: &View, who: Opponent, rng: &mut FastRng) -> Option<Move> {
    match (view.choice?, who.level) {
        (Choice::Deal, _) => Some(Move::Deal),
        (Choice::Again, _) => Some(Move::Again),
        (Choice::Rebuy, _) => Some(Move::Rebuy),
        (Choice::StayOrFold { unopposed, must_stay }, _) if unopposed || must_stay => Some(Move::Stay),
        (Choice::Play { legal }, _) if legal.len() == 1 => legal.lowest().map(Move::Play),
        (_, Level::Beginner) => beginner::choose(view, who.style, rng),
        (_, Level::Regular) => regular::choose(view, who.style, rng),
        // An Expert expects others to stay as Regulars do. Under house rules that makes a table of them fold
        // every hand around, so until someone is in, it stays on whatever a Regular would.
        (Choice::StayOrFold { .. }, Level::Expert)
            if view.rules.set == RuleSet::House
                && view.rivals_in() == 0
                && regular::choose(view, who.style, rng) == Some(Move::Stay) =>
        {
            Some(Move::Stay)
        }
        (_, Level::Expert) => Some(advise(view, who.style, rng).await?.best().choice),
    }
}

/// How much less of a hand, in tricks, this style needs to stay on.
fn eagerness(view: &View, style: Style, rng: &mut FastRng) -> f32 {
    match style {
        Style::Steady => 0.0,
        Style::Tight => -0.55,
        Style::Loose => 0.3,
        // A bluffer is sound most of the time, and now and then stays on nothing.
        Style::Bluffer if rng.below(4) == 0 => 1.2,
        Style::Bluffer => -0.4,
        // A caller follows the crowd in, which is just when others keep out.
        Style::Caller => 0.5 * view.rivals_in().min(2) as f32 - 0.55,
    }
}
