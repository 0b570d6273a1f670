//! The coach's judgement of a Hold'em decision. Costs are in big blinds.

use super::{counts, drills, habits};
use crate::engine::holdem::bot::{self, Advice, Reason};
use crate::engine::holdem::{Bet, Config, Event, Format, Holdem, Move, Status, View};
use crate::engine::{CardSet, Chips, FastRng, Game, Opponent, Seat, Stream, Task};
use crate::table::coach::best_first;
use crate::table::{
    CLEAR_MISTAKE, Coach, Count, Frame, Habit, Judgement, Outline, Rate, Roster, Sample, Theme, Worth,
};

/// A move that gives up fewer big blinds than this is no mistake, however unusual.
const LEAST_COST: f32 = 0.05;
/// A pot of this many big blinds is a big one.
const BIG_POT: usize = 40;

impl Coach for Holdem {
    type Advice = Advice;

    const VERSION: u16 = 2;
    const COUNTED_RATES: &'static [(Rate, Count)] =
        &[(habits::VPIP_RATE, counts::ENTERED), (habits::PFR_RATE, counts::RAISED_BEFORE_THE_FLOP)];
    const THEMES: &'static [Theme] = drills::THEMES;

    fn can_advise(view: &View) -> bool {
        view.options().is_some()
    }

    fn advise(view: View, _: &Roster) -> Task<Option<Advice>> {
        Task::new(async move { bot::advise(&view, Opponent::COACH, &[], &mut FastRng::FIXED.clone()).await })
    }

    fn advised_move(advice: &Advice) -> Move {
        advice.choice
    }

    fn revealed(&self, seat: Seat) -> View {
        View::revealed(self, seat)
    }

    fn settings_like(view: &View) -> Config {
        view.config
    }

    fn has_folded(&self, seat: Seat) -> bool {
        self.view(seat).at(seat).status == Status::Folded
    }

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

    fn judge(view: View, made: Move, _: &Roster) -> Task<Option<Judgement<Holdem>>> {
        Task::new(async move {
            let (advice, cost) = bot::review(&view, made).await?;
            let weighed =
                advice.moves.iter().map(|it| Worth { choice: it.choice, chance: it.chance, cost: it.cost });
            let mut moves: Vec<Worth<Move>> = weighed.collect();
            if moves.iter().all(|it| it.choice != made) {
                moves.push(Worth { choice: made, chance: 0.0, cost });
            }
            let is_mistake = !advice.approves(made) && !advice.is_close(cost) && cost >= LEAST_COST;
            let doubt = if drills::is_roughly_judged(&view) { 3.0 } else { 1.0 };
            Some(Judgement {
                is_clear_mistake: is_mistake && cost >= doubt * CLEAR_MISTAKE * advice.at_stake,
                is_routine: made == Move::Fold && is_first_decision(&view) && advice.chance_of(made) > 0.99,
                habit: is_mistake.then(|| habit(&view, &advice, made)),
                pot: advice.at_stake,
                is_best: advice.cost_of(made) == Some(0.0),
                samples: samples(&view, &advice, made),
                moves: best_first(moves),
                advice,
                made,
                cost,
            })
        })
    }

    fn theme(view: &View) -> Option<Theme> {
        drills::theme(view)
    }

    fn drill_table(theme: Theme, chance: &mut Stream) -> Config {
        drills::table(theme, chance)
    }

    fn makes_a_drill(view: &View, judgement: &Judgement<Holdem>) -> bool {
        drills::makes_a_drill(view, judgement)
    }

    fn unit(view: &View) -> f32 {
        view.stakes.big_blind.roughly().max(1.0)
    }

    fn cards(view: &View) -> CardSet {
        view.at(view.seat).holding.cards().into_iter().flatten().collect()
    }

    fn outline(view: &View) -> Outline {
        let pot = view.seats.iter().map(|at| at.staked).sum();
        Outline {
            stakes: [view.stakes.small_blind, view.stakes.big_blind],
            is_tournament: view.config.format == Format::SitAndGo,
            pot,
            is_big_pot: pot >= view.stakes.big_blind * BIG_POT,
            position: view.position_of(view.seat) as u8,
            counts: counts::of_hand(view),
        }
    }
}

fn habit(view: &View, advice: &Advice, made: Move) -> Habit {
    match (view.board.is_empty(), made, advice.choice) {
        (_, Move::RaiseTo(_), Move::RaiseTo(_)) => habits::ODD_SIZES,
        (true, Move::Fold, _) => habits::FOLDS_GOOD_HANDS,
        (true, _, Move::Fold) => habits::PLAYS_WEAK_HANDS,
        (true, Move::RaiseTo(_), _) => habits::RAISES_TOO_LIGHT,
        (true, ..) => habits::CALLS_INSTEAD_OF_RAISING,
        (_, Move::Fold, _) => habits::FOLDS_TOO_MUCH,
        (_, Move::RaiseTo(_), _) if advice.equity >= 0.5 => habits::OVERPLAYS,
        (_, Move::RaiseTo(_), _) => habits::BLUFFS_TOO_MUCH,
        (.., Move::Fold) => habits::CALLS_TOO_MUCH,
        _ if matches!(advice.reason, Reason::Value { .. }) => habits::MISSES_VALUE,
        _ => habits::MISSES_BLUFFS,
    }
}

fn is_first_decision(view: &View) -> bool {
    view.board.is_empty() && view.decisions.iter().all(|past| past.seat != view.seat)
}

fn samples(view: &View, advice: &Advice, made: Move) -> Vec<Sample> {
    let Some(spot) = view.spot else { return Vec::new() };
    let raises = (matches!(made, Move::RaiseTo(_)), advice.chance_of(Move::RaiseTo(Chips::ZERO)));
    let folds = (made == Move::Fold, advice.chance_of(Move::Fold));
    let pays = if view.may_check() { raises } else { (!folds.0, 1.0 - folds.1) };
    let is_first = is_first_decision(view);
    let last_raise = view.decisions.iter().rfind(|past| past.raised_to().is_some());
    let has_the_lead = last_raise.is_some_and(|past| past.seat == view.seat && past.spot.board == 0);
    let chances = [
        (habits::VPIP_RATE, is_first, pays),
        (habits::PFR_RATE, is_first, raises),
        (habits::THREE_BET_RATE, is_first && spot.raises == 1 && spot.can_raise, raises),
        (habits::CONTINUATION_BET_RATE, spot.board == 3 && has_the_lead, raises),
        (habits::FOLD_TO_BET_RATE, spot.board > 0 && !view.may_check(), folds),
    ];
    let sample = |(rate, _, (was_taken, by_the_coach))| Sample { rate, was_taken, by_the_coach };
    chances.into_iter().filter(|chance| chance.1).map(sample).collect()
}
