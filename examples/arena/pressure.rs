//! A plain value player, and the tricks that a good player would add to it to run a computer over.

use bayou_club::internal::holdem::{Bet, Move, Options, View};
use bayou_club::internal::{Card, FastRng};

use crate::partners::{equity_against_random_hands, starting_rank};

#[derive(Clone, Copy, PartialEq)]
pub enum Trick {
    RaisesEveryButton,
    /// This partner re-raises two hands in five from the big blind.
    ReraisesLight,
    /// Having raised before the flop, it always bets a third of the pot on it.
    BetsSmallOnTheFlop,
    BetsWhenCheckedTo,
    /// This partner calls a bet on the flop with next to nothing, to take the pot later.
    Floats,
    /// This partner raises a third of the flop bets that it would have folded to.
    RaisesFlops,
    /// Having bet one street, it bets the next whatever it holds.
    Barrels,
    /// Its river bets are half as big again as the pot, and it makes them with all its weak hands too.
    OverbetsRivers,
    BluffRaisesRivers,
}

use Trick::*;

pub const PLAIN: &[Trick] = &[];
pub const PRESSURE: &[Trick] =
    &[RaisesEveryButton, BetsSmallOnTheFlop, BetsWhenCheckedTo, Floats, OverbetsRivers, BluffRaisesRivers];
pub const STEALER: &[Trick] = &[RaisesEveryButton, ReraisesLight, BetsSmallOnTheFlop, BetsWhenCheckedTo];
pub const RAISER: &[Trick] = &[BetsSmallOnTheFlop, RaisesFlops, BetsWhenCheckedTo, BluffRaisesRivers];
pub const BARRELLER: &[Trick] = &[RaisesEveryButton, BetsSmallOnTheFlop, Barrels, OverbetsRivers];

pub fn choose(tricks: &[Trick], view: &View, rng: &mut FastRng) -> Move {
    let options = view.options().expect("it is this seat's turn");
    let hole = view.at(view.seat).holding.cards().expect("it has cards");
    let has = |trick| tricks.contains(&trick);
    let bet = |percent| options.raise_by_pot(view.pot, percent).map_or(Move::CheckOrCall, Move::RaiseTo);
    if view.board.is_empty() {
        return match before_the_flop(&has, options, hole) {
            Some(0) => Move::CheckOrCall,
            Some(percent) => bet(percent),
            None => Move::Fold,
        };
    }

    let strength = equity_against_random_hands(hole, &view.board, 1, 300, rng);
    let (is_flop, is_river) = (view.board.len() == 3, view.board.len() == 5);
    let raises = || view.decisions.iter().filter(|decision| decision.raised_to().is_some());
    if options.call.is_zero() {
        let has_the_lead = raises().next_back().is_some_and(|last| last.seat == view.seat);
        let is_checked_to = view.seats.iter().any(|at| at.last_bet == Some(Bet::Check));
        let has_value = strength > if is_river { 0.78 } else { 0.72 };
        return match () {
            () if is_flop && has_the_lead && has(BetsSmallOnTheFlop) => bet(33),
            () if is_river && has(OverbetsRivers) && !(0.5..0.94).contains(&strength) => bet(150),
            () if has_value => bet(65),
            () if is_river && strength > 0.5 => Move::CheckOrCall,
            () if (is_checked_to && has(BetsWhenCheckedTo)) || (has_the_lead && has(Barrels)) => bet(45),
            () => Move::CheckOrCall,
        };
    }

    // Each bet or raise by the opponent makes a hand worth less than it is against random ones.
    let theirs = raises().filter(|decision| decision.seat != view.seat && decision.spot.board > 0).count();
    let worth = strength.powf(1.0 + 1.3 * theirs as f32 + 1.5 * (options.raises - 1) as f32);
    let (price, may_bluff) = (view.spot.expect("it is to bet").price(), options.raises == 1);
    match () {
        () if worth > 0.82 => bet(75),
        () if worth > price + 0.05 => Move::CheckOrCall,
        () if is_river && may_bluff && has(BluffRaisesRivers) && rng.below(2) == 0 => bet(60),
        () if is_flop && may_bluff && has(RaisesFlops) && rng.below(3) == 0 => bet(75),
        () if is_flop && may_bluff && has(Floats) && strength > 0.2 && price < 0.32 => Move::CheckOrCall,
        () => Move::Fold,
    }
}

/// The percentage of the pot to raise by. It is 0 to check or call, and `None` to fold.
fn before_the_flop(has: &dyn Fn(Trick) -> bool, options: Options, hole: [Card; 2]) -> Option<usize> {
    let (raises, plays) = match options.raises {
        0 if options.call.is_zero() => (0.25, 1.0),
        0 if has(RaisesEveryButton) => (1.0, 1.0),
        0 => (0.65, 0.65),
        1 if has(ReraisesLight) => (0.4, 0.6),
        1 => (0.22, 0.6),
        2 => (0.04, 0.12),
        _ => (0.025, 0.06),
    };
    match starting_rank(hole) {
        rank if rank <= raises => Some(if options.raises == 0 { 75 } else { 100 }),
        rank => (rank <= plays).then_some(0),
    }
}
