//! Every player's range, the reader's own too, worked out by going through the hand's betting.
//!
//! Each decision is read by what would have made it: the chart before the flop, the solver in a two-player
//! pot, and otherwise the player's habits.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::Arc;

use super::chart::{Chart, Lookup};
use super::duel::Duel;
use super::history::{PublicHistory, Scene};
use super::range::Range;
use super::starting::orders;
use super::strength::grades;
use super::tendencies::Tendencies;
use crate::engine::holdem::{Bet, Decision, Size, Spot};
use crate::engine::{CardSet, Seat, yield_now};

/// The part of a range that is left to hands which should not have played that way: the reader's, a rival's.
const SURPRISE: [f32; 2] = [0.015, 0.05];
/// Past this many raises on a street, solving for each would take too long.
const MOST_SOLVED_RAISES: u32 = 4;
const READINGS_KEPT: usize = 24;

#[derive(Clone)]
pub struct Reading {
    /// Each seat's range.
    pub ranges: Vec<Range>,
    /// The chart for the decision at hand, if it has one.
    pub chart: Option<Chart>,
    /// The solution for the decision at hand, if it has one.
    pub duel: Option<Duel>,
}

thread_local! {
    /// The latest readings, so that a hand's next decision need not solve its earlier streets again. A reading
    /// is the same with or without them.
    static RECENT: RefCell<VecDeque<(PublicHistory, Tendencies, Arc<Reading>)>> = RefCell::default();
}

impl Reading {
    /// The reading for the history's hero, who is now in `spot`.
    pub async fn of(history: &PublicHistory, spot: &Spot, tendencies: &Tendencies) -> Arc<Reading> {
        let known = RECENT.with_borrow(|recent| {
            let earlier = recent.iter().filter(|(then, by, _)| then.leads_to(history) && by == tendencies);
            earlier
                .map(|(then, _, reading)| (then.decisions.len(), reading.clone()))
                .max_by_key(|known| known.0)
        });
        let (start, mut reading) = match known {
            Some((read, reading)) if read == history.decisions.len() => return reading,
            Some((read, reading)) => (read, Reading::clone(&reading)),
            None => {
                let seats =
                    history.players.iter().map(|player| player.0.index() + 1).max().unwrap_or_default();
                (0, Reading { ranges: vec![Range::all(); seats], chart: None, duel: None })
            }
        };
        for (read, made) in history.decisions.iter().enumerate().skip(start) {
            if made.bet != Bet::Fold {
                reading.prepare(history.after(read), made.seat, &made.spot, tendencies).await;
                reading.follow(history.after(read), made, tendencies).await;
            }
        }
        let scene = history.after(history.decisions.len());
        reading.prepare(scene, history.hero, spot, tendencies).await;
        if let Some(duel) = &mut reading.duel {
            duel.solve(scene, (history.hero, spot), None, &reading.ranges, tendencies).await;
        }
        let reading = Arc::new(reading);
        RECENT.with_borrow_mut(|recent| {
            recent.truncate(READINGS_KEPT - 1);
            recent.push_front((history.clone(), tendencies.clone(), reading.clone()));
        });
        reading
    }

    /// Finds the chart or the duel that this decision belongs to.
    async fn prepare(&mut self, scene: Scene<'_>, seat: Seat, spot: &Spot, tendencies: &Tendencies) {
        let board: CardSet = scene.history.board.iter().take(spot.board).copied().collect();
        if spot.board > 0 && scene.street(spot.board).iter().all(|past| past.bet == Bet::Fold) {
            self.ranges.iter_mut().for_each(|range| *range = range.without(board));
        }
        let is_sound = |seat| !tendencies.notes_on(seat).is_off_balance(spot.board);
        let is_charted = spot.raises == 0 || scene.rivals_of(scene.history.hero).all(is_sound);
        let lookup = Lookup { scene, seat, spot, ranges: &self.ranges, tendencies };
        self.chart = if spot.board == 0 && is_charted { lookup.chart() } else { None };

        let is_duel = tendencies.reads_ranges
            && spot.board > 0
            && spot.rivals == 1
            && spot.raises <= MOST_SOLVED_RAISES
            && scene.rivals_of(scene.history.hero).all(is_sound);
        self.duel = match self.duel.take().filter(|duel| duel.board == spot.board) {
            _ if !is_duel => None,
            None => Duel::start(scene, spot, &self.ranges).await,
            duel => duel,
        };
    }

    /// Narrows the range of the player who made this decision.
    async fn follow(&mut self, scene: Scene<'_>, made: &Decision, tendencies: &Tendencies) {
        let (notes, is_rival) = (tendencies.notes_on(made.seat), made.seat != scene.history.hero);
        let chances = match (&mut self.duel, &self.chart) {
            (Some(duel), _) => duel.follow(scene, made, &self.ranges, tendencies).await,
            (_, Some(chart)) if tendencies.reads_ranges && !(is_rival && notes.is_off_balance(0)) => {
                charted(chart, made)
            }
            _ => None,
        };
        let range = &mut self.ranges[made.seat.index()];
        match chances {
            Some(chances) => range.reweigh(&chances, SURPRISE[usize::from(is_rival)]),
            None => {
                let board = scene.history.board.iter().take(made.spot.board).copied().collect();
                let notes = if is_rival { notes } else { Default::default() };
                range.narrow(made, &grades(board), &notes, tendencies.reads_ranges);
                yield_now().await;
            }
        }
    }
}

/// How often the chart makes this decision with each hand, unless it is one that the chart does not make.
fn charted(chart: &Chart, made: &Decision) -> Option<Vec<f32>> {
    let is_charted = match made.raised_to() {
        Some(amount) => made.size() != Some(Size::Oversize) || amount <= chart.raise_to,
        None => made.spot.call.is_zero() || chart.shares.plays > chart.shares.raises + 0.02,
    };
    let chance = |&kind: &usize| match made.raised_to() {
        Some(_) => chart.raises[kind],
        None => chart.plays[kind] - chart.raises[kind],
    };
    is_charted.then(|| orders().kinds.iter().map(chance).collect())
}
