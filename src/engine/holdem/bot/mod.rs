//! The computer players and the coach. They are given one seat's view and the public notes on each
//! seat's betting, and nothing else.

mod advice;
mod chart;
mod class;
mod duel;
mod exploit;
mod history;
mod lines;
mod lookahead;
mod plan;
mod prizes;
mod range;
mod reading;
mod recent;
mod run_outs;
mod short_stack;
mod solving;
mod starting;
mod strength;
mod tendencies;
mod tree;

pub use advice::{Advice, Reason, advise, guess_holes, review};
pub use class::{Draw, HandClass, Made, Makeup};
pub use solving::Budget;
pub use starting::Kind;
pub use strength::{outs, pairs};

use self::history::PublicHistory;
use self::plan::{Planner, Weighed};
use self::tree::Betting;
use super::{Choice, Holding, Move, Notes, Options, View};
use crate::engine::{Card, Chips, FastRng, Level, Opponent, Style};

/// The move for this view, or none when the seat is not asked for one.
pub async fn choose(view: &View, who: Opponent, notes: &[Notes], rng: &mut FastRng) -> Option<Move> {
    Some(match view.choice? {
        Choice::Deal => Move::Deal,
        Choice::Rebuy => Move::Rebuy,
        Choice::Again => Move::Again,
        Choice::RunTwice => Move::RunTwice(true),
        Choice::Show { may_muck } if may_muck && is_beaten(view) => Move::Muck,
        Choice::Show { .. } => Move::Show,
        Choice::Bet(options) if who.level == Level::Beginner => at_random(options, who.style, rng),
        Choice::Bet(options) => {
            let (moves, mut luck) = (strategy(view, who, notes, rng).await, rng.fraction());
            let falls_on = |&&(_, chance): &&(Move, f32)| {
                luck -= chance;
                luck < 0.0
            };
            debug_assert!(!moves.is_empty(), "no plan for {view:?}");
            // The table waits for this move, so there must be one.
            let giving_up = if options.call.is_zero() { Move::CheckOrCall } else { Move::Fold };
            moves.iter().find(falls_on).or(moves.last()).map_or(giving_up, |found| found.0)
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

/// Each bet, call or fold that a Regular or an Expert might make here, with how often.
pub async fn strategy(view: &View, who: Opponent, notes: &[Notes], rng: &mut FastRng) -> Vec<(Move, f32)> {
    let Some(planner) = Planner::new(view, who, notes).await else { return Vec::new() };
    made_of(planner.plan(rng).await.map(|plan| plan.moves))
}

/// The [`strategy`] for any hole cards, where it comes from a chart or a solution.
pub async fn strategies(
    view: &View,
    who: Opponent,
    notes: &[Notes],
) -> Option<impl Fn([Card; 2]) -> Vec<(Move, f32)>> {
    let planner = Planner::new(view, who, notes).await.filter(Planner::is_for_every_hand)?;
    Some(move |hole| made_of(planner.moves_with(hole)))
}

fn made_of(moves: Option<Vec<Weighed>>) -> Vec<(Move, f32)> {
    moves.iter().flatten().filter(|it| it.chance > 0.0).map(|it| (it.choice, it.chance)).collect()
}

/// The bets or raises that an Expert's tree would have here, after the flop with two players in the pot.
pub fn usual_raises(view: &View) -> Vec<Chips> {
    let history = PublicHistory::of(view);
    let scene = history.after(history.decisions.len());
    match (scene.still_in().collect::<Vec<_>>().try_into(), &view.spot) {
        (Ok(seats), Some(spot)) => Betting::at(scene, seats, view.seat, spot).amounts(),
        _ => Vec::new(),
    }
}
