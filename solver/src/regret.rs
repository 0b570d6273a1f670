//! Discounted counterfactual regret minimisation (Brown and Sandholm, 2019), for many hands at once.

/// How often each move is made by mistake, so that every line has an answer. The solution leaves these out.
pub const TREMBLE: f32 = 0.0002;
/// Where no move is regretted, this makes them all as likely.
const LEAST_REGRET: f32 = 1e-30;

#[derive(Clone, Copy)]
pub struct Discounts {
    /// How much is kept of the regrets above zero.
    keeps: f32,
    /// What this iteration counts for in the solution.
    pub weight: f32,
}

impl Discounts {
    /// The discounts of an iteration, counting from 1. The first fifth are too wild to count at all.
    pub fn at(iteration: u16, of: u16) -> Discounts {
        let (number, part) = (f32::from(iteration), f32::from(iteration) / f32::from(of));
        let (grown, counted) = (number * number.sqrt(), positive(part - 0.2));
        Discounts { keeps: grown / (grown + 1.0), weight: counted * counted }
    }

    /// Adds what a move `won`, beyond what all the moves did in their `mix`.
    #[inline(always)]
    pub fn add_regrets(self, regrets: &mut [f32], won: &[f32], mix: &[f32]) {
        for ((regret, won), mix) in regrets.iter_mut().zip(won).zip(mix) {
            let sum = *regret + (won - mix);
            *regret = sum * if sum > 0.0 { self.keeps } else { 0.5 };
        }
    }
}

// `f32::max` minds its NaNs, which no single instruction does.
#[inline(always)]
pub fn positive(number: f32) -> f32 {
    if number > 0.0 { number } else { 0.0 }
}

/// A move's claim to be made. Each is made in proportion to its claim.
#[inline(always)]
pub fn claim(regret: f32) -> f32 {
    if regret > LEAST_REGRET { regret } else { LEAST_REGRET }
}

/// Sets `scales` to what turns each hand's claims into chances.
#[inline(always)]
pub fn scale_claims<Row: AsRef<[f32]>>(regrets: &[Row], scales: &mut [f32]) {
    scales.fill(0.0);
    for row in regrets {
        scales.iter_mut().zip(row.as_ref()).for_each(|(total, &regret)| *total += claim(regret));
    }
    scales.iter_mut().for_each(|total| *total = 1.0 / *total);
}

/// Sets `next` to how often each hand comes here and makes one of this many `moves`.
#[inline(always)]
pub fn follow(next: &mut [f32], reach: &[f32], regrets: &[f32], scales: &[f32], moves: usize) {
    let meant = 1.0 - moves as f32 * TREMBLE;
    for (((next, reach), &regret), scale) in next.iter_mut().zip(reach).zip(regrets).zip(scales) {
        *next = reach * (claim(regret) * scale * meant + TREMBLE);
    }
}

/// Adds a move's part of what the mix of moves wins.
#[inline(always)]
pub fn mix_in(mix: &mut [f32], won: &[f32], regrets: &[f32], scales: &[f32]) {
    for (((mix, won), &regret), scale) in mix.iter_mut().zip(won).zip(regrets).zip(scales) {
        *mix += won * (claim(regret) * scale);
    }
}

#[inline(always)]
pub fn add_scaled(totals: &mut [f32], terms: &[f32], scale: f32) {
    totals.iter_mut().zip(terms).for_each(|(total, term)| *total += term * scale);
}

pub fn dot(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}
