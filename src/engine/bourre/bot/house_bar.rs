//! How good a hand it takes to stay under house rules, which vary too much for one rule of thumb.
//!
//! The bar is the strength at which staying breaks even if everyone else keeps to the same bar. The three curves
//! are logistic fits to 75,000 simulated hands, under random house rules and with random bars.

use crate::engine::Seat;
use crate::engine::bourre::View;

/// Below the lowest, even a tight player stays on nothing. Hardly a hand is above the highest.
const BARS: (f32, f32) = (-1.0, 3.0);
/// A table of four or more stays in more often than is best for it, if that is what keeps no contests this rare.
const MOST_NO_CONTESTS: f32 = 0.12;
/// Folding too often is the costlier error, since it hands pots to whoever always stays.
const LENIENCE: f32 = 0.15;

/// The strength that `seat` needs to stay, with so many players in and so many yet to speak.
pub fn bar(view: &View, seat: Seat, stayed: usize, undecided: usize) -> f32 {
    let (mut low, mut high) = BARS;
    for _ in 0..8 {
        let middle = (low + high) / 2.0;
        let is_too_quiet =
            stayed == 0 && undecided >= 3 && no_contests(undecided + 1, middle) > MOST_NO_CONTESTS;
        if is_too_quiet || gain(view, seat, stayed, undecided, middle) > 0.0 {
            high = middle
        } else {
            low = middle
        }
    }
    high - LENIENCE
}

fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// The chances that none, one, two and so on of these players have a hand above the bar.
fn stayers(players: usize, bar: f32) -> impl Iterator<Item = f32> {
    let stays = logistic(2.3 - 2.55 * bar);
    let mut chance = (0..players).fold(1.0, |all_fold, _| all_fold * (1.0 - stays));
    (0..=players).map(move |count| {
        let next = chance * (players - count) as f32 / (count + 1) as f32 * stays / (1.0 - stays);
        std::mem::replace(&mut chance, next)
    })
}

fn no_contests(players: usize, bar: f32) -> f32 {
    stayers(players, bar).take(2).sum()
}

/// The chips that staying earns over folding, for a hand just at the bar.
fn gain(view: &View, seat: Seat, stayed: usize, undecided: usize, bar: f32) -> f32 {
    let (rules, chips, seats) = (view.rules, view.at(seat).purse.chips, view.dealt_in().count());
    let (price, strength) = (rules.price_of_staying().min(chips), bar.max(0.0));
    let against = |(joining, chance): (usize, f32)| {
        let (rivals, pot) =
            ((stayed + joining) as f32, view.pot + price + rules.price_of_staying() * joining);
        if rivals == 0.0 {
            return chance * view.pot.roughly();
        }
        let share = logistic(-3.8 + 0.72 * strength + 2.09 / rivals);
        let bourred = logistic(1.8 - 1.08 * strength - 3.11 / rivals);
        // A player pays no more than they have, may be excused an ante for it, and has a stake in the next pot.
        let excused = if rules.matches_pot() { rules.ante.roughly() } else { 0.0 };
        let penalty = rules.penalty_for(seats, pot).min(chips - price).roughly() - excused;
        let paid_back = (bourred + 0.25) * penalty / seats as f32;
        chance * (share * pot.roughly() - price.roughly() - bourred * penalty + paid_back)
    };
    // Below zero the bar only says how clear the gain is, so it counts against it.
    stayers(undecided, bar).enumerate().map(against).sum::<f32>() + bar.min(0.0) * rules.ante.roughly()
}
