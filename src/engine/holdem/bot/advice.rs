//! Choosing among the lines, and the figures that explain the choice.

use super::lookahead::{Line, Lookahead};
use super::opening::by_the_chart;
use super::strength::starting_rank;
use super::tendencies::Tendencies;
use crate::engine::holdem::{Choice, Move, Notes, Options, View};
use crate::engine::{Chips, FastRng, Opponent};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// The hand is in the best `rank` of all hands, and this seat opens the best `range`.
    Chart { rank: f32, range: f32 },
    /// Equity and the pot odds decide the move.
    Odds,
    /// The hand has this equity against those who would play on.
    Value { when_called: f32 },
    /// The hand is behind those who would play on, but everyone folds this often.
    Bluff { folds: f32, when_called: f32 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub choice: Move,
    pub reason: Reason,
    /// The part of the pot that this hand would win at a showdown, against the opponents' ranges.
    pub equity: f32,
    /// The equity that a call needs.
    pub price: f32,
}

impl Advice {
    /// Whether this move is the advised one, or a bet within half or double its size.
    pub fn approves(&self, made: Move) -> bool {
        match (made, self.choice) {
            (Move::RaiseTo(made), Move::RaiseTo(advised)) => made <= advised * 2 && advised <= made * 2,
            _ => made == self.choice,
        }
    }
}

/// The move to make and why, given the `notes` on each seat. It is `None` when the seat is not asked to bet.
pub async fn advise(view: &View, who: Opponent, notes: &[Notes], rng: &mut FastRng) -> Option<Advice> {
    let Choice::Bet(options) = view.choice? else { return None };
    let (tendencies, spot) = (Tendencies::of(who, notes), view.spot?);
    let charted = by_the_chart(view, options, &tendencies, rng);
    let amounts = amounts(view, options, tendencies.bet_sizes(rng));
    let lookahead = Lookahead::run(view, &amounts, &tendencies, rng).await?;
    let (choice, reason) = charted.unwrap_or_else(|| best_line(view, options, &lookahead, &tendencies, rng));
    Some(Advice { choice, reason, equity: lookahead.lines[0].equity(), price: spot.price() })
}

/// The bets to weigh, a check or call first.
fn amounts(view: &View, options: Options, sizes: &[usize]) -> Vec<Chips> {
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
pub(super) fn tidy(view: &View, amount: Chips, (least, most): (Chips, Chips)) -> Chips {
    let unit = view.stakes.small_blind.0.max(1);
    if amount * 5 > most * 3 { most } else { Chips(amount.0 / unit * unit).max(least) }
}

fn best_line(
    view: &View,
    options: Options,
    lookahead: &Lookahead,
    tendencies: &Tendencies,
    rng: &mut FastRng,
) -> (Move, Reason) {
    let (passive, own) = (&lookahead.lines[0], view.at(view.seat));
    let pot = view.spot.map_or(0.0, |spot| (spot.pot + spot.call).roughly());
    // Style is for small pots. Nobody calls off a stack on it.
    let whim = 1.0 - (2.5 * options.call.roughly() / own.purse.chips.roughly().max(1.0)).min(0.85);
    let calling = lookahead.worth(passive);
    let hopeful = calling + whim * tendencies.hope * pot * (4.0 * passive.equity()).min(1.0);
    let folds = !options.call.is_zero() && hopeful < 0.0 && passive.can_lose;
    let mut best = (if folds { Move::Fold } else { Move::CheckOrCall }, Reason::Odds);
    let mut best_worth = if options.call.is_zero() { calling } else { calling.max(0.0) };

    // A bluff must clear a bar that moves by chance, so the better it looks the more often it is made.
    let bluff_bar = 0.45 * rng.fraction();
    for line in &lookahead.lines[1..] {
        let (cost, when_called) = ((line.to - own.bet).roughly(), line.equity());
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
            - doubt;
        if worth > best_worth
            && (line.is_ahead() || is_sane_bluff(view, line, cost / pot, cost / own.purse.chips.roughly()))
        {
            let reason = if line.is_ahead() {
                Reason::Value { when_called }
            } else {
                Reason::Bluff { folds: line.folds(), when_called }
            };
            (best, best_worth) = ((Move::RaiseTo(line.to), reason), worth);
        }
    }
    best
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
