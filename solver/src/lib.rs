//! Finds equilibria of two small games that Hold'em is made of: one street between two players, and an all-in
//! before the flop. It knows nothing of the rules or of any player's real cards.
//!
//! It uses only the operations that IEEE 754 fixes to the last bit, in a fixed order, so every device gets the
//! same solution.

mod all_in;
mod equities;
mod lanes;
mod later;
mod leaves;
mod regret;
mod run_outs;
mod street;
#[cfg(feature = "worker")]
mod worker;

use serde::{Deserialize, Serialize};

pub use all_in::{AllIn, Caller, Flop, Outcomes};
pub use equities::KINDS;
pub use later::Later;
pub use street::{Entry, Node, Point, Street};

#[derive(Clone, Serialize, Deserialize)]
pub enum Problem {
    Street(Street),
    AllIn(AllIn),
}

/// For each move of a problem, and then for each hand, how often it is made and what it wins.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    pub chances: Vec<Vec<f32>>,
    pub worths: Vec<Vec<f32>>,
}

/// A problem that is being solved, an iteration at a time.
pub struct Work {
    solver: Box<dyn Solver>,
    done: u16,
    iterations: u16,
}

trait Solver: Send {
    fn iterate(&mut self, discounts: regret::Discounts);
    fn solution(&mut self) -> Solution;
}

impl Work {
    pub fn new(problem: Problem, iterations: u16) -> Work {
        let solver: Box<dyn Solver> = match problem {
            Problem::Street(street) => Box::new(street::Cfr::new(street)),
            Problem::AllIn(all_in) => Box::new(all_in::Cfr::new(all_in)),
        };
        Work { solver, done: 0, iterations }
    }

    /// Does a few milliseconds' work at most, and gives the solution once there is no more.
    pub fn step(&mut self) -> Option<Solution> {
        if self.done >= self.iterations {
            return Some(self.solver.solution());
        }
        self.done += 1;
        self.solver.iterate(regret::Discounts::at(self.done, self.iterations));
        None
    }

    pub fn finish(mut self) -> Solution {
        loop {
            if let Some(solution) = self.step() {
                return solution;
            }
        }
    }
}
