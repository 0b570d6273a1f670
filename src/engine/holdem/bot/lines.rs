//! Choosing among the lookahead's lines.

use super::history::PublicHistory;
use super::lookahead::{Line, Lookahead};
use super::strength::starting_rank;
use super::tendencies::Tendencies;
use crate::engine::holdem::{Move, Options, View};
use crate::engine::{Chips, FastRng};

/// The part of the pot that betting into the last street's raiser gives up, since they would often have bet.
const COST_OF_LEADING: f32 = 0.4;

/// The bets to weigh, a check or call first.
pub fn amounts(view: &View, options: Options, sizes: &[usize]) -> Vec<Chips> {
    let mut amounts = vec![view.at(view.seat).bet + options.call];
    let Ok((least, most)) = options.raise else { return amounts };
    // Before the flop, and over a bet, a small raise only gives a good price.
    let worth_trying =
        |&&percent: &&usize| percent > 50 || (options.to_match.is_zero() && !view.board.is_empty());
    let sizes =
        sizes.iter().filter(worth_trying).filter_map(|&percent| options.raise_by_pot(view.pot, percent));
    let all_in = options.raise_by_pot(view.pot, 250).filter(|&amount| amount == most);
    for amount in sizes.chain(all_in).map(|amount| tidy(view, amount, (least, most))) {
        if amounts.last() != Some(&amount) {
            amounts.push(amount);
        }
    }
    amounts
}

/// The nearest raise that a person would make: a round amount, or all-in if it would leave crumbs.
pub fn tidy(view: &View, amount: Chips, (least, most): (Chips, Chips)) -> Chips {
    let unit = view.stakes.small_blind.0.max(1);
    if amount * 5 > most * 3 { most } else { Chips(amount.0 / unit * unit).max(least) }
}

/// Each move, with what this player thinks it worth in chips. The raises are in the order of the lines.
pub fn score(
    view: &View,
    options: Options,
    lookahead: &Lookahead,
    tendencies: &Tendencies,
    rng: &mut FastRng,
) -> Vec<(Move, f32)> {
    let (passive, own) = (&lookahead.lines[0], view.at(view.seat));
    let pot = view.spot.map_or(0.0, |spot| (spot.pot + spot.call).roughly());
    // Style is for small pots. Nobody calls off a stack on it.
    let whim = 1.0 - (2.5 * options.call.roughly() / own.purse.chips.roughly().max(1.0)).min(0.85);
    let mut calling = lookahead.worth(passive);
    let mut scores = Vec::new();
    if !options.call.is_zero() {
        let hopeful = calling + whim * tendencies.hope * pot * (4.0 * passive.equity()).min(1.0);
        // Hope decides only between folding and calling.
        let folding = if passive.can_lose { calling - hopeful } else { (calling - pot / 4.0).min(0.0) };
        let shift = calling.max(0.0) - calling.max(folding);
        scores.push((Move::Fold, folding + shift));
        calling += shift;
    }
    scores.push((Move::CheckOrCall, calling));

    let history = PublicHistory::of(view);
    let leads = history.after(history.decisions.len()).would_lead(view.seat, view.board.len());
    let leading =
        if leads { COST_OF_LEADING * pot * [0.3, 0.6, 1.0][(5 - view.board.len()).min(2)] } else { 0.0 };
    // A bluff must clear a bar that moves by chance, so the better it looks the more often it is made.
    let bluff_bar = 0.45 * rng.fraction();
    let best_passive = scores.iter().fold(calling, |best, score| best.max(score.1));
    for line in &lookahead.lines[1..] {
        let (cost, when_called) = (line.to.saturating_sub(own.bet).roughly(), line.equity());
        let lean = if line.is_ahead() {
            tendencies.aggression
        } else {
            whim * tendencies.bluffing - bluff_bar * (1.0 - when_called)
        };
        // The model is least sure of large bets. Some chance in the size keeps it from being a tell.
        let doubt = cost * (1.0 - when_called) * if line.is_ahead() { 0.25 } else { 0.15 };
        let worth = lookahead.worth(line)
            + pot
                * (lean * (1.05 - when_called).min(0.5) * 2.0
                    + 0.06 * (rng.fraction() - 0.5) * (1.0 - when_called))
            - doubt
            - leading;
        let is_sane =
            line.is_ahead() || is_sane_bluff(view, line, cost / pot, cost / own.purse.chips.roughly());
        scores.push((
            Move::RaiseTo(line.to),
            if is_sane { worth } else { worth.min(best_passive - cost / 10.0) },
        ));
    }
    scores
}

/// Whether a bluff makes sense. It needs someone who might fold, and a better hand the more it risks.
fn is_sane_bluff(view: &View, line: &Line, of_the_pot: f32, of_the_stack: f32) -> bool {
    let has_backing = match (view.spot, view.at(view.seat).holding.cards()) {
        (Some(spot), Some(hole)) if spot.board == 0 => {
            let range = if spot.raises > 1 || of_the_stack > 0.3 { 0.12 } else { 0.3 };
            starting_rank(hole) < if spot.dealt_in == 2 { 1.6 * range } else { range }
        }
        _ => line.equity() > 0.3 || (of_the_pot < 1.3 && of_the_stack < 0.4),
    };
    has_backing && line.folds() > 0.15
}
