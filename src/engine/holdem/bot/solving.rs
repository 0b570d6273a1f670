//! Hands a problem to the solver, with a budget that is counted in iterations. No clock comes into it, so a
//! slow device makes the same move as a quick one.

use std::cell::Cell;

use bayou_club_solver::{Problem, Solution};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Budget {
    /// The page's Experts and its coach have this one.
    #[default]
    Full,
    /// This is for a server, whose Experts share its cores.
    Small,
    /// This plays badly, and is for tests that play thousands of hands.
    Least,
}

thread_local! {
    static BUDGET: Cell<Budget> = const { Cell::new(Budget::Full) };
}

impl Budget {
    /// Gives this budget to all that is thought on this thread.
    pub fn use_on_this_thread(self) {
        BUDGET.set(self);
    }

    pub(super) fn current() -> Budget {
        BUDGET.get()
    }

    /// The iterations for a street with this many shared cards.
    fn iterations(self, board: usize) -> u16 {
        let [all_in, flop, turn, river] = match self {
            Budget::Full => [80, 30, 50, 80],
            Budget::Small => [40, 18, 26, 40],
            Budget::Least => [20, 6, 6, 12],
        };
        [all_in, flop, flop, flop, turn].get(board).copied().unwrap_or(river)
    }
}

#[cfg(not(feature = "split"))]
pub async fn solve(problem: Problem, board: usize) -> Solution {
    let mut work = bayou_club_solver::Work::new(problem, Budget::current().iterations(board));
    loop {
        crate::engine::yield_now().await;
        if let Some(solution) = work.step() {
            return solution;
        }
    }
}

/// The site's program leaves the solver out, and has it as a module of its own that a worker runs.
#[cfg(feature = "split")]
pub async fn solve(problem: Problem, board: usize) -> Solution {
    crate::platform::solver::solve(&problem, Budget::current().iterations(board)).await
}
