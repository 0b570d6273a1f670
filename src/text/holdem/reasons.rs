//! Which reason the coach gives for its advice.

use crate::engine::Seat;
use crate::engine::holdem::bot::{Advice, HandClass, Made, Makeup, Reason};
use crate::engine::holdem::{BOARD_SIZE, Move, View};
use crate::text::figures::percentage;

/// A lead in equity of more than this makes a spot look plain.
const PLAIN: f32 = 0.05;

/// Whether "wins this much and needs that much" accounts for the mix of moves, and for what a call is charged.
fn odds_tell_all(view: &View, advice: &Advice) -> bool {
    let lead = advice.equity - advice.price;
    if advice.choice != Move::Fold {
        return lead < PLAIN || advice.alternative() != Some(Move::Fold);
    }
    let pot =
        view.spot.map_or(0.0, |spot| (spot.pot + spot.call).roughly() / spot.big_blind.roughly().max(1.0));
    advice.cost_of(Move::CheckOrCall).is_none_or(|cost| cost <= (PLAIN - lead) * pot)
        && (lead > -PLAIN || advice.alternative() != Some(Move::CheckOrCall))
}

/// A `range` is a part of all hands.
pub enum PreFlop {
    FallsShort,
    JustMakesIt,
    Steals,
    WellWithin,
    FreeFlop,
    CheapFlop,
    AgainstARaise { by: Seat, range: f32, is_reraise: bool, is_bluff: bool },
    Value { when_called: f32 },
    Bluff { folds: f32, when_called: f32 },
    Odds,
    SeldomShowsDown,
    MayBeDrivenOut,
    ImpliedOdds,
}

impl PreFlop {
    pub fn of(view: &View, advice: &Advice) -> PreFlop {
        let has_the_odds = advice.equity >= advice.price;
        match (advice.reason, advice.choice) {
            (Reason::Opening { .. }, Move::Fold) => PreFlop::FallsShort,
            // A solved range need not be the best hands, since middling ones may rather see a flop.
            (Reason::Opening { rank, range }, Move::RaiseTo(_)) if rank > range + 0.05 => PreFlop::Steals,
            (Reason::Opening { rank, range }, Move::RaiseTo(_)) if rank > 0.8 * range => PreFlop::JustMakesIt,
            (Reason::Opening { .. }, Move::RaiseTo(_)) => PreFlop::WellWithin,
            (Reason::Raised { by, range, is_bluff }, _) => PreFlop::AgainstARaise {
                by,
                range,
                is_bluff,
                is_reraise: view.spot.is_some_and(|spot| spot.raises > 1),
            },
            (Reason::Value { when_called }, _) => PreFlop::Value { when_called },
            (Reason::Bluff { folds, when_called }, _) => PreFlop::Bluff { folds, when_called },
            _ if view.may_check() => PreFlop::FreeFlop,
            (Reason::Opening { .. }, _) => PreFlop::CheapFlop,
            (_, Move::Fold) if has_the_odds || !odds_tell_all(view, advice) => PreFlop::SeldomShowsDown,
            (_, Move::Fold) => PreFlop::Odds,
            _ if has_the_odds && !odds_tell_all(view, advice) => PreFlop::MayBeDrivenOut,
            _ if has_the_odds => PreFlop::Odds,
            _ => PreFlop::ImpliedOdds,
        }
    }
}

/// Why a hand that is behind those who would call is bet.
pub enum Bluff {
    Draw,
    Protection,
    ThinValue,
    Pure,
}

impl Bluff {
    pub fn of(advice: &Advice, own: HandClass, is_river: bool) -> Bluff {
        match advice.equity > 0.45 {
            _ if own.is_drawing() => Bluff::Draw,
            true if is_river => Bluff::ThinValue,
            true => Bluff::Protection,
            false => Bluff::Pure,
        }
    }
}

pub enum Check {
    Trap,
    SlowPlay,
    FreeCard,
    CheapCard,
    NoValue,
    TooGoodToBluff,
    PotControl,
    GiveUp,
}

impl Check {
    pub fn of(advice: &Advice, own: HandClass, is_river: bool) -> Check {
        match advice.equity {
            0.8.. if !advice.has_position => Check::Trap,
            0.8.. if !is_river => Check::SlowPlay,
            _ if own.is_drawing() && advice.has_position => Check::FreeCard,
            _ if own.is_drawing() => Check::CheapCard,
            0.4.. => Check::NoValue,
            0.2.. if is_river => Check::TooGoodToBluff,
            0.2.. => Check::PotControl,
            _ => Check::GiveUp,
        }
    }
}

/// Why a bet is called, or folded to.
pub enum AgainstABet {
    Hopeless,
    KeepsThemIn,
    Odds,
    BreaksEven,
    CannotStandMore,
    MayBeDrivenOut,
    BeatenTooOften,
    ImpliedOdds,
    Float,
}

impl AgainstABet {
    pub fn of(view: &View, advice: &Advice, own: HandClass) -> AgainstABet {
        // Two figures that are written the same must not be said to differ.
        let is_even = percentage(advice.price) == percentage(advice.equity);
        let can_raise = view.options().is_some_and(|options| options.raise.is_ok());
        let is_last_bet = view.board.len() == BOARD_SIZE || !can_raise;
        match (advice.choice == Move::Fold, advice.equity >= advice.price || is_even) {
            (true, false) if advice.equity < 0.005 => AgainstABet::Hopeless,
            (false, true) if own.made >= Made::TwoPair && advice.equity > 0.6 && can_raise => {
                AgainstABet::KeepsThemIn
            }
            (true, false) | (false, true) if odds_tell_all(view, advice) => AgainstABet::Odds,
            (true, _) if advice.approves(Move::CheckOrCall) => AgainstABet::BreaksEven,
            (true, _) if is_last_bet => AgainstABet::BeatenTooOften,
            (true, _) => AgainstABet::CannotStandMore,
            _ if is_last_bet => AgainstABet::BreaksEven,
            (false, true) => AgainstABet::MayBeDrivenOut,
            (false, false) if own.is_drawing() => AgainstABet::ImpliedOdds,
            (false, false) => AgainstABet::Float,
        }
    }
}

/// A part of an opponent's range: no pair, or at least this much.
pub enum Lean {
    Weak,
    TwoPair,
    TopPair,
    Pair,
    /// More than a board whose five cards make a hand.
    OverTheBoard,
}

impl Lean {
    /// The weak part, for one who `hopes` to catch that, or else the part that one's `own` hand fears, with its size.
    pub fn of(
        Makeup { big, top_pairs, pairs, draws, nothing }: Makeup,
        own: Made,
        hopes: bool,
    ) -> (Lean, f32) {
        match draws + nothing {
            weak if hopes && weak > 0.1 => (Lean::Weak, weak),
            _ if own >= Made::TopPair => (Lean::TwoPair, big),
            _ if big + top_pairs >= 0.3 => (Lean::TopPair, big + top_pairs),
            _ => (Lean::Pair, big + top_pairs + pairs),
        }
    }
}
