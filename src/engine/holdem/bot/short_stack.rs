//! An Expert's short stack before the flop: pushing, re-shoving over a raise, and calling an all-in. It is
//! solved for the stacks, the antes and the prizes as they are.

use std::array::from_fn;

use bayou_club_solver::{AllIn, Caller, Flop, Outcomes, Problem};

use super::chart::{ByKind, Chart, Lookup, Shares};
use super::history::{Player, PublicHistory, Scene, put_in};
use super::prizes;
use super::solving::solve;
use super::starting::KINDS;
use crate::engine::holdem::{Bet, Decision};
use crate::engine::{Chips, Seat};

/// Up to this many big blinds an Expert opens only by going all-in.
const PUSHING_DEPTH: f32 = 15.0;
/// Up to this many, an all-in is solved for.
const MOST_DEPTH: f32 = 25.0;
/// The part of a call that is lost to each player who is still to act, and may find a great hand.
const COST_OF_A_PLAYER_BEHIND: f32 = 0.015;

/// The solved chart, if the stacks are short. A move that was `made` must be one that such a chart explains.
pub async fn chart(lookup: &Lookup<'_>, made: Option<&Decision>) -> Option<Chart> {
    let Lookup { scene, seat, spot, ranges, .. } = *lookup;
    let (raiser, table) = (scene.raiser(0), Stacks(scene));
    let all_in = raiser.filter(|&raiser| scene.behind(raiser).is_zero() || spot.call == scene.behind(seat));
    if !all_in.map_or_else(|| may_push(lookup, made), |raiser| may_call(lookup, made, raiser)) {
        return None;
    }
    let held = ranges[seat.index()].by_kind();
    let chief = raiser.or_else(|| scene.rivals_of(seat).last())?;
    let caller = |rival: Seat| Caller {
        weights: ranges[rival.index()].by_kind().into(),
        folding: all_in.is_none().then(|| table.after(rival, seat, &[])),
        own: table.showdown(rival, seat, Chips::LIMIT),
        pushers: table.showdown(seat, rival, Chips::LIMIT),
    };
    let mut callers: Vec<Caller> = match all_in {
        Some(raiser) => vec![caller(raiser)],
        None => in_turn_after(scene, seat).map(caller).collect(),
    };
    if let (Some(_), [Caller { pushers, .. }]) = (all_in, &mut callers[..]) {
        let cost = COST_OF_A_PLAYER_BEHIND * (spot.rivals - 1) as f32 * (pushers.won - pushers.lost) / 2.0;
        (pushers.won, pushers.lost) = (pushers.won - cost, pushers.lost - cost);
    }
    let realised = if scene.has_position(seat, chief) { 1.0 } else { 0.88 };
    let problem = AllIn {
        weights: held.into(),
        folding: table.after(seat, chief, &[]),
        flop: Flop {
            is_open: spot.unheard == 0 && all_in.is_none(),
            outcomes: table.showdown(seat, chief, table.staked(seat) + spot.call),
            rival: ranges[chief.index()].by_kind().into(),
            // Each further player takes a share.
            realised: realised * 2.0 / (spot.rivals + 1) as f32,
        },
        unopposed: table.after(seat, seat, &[]),
        callers,
    };
    let solution = solve(Problem::AllIn(problem), 0).await;
    let row = |rows: &[Vec<f32>], choice: usize| -> ByKind { from_fn(|kind| rows[choice][kind]) };
    let ([_, calls, pushes], mut worths) =
        ([0, 1, 2].map(|it| row(&solution.chances, it)), [0, 1, 2].map(|it| row(&solution.worths, it)));
    if all_in.is_some() {
        worths[1] = worths[2];
    }
    // Over an all-in, going all-in too keeps the others out.
    let raises = if spot.can_raise && lookup.depth() <= MOST_DEPTH { pushes } else { [0.0; KINDS] };
    let plays: ByKind = from_fn(|kind| if spot.call.is_zero() { 1.0 } else { calls[kind] + pushes[kind] });
    let total = held.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    let share =
        |part: &dyn Fn(usize) -> f32| (0..KINDS).map(|kind| held[kind] * part(kind)).sum::<f32>() / total;
    Some(Chart {
        ranks: from_fn(|own| share(&|kind| f32::from(worths[2][kind] >= worths[2][own]))),
        shares: Shares { plays: share(&|kind| plays[kind]), raises: share(&|kind| raises[kind]) },
        raises,
        plays,
        value: [1.0; KINDS],
        raise_to: Chips::LIMIT,
        against: raiser.map(|raiser| (raiser, ranges[raiser.index()].share())),
        worths: Some(Box::new(worths)),
    })
}

/// Whether an answer to this raiser's all-in can be solved for.
fn may_call(lookup: &Lookup, made: Option<&Decision>, raiser: Seat) -> bool {
    let Lookup { scene, seat, spot, .. } = *lookup;
    let mut others = scene.rivals_of(seat).filter(|&rival| rival != raiser);
    let has_entered = |rival: Seat| scene.past.iter().any(|past| past.seat == rival);
    let stake = (Stacks(scene).staked(seat) + spot.call).roughly() / spot.big_blind.roughly().max(1.0);
    // Only the pot with that player is priced, so it must be most of what is at stake.
    let is_priced = spot.rivals == 1 || (spot.to_match * 3 >= lookup.most());
    let is_explained = made.and_then(Decision::raised_to).is_none() || lookup.depth() <= MOST_DEPTH;
    stake <= MOST_DEPTH
        && is_priced
        && is_explained
        && !others.any(|rival| has_entered(rival) || scene.behind(rival).is_zero())
}

/// Whether going all-in can be solved for, when nobody else has.
fn may_push(lookup: &Lookup, made: Option<&Decision>) -> bool {
    let Lookup { scene, seat, spot, .. } = *lookup;
    let (is_explained, is_a_push) = match made.map(|made| made.bet) {
        Some(Bet::Open(amount) | Bet::RaiseTo(amount)) => (amount * 2 >= lookup.most(), true),
        Some(_) => (spot.unheard == 0, false),
        None => (true, false),
    };
    let deepest = if spot.raises > 0 || is_a_push { MOST_DEPTH } else { PUSHING_DEPTH };
    is_explained
        && spot.can_raise
        && lookup.depth() <= deepest
        && !scene.rivals_of(seat).any(|rival| scene.behind(rival).is_zero())
}

/// The rivals, in the order that they would answer this seat.
fn in_turn_after(scene: Scene<'_>, seat: Seat) -> impl Iterator<Item = Seat> {
    let before = scene.still_in().take_while(move |&other| other != seat);
    scene.still_in().skip_while(move |&other| other != seat).skip(1).chain(before)
}

/// What the ways that a hand can end are worth.
struct Stacks<'a>(Scene<'a>);

impl Stacks<'_> {
    /// The ante that the big blind has paid for everyone, which nobody has to match.
    fn dead(&self) -> Chips {
        let PublicHistory { players, stakes, big_blind, .. } = self.0.history;
        let has_paid_none = |it: &Player| it.posted < stakes.ante && !self.0.behind(it.seat).is_zero();
        let payer =
            players.iter().find(|it| Some(it.seat) == *big_blind && players.iter().any(has_paid_none));
        payer.map_or(Chips::ZERO, |payer| payer.posted.min(stakes.ante))
    }

    fn staked(&self, seat: Seat) -> Chips {
        let dead = if self.0.history.big_blind == Some(seat) { self.dead() } else { Chips::ZERO };
        let posted = self.0.history.players.iter().find(|player| player.seat == seat).map(|it| it.posted);
        posted.unwrap_or_default() - dead + put_in(self.0.past, seat)
    }

    /// The worth to `seat` of a showdown with `rival`, for this much each or all that both have.
    fn showdown(&self, seat: Seat, rival: Seat, most: Chips) -> Outcomes {
        let stake =
            [seat, rival].map(|it| self.staked(it) + self.0.behind(it)).into_iter().fold(most, Chips::min);
        let [won, lost] =
            [seat, rival].map(|winner| self.after(seat, winner, &[(seat, stake), (rival, stake)]));
        Outcomes { won, lost }
    }

    /// The worth to `seat` when `winner` takes the pot, with these stakes in the place of those so far.
    fn after(&self, seat: Seat, winner: Seat, stakes: &[(Seat, Chips)]) -> f32 {
        let seats = || self.0.history.players.iter().map(|player| player.seat);
        let stake = |of: Seat| stakes.iter().find(|it| it.0 == of).map_or_else(|| self.staked(of), |it| it.1);
        let pot = self.dead() + seats().map(stake).sum();
        let stack = |of: Seat| {
            let kept = (self.staked(of) + self.0.behind(of)).saturating_sub(stake(of));
            (if of == winner { kept + pot } else { kept }).roughly()
        };
        let stacks: Vec<f32> = seats().map(stack).collect();
        seats().position(|it| it == seat).map_or(0.0, |it| prizes::worth(&stacks, &self.0.history.prizes, it))
    }
}
