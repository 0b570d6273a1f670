//! The computer players and the coach. They are given one seat's view and the public notes on each
//! seat's betting, and nothing else.

mod advice;
mod lookahead;
mod opening;
mod range;
mod strength;
mod tendencies;

pub use advice::{Advice, Reason, advise};
pub use strength::outs;

use self::tendencies::Tendencies;
use super::{Choice, Holding, Move, Notes, Options, View};
use crate::engine::{Chips, FastRng, Level, Opponent, Style};

/// The move for this view, or none when the seat is not asked for one.
pub async fn choose(view: &View, who: Opponent, notes: &[Notes], rng: &mut FastRng) -> Option<Move> {
    Some(match view.choice? {
        Choice::Deal => Move::Deal,
        Choice::Rebuy => Move::Rebuy,
        Choice::Again => Move::Again,
        Choice::Show { may_muck } if may_muck && is_beaten(view) => Move::Muck,
        Choice::Show { .. } => Move::Show,
        Choice::Bet(options) if who.level == Level::Beginner => at_random(options, who.style, rng),
        // The chart needs no sampling, and settles most decisions.
        Choice::Bet(options) => {
            match opening::by_the_chart(view, options, &Tendencies::of(who, notes), rng) {
                Some((choice, _)) => choice,
                None => advise(view, who, notes, rng).await?.choice,
            }
        }
    })
}

fn is_beaten(view: &View) -> bool {
    let mut shown = view.seats.iter().filter(|at| matches!(at.holding, Holding::Shown(_)));
    shown.any(|at| view.value_of(at.seat) > view.value_of(view.seat))
}

/// The Beginner takes any valid action, with no look at the cards. A style favours one kind.
fn at_random(options: Options, style: Style, rng: &mut FastRng) -> Move {
    let raise = options.raise.ok().map(|(least, most)| {
        Move::RaiseTo(least + Chips(rng.below((most - least).0.min(1 << 30) as usize + 1) as u64))
    });
    let (call, fold) = (Some(Move::CheckOrCall), (!options.call.is_zero()).then_some(Move::Fold));
    let favoured = match style {
        Style::Steady => [None; 2],
        Style::Tight => [fold.or(call); 2],
        Style::Loose => [call, raise],
        Style::Bluffer => [raise; 2],
        Style::Caller => [call; 2],
    };
    let moves: Vec<Move> = [call, raise, fold].into_iter().chain(favoured).flatten().collect();
    moves[rng.below(moves.len())]
}

/// Each move that this player might make, with how often.
pub async fn strategy(view: &View, who: Opponent, notes: &[Notes], rng: &mut FastRng) -> Vec<(Move, f32)> {
    choose(view, who, notes, rng).await.map(|choice| (choice, 1.0)).into_iter().collect()
}
