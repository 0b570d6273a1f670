//! Every player's range, the reader's own too, worked out by going through the hand's betting.
//!
//! Each decision is read by what would have made it: the chart before the flop, the solver in a two-player
//! pot, and otherwise the player's habits.

use std::sync::Arc;

use super::chart::{Chart, Lookup};
use super::duel::Duel;
use super::exploit::is_read_by_habits;
use super::history::{PublicHistory, Scene};
use super::range::Range;
use super::starting::orders;
use super::strength::grades;
use super::tendencies::Tendencies;
use super::{recent, short_stack};
use crate::engine::holdem::{Bet, Decision, Size, Spot};
use crate::engine::{CardSet, Seat, yield_now};

/// The part of a range that is left to hands which should not have played that way. It only keeps the range
/// from being empty, where the strategy is the reader's own or a solved one.
const LEAST_SURPRISE: f32 = 0.001;
/// That part, for a rival who is read by the chart's formulas.
const SURPRISE: f32 = 0.05;
/// Past this many raises on a street, solving for each would take too long.
const MOST_SOLVED_RAISES: u32 = 4;

#[derive(Clone)]
pub struct Reading {
    /// Each seat's range.
    pub ranges: Vec<Range>,
    /// The chart for the decision at hand, if it has one.
    pub chart: Option<Chart>,
    /// The solution for the decision at hand, if it has one.
    pub duel: Option<Duel>,
}

impl Reading {
    /// The reading for the history's hero, who is now in `spot`.
    pub async fn of(history: &PublicHistory, spot: &Spot, tendencies: &Tendencies) -> Arc<Reading> {
        let (start, mut reading) = match recent::latest_in(history, tendencies) {
            Some((read, reading)) if read == history.decisions.len() => return reading,
            Some((read, reading)) => (read, Reading::clone(&reading)),
            None => {
                let seats = history.players.iter().map(|player| player.seat.index() + 1).max();
                (0, Reading { ranges: vec![Range::all(); seats.unwrap_or(0)], chart: None, duel: None })
            }
        };
        for (read, made) in history.decisions.iter().enumerate().skip(start) {
            if made.bet != Bet::Fold {
                let street = reading.duel.as_ref().map(|duel| duel.board);
                reading.prepare(history.after(read), (made.seat, &made.spot), Some(made), tendencies).await;
                if reading.duel.as_ref().is_some_and(|duel| Some(duel.board) != street) {
                    recent::keep(history.up_to(read), tendencies, reading.clone().into());
                }
                reading.follow(history.after(read), made, tendencies).await;
            }
        }
        reading.prepare(history.after(history.decisions.len()), (history.hero, spot), None, tendencies).await;
        let reading = Arc::new(reading);
        recent::keep(history.clone(), tendencies, reading.clone());
        reading
    }

    /// Finds the chart or the duel that this decision belongs to.
    async fn prepare(
        &mut self,
        scene: Scene<'_>,
        (seat, spot): (Seat, &Spot),
        made: Option<&Decision>,
        tendencies: &Tendencies,
    ) {
        let board: CardSet = scene.history.board.iter().take(spot.board).copied().collect();
        if spot.board > 0 && scene.street(spot.board).iter().all(|past| past.bet == Bet::Fold) {
            self.ranges.iter_mut().for_each(|range| *range = range.without(board));
        }
        let is_sound = |seat| !tendencies.notes_on(seat).is_off_balance(spot.board);
        let are_sound = scene.rivals_of(scene.history.hero).all(is_sound);
        self.chart = None;
        if spot.board == 0 && (spot.raises == 0 || are_sound) {
            let lookup = Lookup { scene, seat, spot, ranges: &self.ranges, tendencies };
            let solved = if tendencies.reads_ranges { short_stack::chart(&lookup, made).await } else { None };
            self.chart = solved.or_else(|| lookup.chart());
        }

        let is_duel = tendencies.reads_ranges
            && spot.board > 0
            && spot.rivals == 1
            && spot.raises <= MOST_SOLVED_RAISES
            && are_sound
            && !made.is_some_and(|made| {
                seat != scene.history.hero && is_read_by_habits(made, &tendencies.notes_on(seat))
            });
        self.duel = match self.duel.take().filter(|duel| duel.board == spot.board && duel.has_a_choice()) {
            _ if !is_duel => None,
            None => Duel::start(scene, (seat, spot), &mut self.ranges, tendencies).await,
            duel => duel,
        };
    }

    /// Narrows the range of the player who made this decision.
    async fn follow(&mut self, scene: Scene<'_>, made: &Decision, tendencies: &Tendencies) {
        let (notes, is_rival) = (tendencies.notes_on(made.seat), made.seat != scene.history.hero);
        let (chances, surprise) = match (&mut self.duel, &self.chart) {
            (Some(duel), _) => (duel.follow(scene, made, &mut self.ranges, tendencies).await, LEAST_SURPRISE),
            (_, Some(chart)) if tendencies.reads_ranges && !(is_rival && notes.is_off_balance(0)) => (
                charted(chart, made),
                if is_rival && chart.worths.is_none() { SURPRISE } else { LEAST_SURPRISE },
            ),
            _ => (None, 0.0),
        };
        let range = &mut self.ranges[made.seat.index()];
        match chances {
            Some(chances) => range.reweigh(&chances, surprise),
            None => {
                let board = scene.history.board.iter().take(made.spot.board).copied().collect();
                let notes = if is_rival { notes } else { Default::default() };
                range.narrow(made, &grades(board), &notes, tendencies.reads_ranges);
                self.duel = None;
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
