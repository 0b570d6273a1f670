//! Each player's hands, sorted into buckets that play alike, and how the buckets fare against each other.

use std::array::from_fn;

use super::super::range::Range;
use super::super::strength::{HANDS, pairs, set_of};
use super::cfr::{Called, FINISHES, Pass, Showdown, add_scaled, blend, sum};
use crate::engine::holdem::{BOARD_SIZE, Evaluator};
use crate::engine::{Card, CardSet, FastRng, yield_now};

pub const BUCKETS: usize = 32;
/// How a hand may finish on the river: the part of both ranges that it beats, up to each of these.
const FINISH_LIMITS: [f32; FINISHES] = [0.15, 0.3, 0.42, 0.53, 0.63, 0.72, 0.8, 0.86, 0.91, 0.95, 0.98, 1.0];

pub struct Buckets {
    /// For each player, each hand's bucket.
    of: [Vec<u8>; 2],
    /// For each player and each of the rival's buckets, what each of their own wins of a stake at a showdown.
    edges: [[[f32; BUCKETS]; BUCKETS]; 2],
    /// For each player, how likely each bucket is to have each finish; and the same by finish.
    finishes: [[[f32; FINISHES]; BUCKETS]; 2],
    sources: [[[f32; BUCKETS]; FINISHES]; 2],
}

impl Buckets {
    pub async fn new(board: &[Card], ranges: [&Range; 2]) -> Box<Buckets> {
        let (evaluator, mut rankings) = (Evaluator::ready().await, Vec::new());
        let weights = ranges.map(|range| range.without(board.iter().copied().collect()).chances());
        let mut prospects = [(); 2].map(|()| vec![Prospect::default(); HANDS]);
        for board in run_outs(board) {
            let ranking = Ranking::of(board, &weights, evaluator);
            ranking.add_to(&mut prospects);
            rankings.push(ranking);
            yield_now().await;
        }
        let mut buckets = Box::new(Buckets {
            of: from_fn(|player| sort_into_buckets(&prospects[player], &weights[player], rankings.len() > 1)),
            edges: [[[0.0; BUCKETS]; BUCKETS]; 2],
            finishes: [[[0.0; FINISHES]; BUCKETS]; 2],
            sources: [[[0.0; BUCKETS]; FINISHES]; 2],
        });
        let mut meetings = [[0.0; BUCKETS]; BUCKETS];
        for ranking in &rankings {
            buckets.count(ranking, &weights, &mut meetings);
            yield_now().await;
        }
        buckets.average(&meetings);
        buckets
    }

    pub fn of(&self, player: usize, hand: usize) -> usize {
        usize::from(self.of[player][hand]) % BUCKETS
    }

    /// The part of the range that is in each bucket.
    pub fn spread(&self, player: usize, range: &Range) -> [f32; BUCKETS] {
        let mut spread = [0.0; BUCKETS];
        for (hand, chance) in range.chances().into_iter().enumerate() {
            spread[self.of(player, hand)] += chance;
        }
        spread
    }

    /// Adds one run-out's showdowns and finishes.
    fn count(
        &mut self,
        ranking: &Ranking,
        weights: &[Vec<f32>; 2],
        meetings: &mut [[f32; BUCKETS]; BUCKETS],
    ) {
        let mut held = [[0.0; BUCKETS]; 2];
        for tier in ranking.tiers() {
            let strength = (tier.beats[0] + tier.beats[1]) / 2.0;
            let finish = FINISH_LIMITS.iter().position(|&limit| strength <= limit).unwrap_or(FINISHES - 1);
            for player in 0..2 {
                for &hand in tier.hands {
                    let (bucket, weight) = (self.of(player, hand.into()), weights[player][usize::from(hand)]);
                    held[player][bucket] += weight;
                    self.finishes[player][bucket][finish] += weight;
                }
            }
        }
        // For each of the first player's buckets, the weight that the tier beats less the weight that beats it.
        let mut lead = held[0].map(|weight| -weight);
        for tier in ranking.tiers() {
            let pass_half = |lead: &mut [f32; BUCKETS], of: &[u8]| {
                for &hand in tier.hands {
                    lead[usize::from(of[usize::from(hand)]) % BUCKETS] += weights[0][usize::from(hand)];
                }
            };
            pass_half(&mut lead, &self.of[0]);
            for &hand in tier.hands {
                let bucket = self.of(1, hand.into());
                add_scaled(&mut self.edges[0][bucket], &lead, -weights[1][usize::from(hand)]);
            }
            pass_half(&mut lead, &self.of[0]);
        }
        for (row, &weight) in meetings.iter_mut().zip(&held[1]) {
            add_scaled(row, &held[0], weight);
        }
    }

    /// Turns the counts into averages.
    fn average(&mut self, meetings: &[[f32; BUCKETS]; BUCKETS]) {
        for (second, row) in meetings.iter().enumerate() {
            for (first, met) in row.iter().enumerate() {
                self.edges[0][second][first] /= met.max(f32::MIN_POSITIVE);
                self.edges[1][first][second] = -self.edges[0][second][first];
            }
        }
        for (finishes, sources) in self.finishes.iter_mut().zip(&mut self.sources) {
            for (bucket, row) in finishes.iter_mut().enumerate() {
                let total = sum(row).max(f32::MIN_POSITIVE);
                for (chance, source) in row.iter_mut().zip(sources.iter_mut()) {
                    *chance /= total;
                    source[bucket] = *chance;
                }
            }
        }
    }
}

impl Showdown<BUCKETS> for Buckets {
    fn values(&self, called: &mut Called, pass: &Pass, rival: &[f32; BUCKETS]) -> [f32; BUCKETS] {
        let mut values = [0.0; BUCKETS];
        add_scaled(&mut values, &blend(&self.edges[pass.player], rival), called.stake);
        if let Some(later) = &mut called.later {
            // Finishes are too coarse to settle the pot, so only what their betting adds is taken from them.
            let rival = blend(&self.finishes[1 - pass.player], rival);
            let mut gains = later.walk(&Ladder, pass, &[1.0; FINISHES], &rival);
            add_scaled(&mut gains, &Ladder::edges(&rival), -called.stake);
            add_scaled(&mut values, &blend(&self.sources[pass.player], &gains), 1.0);
        }
        values
    }
}

/// Hands that are ranked from worst to best, in the same order for both players.
pub struct Ladder;

impl Ladder {
    #[inline(always)]
    fn edges<const N: usize>(rival: &[f32; N]) -> [f32; N] {
        let (mut edges, mut lead) = (*rival, -sum(rival));
        for edge in &mut edges {
            (*edge, lead) = (lead + *edge, lead + 2.0 * *edge);
        }
        edges
    }
}

impl<const N: usize> Showdown<N> for Ladder {
    fn values(&self, called: &mut Called, _: &Pass, rival: &[f32; N]) -> [f32; N] {
        let mut values = [0.0; N];
        add_scaled(&mut values, &Ladder::edges(rival), called.stake);
        values
    }
}

/// Every river, or from the flop a sample in which each unseen card comes equally often.
fn run_outs(board: &[Card]) -> Vec<[Card; BOARD_SIZE]> {
    let mut unseen: Vec<Card> = (CardSet::PACK - board.iter().copied().collect()).iter().collect();
    let mut rng = FastRng::FIXED;
    (1..unseen.len()).for_each(|place| unseen.swap(place, rng.below(place + 1)));
    let after = |place: usize, by: usize| unseen[(place + by) % unseen.len()];
    match *board {
        [a, b, c] => {
            (0..2 * unseen.len()).map(|at| [a, b, c, after(at / 2, 0), after(at / 2, 1 + at % 2)]).collect()
        }
        [a, b, c, d] => unseen.iter().map(|&river| [a, b, c, d, river]).collect(),
        _ => board.try_into().into_iter().collect(),
    }
}

/// The hands on one full board, from worst to best.
struct Ranking {
    hands: Vec<u16>,
    /// For each run of equal hands, where it ends, and the part of each player's range that it beats.
    tiers: Vec<(usize, [f32; 2])>,
}

struct Tier<'a> {
    hands: &'a [u16],
    beats: [f32; 2],
}

impl Ranking {
    fn of(board: [Card; BOARD_SIZE], weights: &[Vec<f32>; 2], evaluator: &Evaluator) -> Ranking {
        let ([a, b, c, d, e], used) = (board, board.into_iter().collect::<CardSet>());
        let (mut ranked, mut totals) = (Vec::with_capacity(HANDS), [0.0; 2]);
        for (hand, &hole) in pairs().iter().enumerate() {
            if (set_of(hole) & used).is_empty() {
                let value = evaluator.seven(&[hole[0], hole[1], a, b, c, d, e]);
                ranked.push(u64::from(value.0) << 16 | hand as u64);
                totals = [totals[0] + weights[0][hand], totals[1] + weights[1][hand]];
            }
        }
        ranked.sort_unstable();
        let (mut tiers, mut below, mut end) = (Vec::new(), [0.0; 2], 0);
        for equals in ranked.chunk_by(|one, other| one >> 16 == other >> 16) {
            let start = below;
            for &entry in equals {
                let hand = usize::from(entry as u16);
                below = [below[0] + weights[0][hand], below[1] + weights[1][hand]];
            }
            end += equals.len();
            tiers.push((
                end,
                [(start[0] + below[0]) / 2.0 / totals[0], (start[1] + below[1]) / 2.0 / totals[1]],
            ));
        }
        Ranking { hands: ranked.iter().map(|&entry| entry as u16).collect(), tiers }
    }

    fn tiers(&self) -> impl Iterator<Item = Tier<'_>> {
        self.tiers.iter().scan(0, |start, &(end, beats)| {
            Some(Tier { hands: &self.hands[std::mem::replace(start, end)..end], beats })
        })
    }

    fn add_to(&self, prospects: &mut [Vec<Prospect>; 2]) {
        for tier in self.tiers() {
            for (prospects, beats) in prospects.iter_mut().zip([tier.beats[1], tier.beats[0]]) {
                for &hand in tier.hands {
                    let prospect = &mut prospects[usize::from(hand)];
                    prospect.run_outs += 1.0;
                    prospect.beats += beats;
                    prospect.crushes += fourth_power(beats);
                }
            }
        }
    }
}

/// Sums, over the run-outs, of the part of the rival's range that a hand beats, and of its fourth power.
#[derive(Clone, Copy, Default)]
struct Prospect {
    run_outs: f32,
    beats: f32,
    crushes: f32,
}

impl Prospect {
    fn equity(self) -> f32 {
        self.beats / self.run_outs.max(1.0)
    }

    /// The figure is high for a draw, which ends very strong or very weak, and low for a hand that stays as it is.
    fn upside(self) -> f32 {
        self.crushes / self.run_outs.max(1.0) - fourth_power(self.equity())
    }
}

#[inline(always)]
fn fourth_power(number: f32) -> f32 {
    number * number * number * number
}

/// Cuts the hands into bands of equity and, with cards to come, each band in two by upside.
fn sort_into_buckets(prospects: &[Prospect], weights: &[f32], has_draws: bool) -> Vec<u8> {
    const STEPS: usize = 1024;
    let step = |prospect: &Prospect| ((prospect.equity() * STEPS as f32) as usize).min(STEPS - 1);
    let mut by_step = vec![0.0; STEPS];
    prospects.iter().zip(weights).for_each(|(prospect, weight)| by_step[step(prospect)] += weight);
    let (bands, mut below) = (if has_draws { BUCKETS / 2 } else { BUCKETS }, 0.0);
    let band_of_step: Vec<usize> = (0..STEPS)
        .map(|step| {
            // A band should hold little of either range, and least at the top, where the big pots are played.
            let height = 0.6 * (below + by_step[step] / 2.0) + 0.4 * step as f32 / STEPS as f32;
            below += by_step[step];
            let height = 0.65 * height + 0.35 * fourth_power(height) * height * height;
            ((height * bands as f32) as usize).min(bands - 1)
        })
        .collect();
    let band = |prospect: &Prospect| band_of_step[step(prospect)];
    let mut upsides = [(0.0, f32::MIN_POSITIVE); BUCKETS];
    for (prospect, weight) in prospects.iter().zip(weights) {
        let (upside, total) = &mut upsides[band(prospect)];
        (*upside, *total) = (*upside + weight * prospect.upside(), *total + weight);
    }
    let bucket = |prospect: &Prospect| {
        let (upside, total) = upsides[band(prospect)];
        if has_draws {
            2 * band(prospect) + usize::from(prospect.upside() > upside / total)
        } else {
            band(prospect)
        }
    };
    prospects.iter().map(|prospect| bucket(prospect) as u8).collect()
}
