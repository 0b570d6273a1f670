//! The moves for one hand at one decision, from the chart, the solver or the lookahead.

use std::sync::Arc;

use super::chart::{ByKind, Chart};
use super::duel::Solved;
use super::history::{PublicHistory, Scene};
use super::lines::{amounts, score, tidy};
use super::lookahead::Lookahead;
use super::range::Range;
use super::reading::Reading;
use super::starting::Kind;
use super::strength::place;
use super::tendencies::Tendencies;
use crate::engine::holdem::{Move, Notes, Options, Spot, View};
use crate::engine::{Card, Chips, FastRng, Opponent, Seat};

/// A move that is made this often is part of the mix, and so costs nothing.
const IN_THE_MIX: f32 = 0.05;

/// One move, and what the player thinks of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weighed {
    pub choice: Move,
    /// How often the move is made with this hand.
    pub chance: f32,
    /// The big blinds that it gives up, beside the moves that are made.
    pub cost: f32,
}

pub struct Plan {
    pub moves: Vec<Weighed>,
    /// The lookahead that the moves came from, unless they are the chart's or the solver's.
    pub lookahead: Option<Lookahead>,
}

pub struct Planner<'a> {
    pub view: &'a View,
    pub options: Options,
    pub spot: Spot,
    pub hole: [Card; 2],
    pub tendencies: Tendencies,
    pub history: PublicHistory,
    pub reading: Arc<Reading>,
}

impl<'a> Planner<'a> {
    /// There is no plan when the seat is not asked to bet.
    pub async fn new(view: &'a View, who: Opponent, notes: &[Notes]) -> Option<Planner<'a>> {
        let (options, spot, hole) = (view.options()?, view.spot?, view.at(view.seat).holding.cards()?);
        // A recorded hand may not say what its board was.
        if view.board.len() != spot.board {
            return None;
        }
        let (tendencies, history) = (Tendencies::of(who, notes), PublicHistory::of(view));
        let reading = Reading::of(&history, &spot, &tendencies).await;
        Some(Planner { view, options, spot, hole, tendencies, history, reading })
    }

    pub fn scene(&self) -> Scene<'_> {
        self.history.after(self.history.decisions.len())
    }

    /// The opponent who matters most: the last to bet or raise, or else the last to act.
    pub fn rival(&self) -> Option<Seat> {
        let rivals: Vec<Seat> = self.scene().rivals_of(self.view.seat).collect();
        let raisers = self.history.decisions.iter().rev().filter(|past| past.raised_to().is_some());
        raisers.map(|past| past.seat).find(|seat| rivals.contains(seat)).or(rivals.last().copied())
    }

    pub fn range_of_rival(&self) -> Option<&Range> {
        self.reading.ranges.get(self.rival()?.index())
    }

    pub async fn plan(&self, rng: &mut FastRng) -> Option<Plan> {
        if !self.is_for_every_hand() {
            return self.look_ahead(&[], rng).await;
        }
        Some(Plan { moves: self.moves_with(self.hole)?, lookahead: None })
    }

    /// Whether a chart or a solution has the moves of every hand. A lookahead has only those of the hand held.
    pub fn is_for_every_hand(&self) -> bool {
        self.reading.chart.is_some() || self.reading.duel.is_some()
    }

    /// The chart's or the solution's moves for these hole cards.
    pub fn moves_with(&self, hole: [Card; 2]) -> Option<Vec<Weighed>> {
        let kind = Kind::of(hole).index();
        Some(settle(match &self.reading.chart {
            Some(chart @ Chart { worths: Some(worths), .. }) => {
                self.solved(&self.pushing(chart, worths, kind))
            }
            Some(chart) => self.charted(chart, kind),
            None => self.solved(&self.reading.duel.as_ref()?.moves(place(hole))?),
        }))
    }

    /// Weighs the usual sizes and then any `more`, which it does not choose.
    pub async fn look_ahead(&self, more: &[Chips], rng: &mut FastRng) -> Option<Plan> {
        let Planner { view, options, tendencies, reading, .. } = self;
        let amounts = [&amounts(view, *options, tendencies.bet_sizes(rng)), more].concat();
        let lookahead = Lookahead::run(view, &amounts, &reading.ranges, tendencies, rng).await?;
        let scores = score(view, *options, &lookahead, tendencies, rng);
        let usual = scores[..scores.len() - more.len()].iter().enumerate();
        let (chosen, &(_, best)) = usual.max_by(|one, other| one.1.1.total_cmp(&other.1.1))?;
        let weigh = |(place, &(choice, worth)): (usize, &(Move, f32))| Weighed {
            choice,
            chance: f32::from(place == chosen),
            cost: self.in_big_blinds(best - worth).max(0.0),
        };
        Some(Plan { moves: scores.iter().enumerate().map(weigh).collect(), lookahead: Some(lookahead) })
    }

    pub fn in_big_blinds(&self, chips: f32) -> f32 {
        chips / self.spot.big_blind.roughly().max(1.0)
    }

    /// The chart knows no worths, so a move's cost is judged by how far the hand is from the range that makes it.
    fn charted(&self, chart: &Chart, kind: usize) -> Vec<Weighed> {
        let call = self.options.call;
        let (plays, raises, rank) = (chart.plays[kind], chart.raises[kind], chart.ranks[kind].max(0.002));
        let margin = |share: f32| (share.max(0.002) / rank).powf(0.85) - 1.0;
        let stake = self.in_big_blinds(call.roughly()).max(1.0);
        let (playing, raising) = (0.2 * stake * margin(chart.shares.plays), margin(chart.shares.raises));
        let for_junk = 2.0 * (-playing).max(0.0);

        let mut moves = Vec::new();
        if !call.is_zero() {
            moves.push(Weighed { choice: Move::Fold, chance: 1.0 - plays, cost: playing.max(0.0) });
        }
        let for_not_raising = 0.08 * stake * raising.max(0.0) + 0.05;
        let cost = for_not_raising + if call.is_zero() { 0.0 } else { for_junk };
        moves.push(Weighed { choice: Move::CheckOrCall, chance: plays - raises, cost });
        if let Ok(limits) = self.options.raise {
            let amount = tidy(self.view, chart.raise_to.min(limits.1), limits);
            let risked = self.in_big_blinds(amount.roughly());
            let cost = 0.15 * risked * raising.min(0.0).powi(2) + if call.is_zero() { 0.0 } else { for_junk };
            moves.push(Weighed { choice: Move::RaiseTo(amount), chance: raises, cost: cost + 0.02 });
        }
        moves
    }

    /// The moves of a short stack's chart.
    fn pushing(&self, chart: &Chart, worths: &[ByKind; 3], kind: usize) -> Vec<Solved> {
        let (plays, raises) = (chart.plays[kind], chart.raises[kind]);
        let moves = [
            (!self.options.call.is_zero()).then_some((Move::Fold, 1.0 - plays)),
            Some((Move::CheckOrCall, plays - raises)),
            (chart.shares.raises > 0.0).then_some((Move::RaiseTo(chart.raise_to), raises)),
        ];
        let solved = |(made, worths): (Option<(Move, f32)>, &ByKind)| {
            made.map(|(choice, chance)| Solved { choice, chance: chance.max(0.0), worth: worths[kind] })
        };
        moves.into_iter().zip(worths).filter_map(solved).collect()
    }

    fn solved(&self, solved: &[Solved]) -> Vec<Weighed> {
        let made = solved.iter().filter(|it| it.chance >= IN_THE_MIX);
        let best = made.fold(f32::MIN, |best, it| best.max(it.worth));
        let weigh = |it: &Solved| Weighed {
            choice: self.legal(it.choice),
            chance: it.chance,
            cost: self.in_big_blinds(best - it.worth).max(0.0),
        };
        solved.iter().map(weigh).collect()
    }

    /// The solver's all-in is the shorter stack's, which may be less than the least raise.
    fn legal(&self, choice: Move) -> Move {
        match (choice, self.options.raise) {
            (Move::RaiseTo(amount), Ok((least, most))) => Move::RaiseTo(amount.clamp(least, most)),
            (Move::RaiseTo(_), Err(_)) => Move::CheckOrCall,
            _ => choice,
        }
    }
}

/// Makes the chances add up. The moves in the mix are all as good as each other.
fn settle(mut moves: Vec<Weighed>) -> Vec<Weighed> {
    let total: f32 = moves.iter().map(|it| it.chance).sum();
    for it in &mut moves {
        it.chance /= total;
        it.cost *= f32::from(it.chance < IN_THE_MIX);
    }
    moves
}
