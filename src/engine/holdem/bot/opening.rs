//! Before the flop, when nobody has raised: a range for each position and depth of stack.

use super::Reason;
use super::advice::tidy;
use super::lookahead::spot_of;
use super::strength::starting_rank;
use super::tendencies::Tendencies;
use crate::engine::FastRng;
use crate::engine::holdem::notes::{opening_share, usual};
use crate::engine::holdem::{Move, Options, Status, View};

/// A stack of this many big blinds or fewer is short, and raises only by going all-in.
const SHORT: f32 = 12.0;

/// The chart's move and its reason, or `None` where the chart has nothing to say and sampling must decide.
pub fn by_the_chart(
    view: &View,
    options: Options,
    tendencies: &Tendencies,
    rng: &mut FastRng,
) -> Option<(Move, Reason)> {
    let spot = view.spot.filter(|spot| spot.board == 0 && spot.raises == 0 && spot.unheard > 0)?;
    let ((least, most), big_blind) = (options.raise.ok()?, spot.big_blind);
    let rivals = || view.seats.iter().filter(|at| at.is_in() && at.seat != view.seat);
    let depth = most.min(rivals().map(|at| at.bet + at.purse.chips).max()?).roughly() / big_blind.roughly();
    let limpers = spot.rivals - spot.unheard;
    let size = if depth <= SHORT {
        most
    } else {
        tidy(view, big_blind * 5 / 2 + big_blind * limpers, (least, most))
    };

    // How this table differs from a sound one, in folding to a raise and in raising back.
    let (mut all_fold, mut usually_all_fold, mut none_raises) = (1.0, 1.0, 1.0);
    for at in rivals().filter(|at| at.status == Status::Active) {
        let faced = spot_of(view, &spot, at, size);
        let habit = tendencies.notes_on(at.seat).habit(&faced);
        all_fold *= habit.fold;
        usually_all_fold *= usual(&faced).fold;
        none_raises *= 1.0 - habit.raise;
    }
    if none_raises < 0.35 {
        return None;
    }
    let stealing = 1.0 + 2.5 * (all_fold - usually_all_fold).max(-0.06);
    let share = if depth <= SHORT {
        // This is near the equilibrium for pushing: about 58% from the small blind at ten big blinds.
        opening_share(&spot).min(0.48) * (0.75 + 4.5 / depth)
    } else {
        // Speculative hands need chips behind them.
        opening_share(&spot) * (0.75 + depth / 160.0).min(1.0)
    };
    let (rank, range) = (
        starting_rank(view.at(view.seat).holding.cards()?),
        (share * stealing * tendencies.looseness).min(1.0),
    );
    let reason = Reason::Chart { rank, range };
    if rank <= range {
        let limps = depth > SHORT && rank > 0.04 && rng.fraction() < tendencies.limping;
        Some((if limps { Move::CheckOrCall } else { Move::RaiseTo(size) }, reason))
    } else {
        // At a discount, or behind limpers, a call may still pay.
        (options.call >= big_blind && limpers == 0).then_some((Move::Fold, reason))
    }
}
