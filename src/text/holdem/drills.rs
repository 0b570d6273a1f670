//! What a Hold'em drill says before it is answered.

use crate::engine::holdem::{Bet, Decision, View};
use crate::table::Theme;
use crate::table::holdem::drills::*;
use crate::text::Phrase;

pub(super) fn theme_name(theme: Theme) -> Phrase {
    match theme {
        OPENING => msg!(drills::opening),
        DEFENDING_THE_BLIND => msg!(drills::defending_the_blind),
        DRAWS => msg!(drills::draws),
        RIVER => msg!(drills::the_river),
        _ => msg!(drills::short_stacks),
    }
}

/// Each round's betting in a sentence. The folds before the flop are left out, since the table shows them.
pub(super) fn story(view: &View) -> Phrase {
    let round = |board: usize| {
        let made = view.decisions.iter().filter(|past| past.spot.board == board);
        let is_checked_round =
            board > 0 && board < view.board.len() && made.clone().all(|past| past.bet == Bet::Check);
        let told: Vec<Phrase> = made.filter(|past| board > 0 || past.bet != Bet::Fold).map(action).collect();
        let actions = match told.is_empty() {
            true if board < view.board.len() => return None,
            true if board == 0 && !view.decisions.is_empty() => msg!(drills::folded_to_you),
            true => msg!(drills::you_are_first),
            false if is_checked_round => msg!(drills::all_check),
            false => Phrase::joined(", ", told),
        };
        Some(msg!(drills::round, board, actions))
    };
    let (own, big_blind) = (view.at(view.seat).all_in_amount(), view.stakes.big_blind.0.max(1));
    let depth =
        (theme(view) == Some(SHORT_STACKS)).then(|| msg!(drills::depth, blinds = own.0.div_ceil(big_blind)));
    let rounds = [0, 3, 4, 5].into_iter().filter(|&board| board <= view.board.len()).map(round);
    Phrase::sentences([depth].into_iter().chain(rounds))
}

fn action(&Decision { seat: who, bet, .. }: &Decision) -> Phrase {
    match bet {
        Bet::Fold => msg!(drills::folds, who),
        Bet::Check => msg!(drills::checks, who),
        Bet::Call(_) => msg!(drills::calls, who),
        Bet::Open(amount) => msg!(drills::bets, who, amount),
        Bet::RaiseTo(amount) => msg!(drills::raises, who, amount),
    }
}
