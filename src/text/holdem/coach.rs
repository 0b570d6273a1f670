//! The coach's advice on Hold'em.

use super::holdings::range_lean;
use super::reasons::{AgainstABet, Bluff, Check, PreFlop};
use super::table::{big_bet, is_unopened};
use crate::engine::holdem::bot::{Advice, HandClass, Makeup, Reason};
use crate::engine::holdem::{BOARD_SIZE, Move, View};
use crate::text::Phrase;
use crate::text::cards::row;
use crate::text::figures::{percent, tenths};

pub fn hint(view: &View, advice: &Advice) -> Phrase {
    let action = match advice.choice {
        Move::RaiseTo(amount) if amount == view.at(view.seat).all_in_amount() => {
            msg!(holdem::advise_all_in, amount)
        }
        Move::RaiseTo(amount) if is_unopened(view) => msg!(holdem::advise_bet_so_much, amount),
        Move::RaiseTo(amount) => msg!(holdem::advise_raise_to, amount),
        other => verb(view, other),
    };
    let lead = match advice.alternative().map(|other| (verb(view, other), advice.chance_of(other))) {
        None => action,
        Some((other, 0.2..0.4)) => msg!(holdem::advise_mostly, action, other),
        Some((other, _)) => msg!(holdem::advise_either, action, other),
    };
    let reason = match advice.holdings {
        None => before_the_flop(view, advice),
        Some((own, theirs)) => after_the_flop(view, advice, own, theirs),
    };
    msg!(holdem::hint, lead, reason)
}

/// The coach's word on a move that it would not have made.
pub fn second_opinion(view: &View, advice: &Advice, made: Move) -> Phrase {
    let did = match made {
        Move::RaiseTo(amount) => msg!(holdem::you_raised, amount),
        Move::Fold => msg!(holdem::you_folded),
        _ if view.may_check() => msg!(holdem::you_checked),
        _ => msg!(holdem::you_called),
    };
    let did = match advice.cost_of(made).map(|cost| ((cost * 10.0 + 0.5) as u64).max(1)) {
        // Tenths are given only below three, where they matter.
        Some(cost @ ..30) => msg!(holdem::which_costs, did, cost = tenths(cost), is_one = cost == 10),
        Some(cost) => msg!(holdem::which_costs, did, cost = (cost + 5) / 10, is_one = false),
        None => did,
    };
    msg!(review::second_opinion, did, hint = hint(view, advice))
}

/// A move, as a row of the table of moves names it.
pub fn move_name(view: &View, choice: Move) -> Phrase {
    match choice {
        Move::CheckOrCall if view.may_check() => msg!(holdem::check),
        Move::CheckOrCall | Move::RaiseTo(_) => big_bet(view, choice),
        _ => msg!(club::fold),
    }
}

/// The cards and the pot at a decision, in one line.
pub fn situation(view: &View) -> Phrase {
    let hole = row(view.at(view.seat).holding.cards().into_iter().flatten());
    let cards = match view.board[..] {
        [] => hole,
        _ => msg!(holdem::on_the_board, hole, board = row(view.board.iter().copied())),
    };
    Phrase::joined(" · ", [cards, msg!(holdem::pot_size, pot = view.pot)])
}

/// The readout of the odds. There are no `outs` before the flop or on the river.
pub fn odds(advice: &Advice, outs: Option<usize>) -> Phrase {
    let equity = Some(msg!(holdem::equity, share = percent(advice.equity)));
    let price = (advice.price > 0.0).then(|| msg!(holdem::pot_odds, share = percent(advice.price)));
    Phrase::joined(" · ", [equity, price, outs.map(|outs| msg!(holdem::outs, outs))])
}

fn verb(view: &View, choice: Move) -> Phrase {
    match choice {
        Move::RaiseTo(_) if is_unopened(view) => msg!(holdem::advise_bet),
        Move::RaiseTo(_) => msg!(holdem::advise_raise),
        Move::Fold => msg!(holdem::advise_fold),
        _ if view.may_check() => msg!(holdem::advise_check),
        _ => msg!(holdem::advise_call),
    }
}

fn position(advice: &Advice) -> Phrase {
    if advice.has_position { msg!(holdem::in_position) } else { msg!(holdem::out_of_position) }
}

fn before_the_flop(view: &View, advice: &Advice) -> Phrase {
    let (hand, players) = (advice.hole, view.spot.map_or(0, |spot| spot.unheard));
    let (need, have) = (percent(advice.price), percent(advice.equity));
    match PreFlop::of(view, advice) {
        PreFlop::FallsShort => msg!(holdem::why_falls_short, hand, players),
        PreFlop::JustMakesIt => msg!(holdem::why_just_makes_it, hand, players),
        PreFlop::Steals => msg!(holdem::why_steals, hand, players),
        PreFlop::WellWithin => msg!(holdem::why_well_within, hand, players),
        PreFlop::FreeFlop => msg!(holdem::why_free_flop, hand),
        PreFlop::CheapFlop => msg!(holdem::why_cheap_flop, hand),
        PreFlop::AgainstARaise { by, range, is_reraise, is_bluff } => {
            let range = percent(range);
            let theirs = match view.at(by).purse.chips.is_zero() {
                true => msg!(holdem::they_shove, who = by, range),
                false => msg!(holdem::they_raise, who = by, is_reraise, range),
            };
            match advice.choice {
                Move::Fold => msg!(holdem::why_too_weak, theirs, hand),
                Move::RaiseTo(_) if is_bluff => msg!(holdem::why_good_bluff, theirs, hand),
                Move::RaiseTo(_) => msg!(holdem::why_strong_enough, theirs, hand),
                _ => msg!(holdem::why_worth_a_call, theirs, hand),
            }
        }
        PreFlop::Value { when_called } => {
            msg!(holdem::why_early_value, hand, when_called = percent(when_called))
        }
        PreFlop::Bluff { folds, when_called } => {
            msg!(holdem::why_early_bluff, folds = percent(folds), hand, when_called = percent(when_called))
        }
        PreFlop::Odds => msg!(holdem::why_early_odds, hand, have, need),
        PreFlop::SeldomShowsDown => msg!(holdem::why_seldom_shows_down, position = position(advice), hand),
        PreFlop::MayBeDrivenOut => msg!(holdem::why_may_be_driven_out, hand, have),
        PreFlop::ImpliedOdds => msg!(holdem::why_early_implied_odds, hand, have),
    }
}

fn after_the_flop(view: &View, advice: &Advice, hand: HandClass, theirs: Makeup) -> Phrase {
    let (have, is_river) = (percent(advice.equity), view.board.len() == BOARD_SIZE);
    match advice.reason {
        Reason::Value { when_called } if when_called > 0.995 => msg!(holdem::why_unbeatable, hand),
        Reason::Value { when_called } if when_called < 0.5 => {
            msg!(holdem::why_value_in_a_crowd, hand, when_called = percent(when_called))
        }
        Reason::Value { when_called } => msg!(holdem::why_value, hand, when_called = percent(when_called)),
        Reason::Bluff { folds, when_called } => {
            let (folds, when_called) = (percent(folds), percent(when_called));
            match Bluff::of(advice, hand, is_river) {
                Bluff::Draw => msg!(holdem::why_semi_bluff, hand, folds, when_called),
                Bluff::Protection => msg!(holdem::why_protection, hand, folds),
                Bluff::ThinValue => msg!(holdem::why_thin_value, hand, when_called),
                Bluff::Pure => msg!(holdem::why_bluff, hand, have, folds),
            }
        }
        Reason::ToTheRaiser => msg!(holdem::why_to_the_raiser, who = advice.rival.0, hand, have),
        _ if view.may_check() => check(advice, hand, is_river),
        _ => facing_a_bet(view, advice, hand, theirs),
    }
}

fn check(advice: &Advice, hand: HandClass, is_river: bool) -> Phrase {
    let (have, position) = (percent(advice.equity), position(advice));
    match Check::of(advice, hand, is_river) {
        Check::Trap => msg!(holdem::why_trap, hand, have),
        Check::SlowPlay => msg!(holdem::why_slow_play, hand, have),
        Check::FreeCard => msg!(holdem::why_free_card, hand),
        Check::CheapCard => msg!(holdem::why_cheap_card, hand),
        Check::NoValue => msg!(holdem::why_no_value, position, hand, have),
        Check::TooGoodToBluff => msg!(holdem::why_too_good_to_bluff, hand, have),
        Check::PotControl => msg!(holdem::why_pot_control, position, hand, have),
        Check::GiveUp => msg!(holdem::why_give_up, hand, have),
    }
}

fn facing_a_bet(view: &View, advice: &Advice, hand: HandClass, theirs: Makeup) -> Phrase {
    let (need, have) = (percent(advice.price), percent(advice.equity));
    let theirs = range_lean(theirs, hand.made, advice.choice != Move::Fold, &view.board);
    match AgainstABet::of(view, advice, hand) {
        AgainstABet::Hopeless => msg!(holdem::why_hopeless, hand, theirs),
        AgainstABet::KeepsThemIn => msg!(holdem::why_keeps_them_in, hand, have),
        AgainstABet::Odds => msg!(holdem::why_odds, hand, have, need, theirs),
        AgainstABet::BreaksEven => msg!(holdem::why_breaks_even, hand, theirs),
        AgainstABet::CannotStandMore => msg!(holdem::why_cannot_stand_more, hand, theirs),
        AgainstABet::MayBeDrivenOut => msg!(holdem::why_may_be_driven_out, hand, have),
        AgainstABet::BeatenTooOften => msg!(holdem::why_beaten_too_often, hand, theirs),
        AgainstABet::ImpliedOdds => msg!(holdem::why_implied_odds, hand, have),
        AgainstABet::Float => msg!(holdem::why_float, position = position(advice), hand, have),
    }
}
