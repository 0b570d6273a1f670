//! What a level and a style come to, in figures.

use super::solving::Budget;
use crate::engine::holdem::Notes;
use crate::engine::{FastRng, Level, Opponent, Seat, Style};

#[derive(Clone, PartialEq)]
pub struct Tendencies {
    /// The factor by which the player widens the range of hands that it opens.
    pub looseness: f32,
    /// How often the player limps with a hand that is worth a raise.
    pub limping: f32,
    /// The equity that the player credits itself with, over what it has, when it thinks of calling.
    pub hope: f32,
    /// The part of the pot that the player will give up in order to bet with a good hand.
    pub aggression: f32,
    /// The part of the pot that the player will give up in order to bet with a bad hand.
    pub bluffing: f32,
    /// Whether the player thinks in ranges, its own too, as an Expert does.
    pub reads_ranges: bool,
    /// A reading that was solved on one budget is of no use on another.
    budget: Budget,
    disguises: bool,
    /// The notes on each seat. Only an Expert reads any.
    notes: Vec<Notes>,
}

impl Tendencies {
    pub fn of(who: Opponent, notes: &[Notes]) -> Tendencies {
        let [looseness, limping, hope, aggression, bluffing] = match who.style {
            Style::Steady => [0.0; 5],
            Style::Tight => [-0.45, 0.0, -0.06, 0.0, -0.3],
            Style::Loose => [1.2, 0.1, 0.06, 0.04, 0.03],
            Style::Bluffer => [0.3, 0.0, 0.0, 0.06, 0.32],
            Style::Caller => [0.7, 0.9, 0.1, -0.25, -0.3],
        };
        let expert = who.level == Level::Expert;
        // A style costs chips, so an Expert indulges it less.
        let [part, in_raising] = if expert { [0.6, 0.9] } else { [1.0; 2] };
        Tendencies {
            looseness: 1.0 + part * looseness,
            limping: part * limping,
            hope: part * hope - if expert { 0.02 } else { 0.0 },
            aggression: in_raising * aggression,
            bluffing: in_raising * bluffing + if expert { 0.08 } else { 0.0 },
            reads_ranges: expert,
            budget: Budget::current(),
            disguises: who != Opponent::COACH,
            notes: if expert { notes.to_vec() } else { Vec::new() },
        }
    }

    /// The notes on this seat. Without any, its player is taken to be a sound one.
    pub fn notes_on(&self, seat: Seat) -> Notes {
        self.notes.get(seat.index()).copied().unwrap_or_default()
    }

    /// The bets that the player weighs, as percentages of the pot.
    pub fn bet_sizes(&self, rng: &mut FastRng) -> &'static [usize] {
        match (self.reads_ranges, rng.below(4)) {
            (false, _) => &[40, 65, 100],
            // It often uses one size for every hand, since bluffing small and betting big for value is a
            // tell.
            (true, 0) if self.disguises => &[65],
            (true, 1) if self.disguises => &[90],
            (true, _) => &[35, 65, 100, 150],
        }
    }

    pub fn slices(&self) -> usize {
        if self.reads_ranges { 12 } else { 6 }
    }
}
