//! The coach's move, what the other moves would cost, and the facts that explain it.

use std::mem::discriminant;

use super::class::{HandClass, Makeup};
use super::plan::{Plan, Planner, Weighed};
use super::range::Range;
use super::starting::Kind;
use super::strength::{place, set_of};
use crate::engine::holdem::{Evaluator, Move, Notes, View};
use crate::engine::{Card, CardSet, Chips, FastRng, Opponent, Seat, yield_now};

/// A move that costs under this part of the pot is as good as the coach's, for all that the coach can tell.
const CLOSE: f32 = 0.03;
/// A huge bet makes no spot close, so the pot counts as at most this many times what it was without the bet.
const MOST_GROWTH: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// Nobody has raised. The hand is in the best `rank` of all hands, and the move is made with (or, for a fold, without) the best `range`.
    Opening { rank: f32, range: f32 },
    /// This seat has raised before the flop, with about this part of all hands.
    Raised { by: Seat, range: f32, is_bluff: bool },
    /// The player who bet or raised last is still to act.
    ToTheRaiser,
    /// Equity and the pot odds decide the move.
    Odds,
    /// The hand has this equity against those who would play on.
    Value { when_called: f32 },
    /// The hand is behind those who would play on, but everyone folds this often.
    Bluff { folds: f32, when_called: f32 },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// The likeliest of folding, calling and raising, at its likeliest size.
    pub choice: Move,
    pub moves: Vec<Weighed>,
    pub reason: Reason,
    /// The part of the pot that this hand would win at a showdown, against the opponents' ranges.
    pub equity: f32,
    /// The equity that a call needs.
    pub price: f32,
    /// The pot after a call, in big blinds.
    pot: f32,
    /// That pot as a cost is measured against it, which is less in the face of a huge bet.
    pub at_stake: f32,
    /// The most that a rival could call. Any raise above it is the same move.
    most: Chips,
    pub hole: Kind,
    /// Whether this seat acts last from the flop on.
    pub has_position: bool,
    /// From the flop on, what this seat holds, and what its chief opponent may.
    pub holdings: Option<(HandClass, Makeup)>,
    /// The chief opponent, and how well each [`Kind`] of hand fits their play, from 0 to 1.
    pub rival: (Seat, Vec<f32>),
    /// Until they have acted, there is no play for a hand to fit.
    pub has_rival_acted: bool,
    /// Where the move comes from a chart, how often each [`Kind`] of hand raises and how often it plays on.
    pub chart: Option<Vec<[f32; 2]>>,
}

fn is_same_kind(one: Move, other: Move) -> bool {
    discriminant(&one) == discriminant(&other)
}

fn chance_of(moves: &[Weighed], kind: Move) -> f32 {
    moves.iter().filter(|it| is_same_kind(it.choice, kind)).map(|it| it.chance).sum()
}

/// The likeliest kind of move among these, or else the cheapest, at its likeliest size.
fn likeliest(moves: &[Weighed], allows: impl Fn(Move) -> bool) -> Option<Weighed> {
    let merit = |it: &Weighed| 10.0 * chance_of(moves, it.choice) + it.chance - it.cost;
    moves
        .iter()
        .filter(|it| allows(it.choice))
        .max_by(|one, other| merit(one).total_cmp(&merit(other)))
        .copied()
}

impl Advice {
    /// How many times the larger of two raises is the smaller. It is 1 for any other moves.
    fn ratio(&self, one: Move, other: Move) -> f32 {
        let (Move::RaiseTo(one), Move::RaiseTo(other)) = (one, other) else { return 1.0 };
        one.max(other).min(self.most).roughly() / one.min(other).min(self.most).roughly().max(1.0)
    }

    /// How often the coach makes a move of this kind, whatever its size.
    pub fn chance_of(&self, kind: Move) -> f32 {
        chance_of(&self.moves, kind)
    }

    /// The move of this kind that gives up the least.
    pub fn cheapest(&self, kind: Move) -> Option<Weighed> {
        let alike = self.moves.iter().filter(|it| is_same_kind(it.choice, kind));
        alike.min_by(|one, other| one.cost.total_cmp(&other.cost)).copied()
    }

    /// The best move of another kind, if the coach often makes it too or finds it as good.
    pub fn alternative(&self) -> Option<Move> {
        let next = likeliest(&self.moves, |other| !is_same_kind(other, self.choice))?;
        let is_close = next.cost < CLOSE * self.at_stake / 3.0 && next.choice == Move::Fold;
        (self.chance_of(next.choice) >= 0.2 || is_close).then_some(next.choice)
    }

    /// The big blinds that a move gives up. It is `None` for a raise far from every size that was weighed.
    pub fn cost_of(&self, made: Move) -> Option<f32> {
        let alike = self.moves.iter().filter(|it| is_same_kind(it.choice, made));
        let nearest = alike
            .min_by(|one, other| self.ratio(one.choice, made).total_cmp(&self.ratio(other.choice, made)));
        nearest.filter(|it| self.ratio(it.choice, made) <= 1.5).map(|it| it.cost)
    }

    /// Whether this move is as good as the advised one, or a bet within half or double its size.
    pub fn approves(&self, made: Move) -> bool {
        (is_same_kind(made, self.choice) && self.ratio(made, self.choice) <= 2.0)
            || self.cost_of(made).is_some_and(|cost| self.is_close(cost))
    }

    /// Whether a move that costs this much is as good as the coach's, for all that the coach can tell.
    pub fn is_close(&self, cost: f32) -> bool {
        cost < CLOSE * self.at_stake
    }
}

/// The move to make and why, given the `notes` on each seat. It is `None` when the seat is not asked to bet.
pub async fn advise(view: &View, who: Opponent, notes: &[Notes], rng: &mut FastRng) -> Option<Advice> {
    explain(&Planner::new(view, who, notes).await?, rng).await
}

/// The coach's advice, and the big blinds that the move which was `made` gave up. It reads no notes, so
/// that a move is judged by the sound strategy.
pub async fn review(view: &View, made: Move) -> Option<(Advice, f32)> {
    let planner = Planner::new(view, Opponent::COACH, &[]).await?;
    let advice = explain(&planner, &mut FastRng::FIXED.clone()).await?;
    let cost = match (advice.cost_of(made), made) {
        (Some(cost), _) => cost,
        (None, Move::RaiseTo(amount)) => cost_of_odd_size(&planner, &advice, amount).await?,
        // Folding when a check is free gives up the hand's share of the pot.
        (None, _) => advice.equity * advice.pot,
    };
    Some((advice, cost))
}

/// Two cards for each rival who is still in, drawn from the hands that fit their play. None is in `known`.
pub async fn guess_holes(view: &View, mut known: CardSet, rng: &mut FastRng) -> Vec<(Seat, [Card; 2])> {
    let Some(planner) = Planner::new(view, Opponent::COACH, &[]).await else { return Vec::new() };
    let guess = |rival: Seat| {
        let hole = planner.reading.ranges.get(rival.index())?.without(known).draw(rng)?;
        known = known | set_of(hole);
        Some((rival, hole))
    };
    planner.scene().rivals_of(view.seat).filter_map(guess).collect()
}

async fn cost_of_odd_size(planner: &Planner<'_>, advice: &Advice, amount: Chips) -> Option<f32> {
    let Planner { reading, tendencies, spot, view, .. } = planner;
    if let Some(duel) = &reading.duel {
        let (mut with_it, mut ranges, hand) = (duel.clone(), reading.ranges.clone(), place(planner.hole));
        with_it.solve_for(planner.scene(), (view.seat, spot), amount, &mut ranges, tendencies).await;
        let best = duel.moves(hand)?.iter().fold(f32::MIN, |best, it| best.max(it.worth));
        return Some(planner.in_big_blinds(best - with_it.moves(hand)?.last()?.worth).max(0.0));
    }
    let cost = planner.look_ahead(&[amount], &mut FastRng::FIXED.clone()).await?.moves.last()?.cost;
    let usual = likeliest(&advice.moves, |choice| matches!(choice, Move::RaiseTo(_)));
    Some(cost.max(usual.filter(|_| reading.chart.is_some()).map_or(0.0, |usual| usual.cost)))
}

async fn explain(planner: &Planner<'_>, rng: &mut FastRng) -> Option<Advice> {
    let Planner { view, spot, hole, .. } = *planner;
    let (plan, scene) = (planner.plan(rng).await?, planner.scene());
    let choice = likeliest(&plan.moves, |_| true)?.choice;
    let (theirs, board) = (planner.range_of_rival()?, view.board.iter().copied().collect::<CardSet>());
    let equity = match &plan.lookahead {
        Some(lookahead) => lookahead.lines[0].equity(),
        None if planner.reading.duel.is_some() => {
            theirs.loses_to(hole, &view.board, Evaluator::ready().await)
        }
        None => planner.look_ahead(&[], rng).await?.lookahead?.lines[0].equity(),
    };
    let pot = planner.in_big_blinds((spot.pot + spot.call).roughly());
    let before = spot.pot.saturating_sub(spot.call).max(spot.big_blind * 2);
    yield_now().await;
    let theirs = theirs.without(set_of(hole) | board);
    Some(Advice {
        choice,
        reason: reason(planner, &plan, choice, &theirs)?,
        moves: plan.moves,
        equity,
        price: spot.price(),
        pot,
        at_stake: pot.min(planner.in_big_blinds((before * MOST_GROWTH).roughly())),
        most: scene.rivals_of(view.seat).map(|rival| view.at(rival).all_in_amount()).max()?,
        hole: Kind::of(hole),
        has_position: scene.still_in().last() == Some(view.seat),
        holdings: (spot.board > 0).then(|| (HandClass::of(hole, board), Makeup::of(&theirs, board))),
        chart: (planner.reading.chart.as_ref())
            .map(|chart| chart.raises.into_iter().zip(chart.plays).map(Into::into).collect()),
        has_rival_acted: view.decisions.iter().any(|past| Some(past.seat) == planner.rival()),
        rival: (planner.rival()?, theirs.fit_by_kind(set_of(hole) | board)),
    })
}

fn reason(planner: &Planner, plan: &Plan, choice: Move, theirs: &Range) -> Option<Reason> {
    let Planner { view, reading, hole, spot, .. } = planner;
    if let Some(chart) = &reading.chart {
        let kind = Kind::of(*hole).index();
        return Some(match chart.against {
            None if choice == Move::Fold => {
                Reason::Opening { rank: chart.ranks[kind], range: chart.shares.plays }
            }
            None => Reason::Opening { rank: chart.ranks[kind], range: chart.shares.raises },
            Some((by, range)) => Reason::Raised { by, range, is_bluff: chart.value[kind] < 0.25 },
        });
    }
    let Move::RaiseTo(amount) = choice else {
        return Some(if planner.scene().would_lead(view.seat, spot.board) {
            Reason::ToTheRaiser
        } else {
            Reason::Odds
        });
    };
    let (folds, when_called, is_ahead) = match &plan.lookahead {
        Some(lookahead) => {
            let line = lookahead.lines[1..].iter().find(|line| line.to == amount)?;
            (line.folds(), line.equity(), line.is_ahead())
        }
        None => {
            let raise = plan.moves.iter().position(|it| it.choice == choice)?;
            let (folding, mut callers) = (reading.duel.as_ref()?.folds_to(raise)?, theirs.clone());
            callers.reweigh(&folding.iter().map(|folds| 1.0 - folds).collect::<Vec<_>>(), 0.0);
            let when_called = callers.loses_to(*hole, &view.board, Evaluator::shared());
            (theirs.mean(&folding), when_called, when_called >= 0.5)
        }
    };
    Some(if is_ahead { Reason::Value { when_called } } else { Reason::Bluff { folds, when_called } })
}
