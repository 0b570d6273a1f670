//! Which Hold'em decisions make drills.

use crate::engine::holdem::bot::{HandClass, Kind, Reason};
use crate::engine::holdem::{BOARD_SIZE, Config, Holdem, Move, Position, View};
use crate::engine::{Chips, Rank, Stream};
use crate::table::{CLEAR_MISTAKE, Judgement, Theme};

pub const OPENING: Theme = Theme(0);
pub const DEFENDING_THE_BLIND: Theme = Theme(1);
pub const DRAWS: Theme = Theme(2);
pub const RIVER: Theme = Theme(3);
pub const SHORT_STACKS: Theme = Theme(4);

pub(super) const THEMES: &[Theme] = &[OPENING, DEFENDING_THE_BLIND, DRAWS, RIVER, SHORT_STACKS];

/// A stack of this many big blinds or fewer is short.
const SHORT: usize = 20;
/// Nobody is tempted by a move that gives up over this part of the pot.
const TEMPTING: f32 = 0.3;

pub fn theme(view: &View) -> Option<Theme> {
    let (spot, own) = (view.spot?, view.at(view.seat));
    let is_a_blind = matches!(view.position_of(view.seat), Position::BigBlind | Position::SmallBlind);
    match spot.board {
        0 if own.all_in_amount() <= spot.big_blind * SHORT => Some(SHORT_STACKS),
        0 if spot.raises == 0 => (!view.may_check()).then_some(OPENING),
        0 => (is_a_blind && spot.raises == 1 && !spot.invested).then_some(DEFENDING_THE_BLIND),
        BOARD_SIZE => Some(RIVER),
        _ => HandClass::of(own.holding.cards()?, view.board.iter().copied().collect())
            .is_drawing()
            .then_some(DRAWS),
    }
}

pub(super) fn table(theme: Theme, chance: &mut Stream) -> Config {
    let usual = Config::default();
    match theme {
        SHORT_STACKS => Config { starting_stack: usual.stakes.big_blind * (7 + chance.below(9)), ..usual },
        _ => usual,
    }
}

/// After the flop, only a pot of two players is solved.
pub(super) fn is_roughly_judged(view: &View) -> bool {
    view.spot.is_some_and(|spot| spot.board > 0 && spot.rivals > 1)
}

pub(super) fn makes_a_drill(view: &View, judgement: &Judgement<Holdem>) -> bool {
    let advice = &judgement.advice;
    let is_worth_asking = match advice.reason {
        Reason::Opening { rank, range } => (0.03..2.5 * range).contains(&rank),
        _ => !is_roughly_judged(view),
    };
    let Kind { high, low, is_suited } = advice.hole;
    let looks_playable = is_suited || high == low || high >= Rank::KING || low > Rank::SIX;
    let is_plain_fold = view.board.is_empty() && advice.choice == Move::Fold && !looks_playable;
    let kinds = [Move::Fold, Move::CheckOrCall, Move::RaiseTo(Chips::ZERO)];
    let cheapest: Vec<_> = kinds.into_iter().filter_map(|kind| advice.cheapest(kind)).collect();
    let wrong = cheapest.iter().filter(|it| !advice.approves(it.choice));
    let least_wrong = wrong.map(|it| judgement.share_of(it.cost)).reduce(f32::min);
    is_worth_asking
        && !is_plain_fold
        && least_wrong.is_some_and(|share| (CLEAR_MISTAKE..TEMPTING).contains(&share))
}
