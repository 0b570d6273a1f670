//! The computer players. They are given one seat's view and nothing else.

use super::{Choice, Equity, Holding, Level, Move, Options, View};
use crate::engine::{CardSet, Chips, Stream};

const SAMPLES: u32 = 1500;

/// The move for this view, or none when the seat is not asked for one.
pub fn choose(view: &View, chance: &mut Stream) -> Option<Move> {
    Some(match view.choice? {
        Choice::Deal => Move::Deal,
        Choice::Rebuy => Move::Rebuy,
        Choice::Again => Move::Again,
        Choice::Show { may_muck } if may_muck && is_beaten(view) => Move::Muck,
        Choice::Show { .. } => Move::Show,
        Choice::Bet(options) => match view.config.opponents {
            Level::Beginner => at_random(options, chance),
            Level::Regular if view.board.is_empty() => before_the_flop(view, options, chance),
            Level::Regular => after_the_flop(view, options, chance),
        },
    })
}

fn is_beaten(view: &View) -> bool {
    let mut shown = view.seats.iter().filter(|at| matches!(at.holding, Holding::Shown(_)));
    shown.any(|at| view.value_of(at.seat) > view.value_of(view.seat))
}

fn at_random(options: Options, chance: &mut Stream) -> Move {
    let raise = options.raise.ok().map(|(least, most)| {
        let above_least = chance.below((most - least).0.min(1 << 30) as usize + 1);
        Move::RaiseTo(least + Chips(above_least as u64))
    });
    let fold = (!options.call.is_zero()).then_some(Move::Fold);
    let moves: Vec<Move> = [Some(Move::CheckOrCall), raise, fold].into_iter().flatten().collect();
    moves[chance.below(moves.len())]
}

fn rivals(view: &View) -> usize {
    view.seats.iter().filter(|at| at.is_in() && at.seat != view.seat).count()
}

fn equity_against_random_hands(view: &View, rivals: usize, chance: &mut Stream) -> f32 {
    let mut hands = vec![CardSet::EMPTY; rivals + 1];
    hands[0] = view.at(view.seat).holding.cards().into_iter().flatten().collect();
    Equity::of(&hands, view.board.iter().copied().collect(), SAMPLES, chance).share(0)
}

/// The equity that a call needs to break even. Chips beyond this stack's reach cannot be won.
fn price(view: &View, options: Options) -> f32 {
    let reach = view.at(view.seat).bet + options.call;
    let beyond: Chips = view.seats.iter().map(|at| at.bet.saturating_sub(reach)).sum();
    options.call.0 as f32 / (view.pot - beyond + options.call).0.max(1) as f32
}

/// Those who bet hold better than random hands. Raising equity to a power takes little from a strong
/// hand and much from a weak one.
fn under_pressure(equity: f32, pressure: f32) -> f32 {
    equity.powf(1.0 + pressure)
}

fn before_the_flop(view: &View, options: Options, chance: &mut Stream) -> Move {
    let strength = equity_against_random_hands(view, 1, chance);
    let crowd = rivals(view).min(6) as f32;
    let raises = options.raises as f32;
    let blinds_to_call = options.call.0 as f32 / view.stakes.big_blind.0 as f32;
    let bar = if options.raises == 0 { 0.49 + 0.018 * crowd } else { (0.605 + 0.055 * raises).min(0.78) };
    let wants_raise = (strength > bar).then(|| 60 + chance.below(41));

    let committed =
        view.seats.iter().filter(|at| at.is_in() && at.seat != view.seat && at.bet >= options.to_match);
    let equity = match committed.count() {
        0 | 1 => strength,
        rivals => equity_against_random_hands(view, rivals, chance),
    };
    let pressure = (0.26 * raises + blinds_to_call / 200.0).min(0.56);
    // A hand seldom gets all its equity, the less so in a crowd.
    let margin = if options.raises == 0 { 0.08 } else { 0.01 } + 0.016 * crowd;
    decide(view, options, wants_raise, under_pressure(equity, pressure) > price(view, options) + margin)
}

fn after_the_flop(view: &View, options: Options, chance: &mut Stream) -> Move {
    let rivals = rivals(view).min(4);
    let equity = equity_against_random_hands(view, rivals, chance);
    let size = 45 + chance.below(41);
    if options.call.is_zero() {
        let for_value = equity > 1.0 / (rivals + 1) as f32 + 0.18;
        let bluff = rivals <= 2 && chance.fraction() < 0.12;
        return decide(view, options, (for_value || bluff).then_some(size), true);
    }
    let price = price(view, options);
    // The larger the pot has grown, the less of it was built on nothing.
    let escalation = (view.pot.0 as f32 / view.stakes.big_blind.0 as f32 / 60.0).min(1.0);
    let equity =
        under_pressure(equity, escalation + 3.0 * price + 1.5 * options.raises.saturating_sub(1) as f32);
    decide(view, options, (equity > 0.82).then_some(size), equity > price)
}

/// `raise` is a percentage of the pot.
fn decide(view: &View, options: Options, raise: Option<usize>, worth_calling: bool) -> Move {
    match (raise.and_then(|percent| options.raise_by_pot(view.pot, percent)), options.raise) {
        // A raise that would leave only crumbs is an all-in.
        (Some(amount), Ok((_, most))) if amount * 3 > most * 2 => Move::RaiseTo(most),
        (Some(amount), Ok((least, _))) => {
            let unit = view.stakes.small_blind.0;
            Move::RaiseTo(Chips(amount.0 / unit * unit).max(least))
        }
        _ if worth_calling || options.call.is_zero() => Move::CheckOrCall,
        _ => Move::Fold,
    }
}
