//! The coach's judgement of a Hold'em decision. Costs are in big blinds.

use super::holdem::holdem_notes;
use crate::engine::holdem::bot::{self, Advice, Reason};
use crate::engine::holdem::{Bet, Event, Holdem, Move, View};
use crate::engine::{Chips, Task};
use crate::table::review::best_first;
use crate::table::{Frame, Habit, Judgement, Rate, Reviewed, Roster, Sample, Worth};

/// A move that gives up fewer big blinds than this is no mistake, however unusual.
const LEAST_COST: f32 = 0.05;
/// A pot of this many big blinds is a big one.
const BIG_POT: usize = 40;

/// Whether a pot is a big one, at a table with this big blind.
pub fn is_big_holdem_pot(pot: Chips, big_blind: Chips) -> bool {
    pot >= big_blind * BIG_POT
}

impl Reviewed for Holdem {
    type Advice = Advice;

    fn move_made(view: &View, later: &[Frame<Holdem>]) -> Option<Move> {
        view.options()?;
        match later.first()?.event {
            Some(Event::Acted { seat, bet, .. }) if seat == view.seat => Some(match bet {
                Bet::Fold => Move::Fold,
                Bet::Check | Bet::Call(_) => Move::CheckOrCall,
                Bet::Open(amount) | Bet::RaiseTo(amount) => Move::RaiseTo(amount),
            }),
            _ => None,
        }
    }

    fn judge(view: View, made: Move, roster: &Roster) -> Task<Option<Judgement<Holdem>>> {
        let notes = holdem_notes(roster);
        Task::new(async move {
            let (advice, cost) = bot::review(&view, &notes, made).await?;
            let weighed =
                advice.moves.iter().map(|it| Worth { choice: it.choice, chance: it.chance, cost: it.cost });
            let mut moves: Vec<Worth<Move>> = weighed.collect();
            if moves.iter().all(|it| it.choice != made) {
                moves.push(Worth { choice: made, chance: 0.0, cost });
            }
            Some(Judgement {
                habit: (!advice.approves(made) && cost >= LEAST_COST).then(|| habit(&view, &advice, made)),
                samples: samples(&view, &advice, made),
                moves: best_first(moves),
                advice,
                made,
                cost,
            })
        })
    }

    fn unit(view: &View) -> f32 {
        view.stakes.big_blind.roughly().max(1.0)
    }

    fn is_big_pot(view: &View) -> bool {
        is_big_holdem_pot(view.seats.iter().map(|at| at.staked).sum(), view.stakes.big_blind)
    }
}

fn habit(view: &View, advice: &Advice, made: Move) -> Habit {
    match (view.board.is_empty(), made, advice.choice) {
        (_, Move::RaiseTo(_), Move::RaiseTo(_)) => Habit::OddSizes,
        (true, Move::Fold, _) => Habit::FoldsGoodHands,
        (true, _, Move::Fold) => Habit::PlaysWeakHands,
        (true, Move::RaiseTo(_), _) => Habit::RaisesTooLight,
        (true, ..) => Habit::CallsInsteadOfRaising,
        (_, Move::Fold, _) => Habit::FoldsTooMuch,
        (_, Move::RaiseTo(_), _) if advice.equity >= 0.5 => Habit::Overplays,
        (_, Move::RaiseTo(_), _) => Habit::BluffsTooMuch,
        (.., Move::Fold) => Habit::CallsTooMuch,
        _ if matches!(advice.reason, Reason::Value { .. }) => Habit::MissesValue,
        _ => Habit::MissesBluffs,
    }
}

fn samples(view: &View, advice: &Advice, made: Move) -> Vec<Sample> {
    let Some(spot) = view.spot else { return Vec::new() };
    let raises = (matches!(made, Move::RaiseTo(_)), advice.chance_of(Move::RaiseTo(Chips::ZERO)));
    let folds = (made == Move::Fold, advice.chance_of(Move::Fold));
    let pays = if view.may_check() { raises } else { (!folds.0, 1.0 - folds.1) };
    let is_first = spot.board == 0 && view.decisions.iter().all(|past| past.seat != view.seat);
    let last_raise = view.decisions.iter().rfind(|past| past.raised_to().is_some());
    let has_the_lead = last_raise.is_some_and(|past| past.seat == view.seat && past.spot.board == 0);
    let position = is_first.then(|| view.position_of(view.seat));
    let chances = [
        (Rate::Vpip, is_first, pays),
        (Rate::Pfr, is_first, raises),
        (Rate::ThreeBet, is_first && spot.raises == 1 && spot.can_raise, raises),
        (Rate::ContinuationBet, spot.board == 3 && has_the_lead, raises),
        (Rate::FoldToBet, spot.board > 0 && !view.may_check(), folds),
    ];
    let sample = |(rate, _, (was_taken, by_the_coach))| Sample { rate, position, was_taken, by_the_coach };
    chances.into_iter().filter(|chance| chance.1).map(sample).collect()
}
