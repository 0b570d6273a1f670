//! Play before the flop: a range for each position, action and depth.
//!
//! Each range is the best part of a player's hands, in one of the [`orders`]. The shares follow published
//! solutions for 100 big blinds, as formulas of the price and of the raiser's range, so that they stretch to
//! any table and any size of raise.

use super::exploit::extra_reraises;
use super::history::Scene;
use super::range::{PREMIUMS, Range};
use super::starting::{KINDS, orders};
use super::tendencies::Tendencies;
use crate::engine::holdem::notes::{opening_share, usual};
use crate::engine::holdem::{Bet, Spot};
use crate::engine::{Chips, Seat};

/// A stack of this many big blinds or fewer raises only by going all-in. An Expert solves for that instead.
const SHORT: f32 = 12.0;

pub type ByKind = [f32; KINDS];

/// What each kind of hand does at one decision.
#[derive(Clone)]
pub struct Chart {
    pub raises: ByKind,
    /// How often each kind does not fold.
    pub plays: ByKind,
    /// How often each kind raises for value, and not as a bluff.
    pub value: ByKind,
    /// For each kind, the part of the player's hands that are better.
    pub ranks: ByKind,
    pub raise_to: Chips,
    /// The parts of the player's hands that play on, and that raise.
    pub shares: Shares,
    /// The last raiser, and the part of all hands that they would play so.
    pub against: Option<(Seat, f32)>,
    /// In a chart that has been solved, the chips that folding, calling and raising are worth to each kind.
    pub worths: Option<Box<[ByKind; 3]>>,
}

#[derive(Clone, Copy)]
pub struct Shares {
    pub plays: f32,
    pub raises: f32,
}

/// A decision before the flop.
pub struct Lookup<'a> {
    pub scene: Scene<'a>,
    pub seat: Seat,
    pub spot: &'a Spot,
    /// Each seat's range so far.
    pub ranges: &'a [Range],
    pub tendencies: &'a Tendencies,
}

impl Lookup<'_> {
    /// The chart, or `None` where it has nothing to say: against a wild player, or with much of a stack at stake.
    pub fn chart(&self) -> Option<Chart> {
        let held = self.ranges[self.seat.index()].by_kind();
        let mut chart = match self.scene.raiser(0) {
            None => self.unraised(&held)?,
            Some(raiser) => self.raised(raiser, &held)?,
        };
        if !self.spot.can_raise {
            chart.raises = [0.0; KINDS];
        }
        if self.spot.call.is_zero() {
            chart.plays = [1.0; KINDS];
        }
        Some(chart)
    }

    fn is_hero(&self) -> bool {
        self.seat == self.scene.history.hero
    }

    /// The bet that would put this player or the deepest rival all-in.
    pub fn most(&self) -> Chips {
        let Spot { to_match, call, .. } = *self.spot;
        let rivals = self.scene.rivals_of(self.seat).map(|rival| self.scene.behind(rival) + to_match).max();
        (self.scene.behind(self.seat) + to_match).saturating_sub(call).min(rivals.unwrap_or_default())
    }

    /// That bet, in big blinds.
    pub fn depth(&self) -> f32 {
        self.most().roughly() / self.spot.big_blind.roughly().max(1.0)
    }

    fn unraised(&self, held: &ByKind) -> Option<Chart> {
        let (spot, depth) = (self.spot, self.depth());
        let (limpers, is_heads_up) = (spot.rivals - spot.unheard, spot.dealt_in == 2);
        let is_blind = spot.call < spot.big_blind;
        // A player whom a blind or an ante has put all-in will never be heard.
        let is_unheard = |&seat: &Seat| {
            !self.scene.behind(seat).is_zero() && self.scene.past.iter().all(|past| past.seat != seat)
        };
        let to_come = self.scene.rivals_of(self.seat).filter(is_unheard).filter(|_| self.is_hero());
        let mut stealing = 1.0;
        for leaning in to_come.map(|rival| self.tendencies.notes_on(rival).leanings(0)[1]) {
            if leaning.raise > 0.3 {
                return None;
            }
            stealing += (2.5 * leaning.fold).max(-0.15) / spot.unheard.max(1).pow(2) as f32;
        }

        let share = match (spot.unheard, limpers) {
            (0, 1) => 0.28,
            (0, _) => 0.12,
            (1, 0) if is_heads_up => 0.84,
            (behind, 0) => [0.46, 0.42, 0.28, 0.22, 0.18, 0.155, 0.135, 0.12][behind.min(8) - 1],
            _ => opening_share(spot) * if is_blind { 0.5 } else { 0.85 },
        };
        let (order, share, raise_to) = if depth <= SHORT {
            // This is near the equilibrium for pushing: about 58% from the small blind at ten big blinds.
            (&orders().pushing, share.min(0.48) * (0.75 + 4.5 / depth.max(1.0)), Chips::LIMIT)
        } else {
            let halves = if is_blind && !(is_heads_up && limpers == 0) { 6 } else { 5 } + 2 * limpers;
            // Speculative hands need chips behind them.
            (&orders().opening, share * (0.8 + depth / 200.0).min(1.0), spot.big_blind * halves / 2)
        };
        if depth <= 2.0 {
            return None;
        }
        let raises = share * stealing;
        let limps = if limpers == 0 || depth <= SHORT {
            0.0
        } else if is_blind {
            0.35
        } else {
            0.08
        };
        let mut shares = self.adjusted(Shares { plays: raises + limps, raises });
        if self.is_hero() {
            let wider = |share: f32| (share * self.tendencies.looseness).min(1.0);
            shares = Shares { plays: wider(shares.plays), raises: wider(shares.raises) };
        }
        let (plays, value) = (best(order, held, shares.plays), best(order, held, shares.raises));
        let mut raises = value;
        if self.is_hero() && depth > SHORT {
            let premium = best(order, held, 0.04);
            (0..KINDS).for_each(|kind| raises[kind] *= 1.0 - self.tendencies.limping * (1.0 - premium[kind]));
        }
        Some(Chart {
            raises,
            plays,
            value,
            ranks: ranks(order, held),
            raise_to,
            shares,
            against: None,
            worths: None,
        })
    }

    fn raised(&self, raiser: Seat, held: &ByKind) -> Option<Chart> {
        let (spot, price) = (self.spot, self.spot.price());
        let most = self.most().min(self.scene.behind(raiser) + spot.to_match);
        if spot.to_match * 3 > most || self.depth() <= 2.0 * SHORT || !self.tendencies.reads_ranges {
            return None;
        }
        let (theirs, own) = (self.ranges[raiser.index()].share(), self.ranges[self.seat.index()].share());
        let has_position = self.scene.has_position(self.seat, raiser);
        let callers = self.scene.past.iter().rev().take_while(|past| past.seat != raiser);
        let callers = callers.filter(|past| past.bet != Bet::Fold).count();
        let size = spot.to_match.roughly() / spot.big_blind.roughly().max(1.0);

        let shares = if spot.invested {
            // A re-raiser who is wider than they should be is played against more.
            let width = (theirs / (0.22 * own + 0.01).min(0.5 * own)).sqrt().clamp(0.6, 1.4);
            let has_raised =
                self.scene.past.iter().any(|past| past.seat == self.seat && past.raised_to().is_some());
            let width = if has_raised && spot.raises == 2 { width } else { 0.9 };
            let plays = ((1.27 - 2.15 * price) * width * (1.05 - 0.2 * own)).clamp(0.1, 0.95);
            // However wide its own re-raise was, only good hands go on past another.
            let plays = if spot.raises > 2 { plays.min(0.11 / own) } else { plays };
            let raises = if has_raised { (0.2 * plays).max(PREMIUMS / own).min(0.6) } else { 0.1 * plays };
            Shares { plays: plays.max(raises), raises }
        } else if spot.raises > 1 {
            Shares { plays: 0.012 + 0.25 * theirs, raises: 0.01 + 0.18 * theirs }
        } else {
            let by_size = (3.0 / size).sqrt().min(1.15);
            let cold = (0.27 * theirs + 0.04) * by_size * if spot.unheard == 2 { 1.25 } else { 1.0 };
            let crowd = 1.0 / (1.0 + 0.45 * callers as f32);
            let in_the_blind =
                theirs.sqrt() * (1.97 - 4.1 * price) * crowd * if has_position { 1.15 } else { 1.0 };
            let is_big_blind = self.scene.history.big_blind == Some(self.seat);
            let plays = if is_big_blind { in_the_blind.max(cold) } else { cold };
            Shares { plays, raises: (0.2 * theirs + 0.015) * by_size.min(1.0) }
        };
        let mut shares = self.adjusted(shares);
        if self.is_hero() {
            let Tendencies { looseness, aggression, bluffing, .. } = *self.tendencies;
            shares.plays = (shares.plays * looseness.sqrt()).min(1.0);
            shares.raises = (shares.raises * (1.0 + 1.5 * (aggression + bluffing))).min(shares.plays);
        }

        let times = match (spot.raises, has_position) {
            (1, true) => 32,
            (1, false) => 40,
            (_, true) => 23,
            (_, false) => 26,
        };
        let raise_to = spot.to_match * (times + 10 * callers) / 10;
        let is_all_in = raise_to * 5 > most * 2;
        let value_share = shares.raises * if is_all_in { 1.0 } else { 0.72 };
        let value = best(if is_all_in { &orders().pushing } else { &orders().opening }, held, value_share);
        let mut plays = best(&orders().calling, held, shares.plays);
        let (mut raises, total) = (value, held.iter().sum::<f32>());
        let bluffers: f32 = orders().bluffs.iter().map(|&kind| held[kind] * (1.0 - value[kind])).sum();
        let bluffing = ((shares.raises - value_share) * total / bluffers.max(f32::MIN_POSITIVE)).min(0.45);
        orders().bluffs.iter().for_each(|&kind| raises[kind] += bluffing * (1.0 - value[kind]));
        if self.is_hero() && spot.raises == 1 && callers == 0 && !is_all_in {
            let extra = extra_reraises(&self.tendencies.notes_on(raiser)) / (1 + spot.unheard).pow(2) as f32;
            let playable = best(&orders().calling, held, 1.5 * shares.plays.min(0.55));
            (0..KINDS).for_each(|kind| raises[kind] += extra * playable[kind] * (1.0 - raises[kind]));
        }
        (0..KINDS).for_each(|kind| plays[kind] = plays[kind].max(raises[kind]));
        let raise_to = if is_all_in { Chips::LIMIT } else { raise_to };
        let ranks = ranks(&orders().calling, held);
        Some(Chart {
            raises,
            plays,
            value,
            ranks,
            raise_to,
            shares,
            against: Some((raiser, theirs)),
            worths: None,
        })
    }

    /// A sound player's shares, changed as far as the notes show this player to differ from one.
    fn adjusted(&self, shares: Shares) -> Shares {
        let (habit, usual) = (self.tendencies.notes_on(self.seat).habit(self.spot), usual(self.spot));
        let (plays, raises) = if self.is_hero() {
            (1.0, 1.0)
        } else {
            ((1.0 - habit.fold) / (1.0 - usual.fold), habit.raise / usual.raise.max(0.001))
        };
        let raises = (shares.raises * raises).min(1.0);
        Shares { plays: (shares.plays * plays).clamp(raises, 1.0), raises }
    }
}

fn ranks(order: &[usize], held: &ByKind) -> ByKind {
    let (total, mut ranks, mut better) = (held.iter().sum::<f32>().max(f32::MIN_POSITIVE), [0.0; KINDS], 0.0);
    for &kind in order {
        ranks[kind] = (better + held[kind] / 2.0) / total;
        better += held[kind];
    }
    ranks
}

/// How far each kind is in the best `share` of what is `held`. Kinds near the edge are partly in.
fn best(order: &[usize], held: &ByKind, share: f32) -> ByKind {
    let edge = 0.005 + 0.15 * share.min(1.0 - share);
    ranks(order, held).map(|rank| (0.5 + (share - rank) / edge).clamp(0.0, 1.0))
}
