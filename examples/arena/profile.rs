//! How often the coach does five things at a table of six, beside how often Pluribus did.

use std::thread;

use bayou_club::internal::holdem::{Move, View, bot};
use bayou_club::internal::{FastRng, Opponent, Seat, Secret, block_on};

use crate::holdem::computer;
use crate::play::Play;

const HANDS: u32 = 12_000;
/// How many points the coach may be from Pluribus.
pub const TOLERANCE: f64 = 8.0;

pub struct Habit {
    pub name: &'static str,
    /// Pluribus's percentage, in Brown and Sandholm's 2019 experiment.
    pub pluribus: f64,
    /// Whether it is folding that is counted, or else raising.
    counts_folds: bool,
    is_chance: fn(&View) -> bool,
}

pub const HABITS: [Habit; 5] = [
    Habit { name: "leads into the pre-flop raiser", pluribus: 2.0, counts_folds: false, is_chance: may_lead },
    Habit {
        name: "folds to a raise after the flop",
        pluribus: 53.0,
        counts_folds: true,
        is_chance: |view| !view.board.is_empty() && raises(view) == 2 && has_raised(view),
    },
    Habit {
        name: "folds to a river bet",
        pluribus: 50.0,
        counts_folds: true,
        is_chance: |view| view.board.len() == 5 && raises(view) == 1,
    },
    Habit {
        name: "folds to a re-raise, having opened",
        pluribus: 50.0,
        counts_folds: true,
        is_chance: |view| view.board.is_empty() && raises(view) == 2 && has_raised(view),
    },
    Habit {
        name: "opens the button",
        pluribus: 42.0,
        counts_folds: false,
        is_chance: |view| {
            view.seat == view.button
                && view.spot.is_some_and(|spot| spot.board == 0 && spot.rivals == 2 && spot.raises == 0)
        },
    },
];

fn raises(view: &View) -> u32 {
    view.spot.map_or(0, |spot| spot.raises)
}

fn has_raised(view: &View) -> bool {
    let mut this_street = view.decisions.iter().filter(|decision| decision.spot.board == view.board.len());
    this_street.any(|decision| decision.seat == view.seat && decision.raised_to().is_some())
}

/// Whether the flop is unbet, and the last player to raise before it is still to act.
fn may_lead(view: &View) -> bool {
    let raiser =
        view.decisions.iter().rfind(|decision| decision.raised_to().is_some()).map(|last| view.at(last.seat));
    view.board.len() == 3
        && raises(view) == 0
        && raiser.is_some_and(|at| at.seat != view.seat && at.last_bet.is_none() && !at.purse.chips.is_zero())
}

/// For each habit, the chances and how many the coach's likeliest move took. Six Experts with no style play.
pub fn measure(seed: &str) -> [[u32; 2]; HABITS.len()] {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let secret = Secret::from_seed(&format!("{seed}/profile"));
    let count = |first: u32| {
        let mut counts = [[0; 2]; HABITS.len()];
        for number in (first..HANDS).step_by(cores) {
            let mut play = Play::deal(6, Seat(0), secret, number);
            while let Some(view) = play.bettor() {
                for (habit, [chances, taken]) in HABITS.iter().zip(&mut counts) {
                    if (habit.is_chance)(&view) {
                        let advice =
                            block_on(bot::advise(&view, Opponent::COACH, &[], &mut FastRng::FIXED.clone()));
                        let advised = advice.expect("it is this seat's turn").choice;
                        let takes = if habit.counts_folds {
                            advised == Move::Fold
                        } else {
                            matches!(advised, Move::RaiseTo(_))
                        };
                        (*chances, *taken) = (*chances + 1, *taken + u32::from(takes));
                    }
                }
                play.bet(view.seat, computer(&view, Opponent::COACH, &[], &mut play.rng(view.seat)));
                play.go_on();
            }
        }
        counts
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..cores as u32).map(|first| scope.spawn(move || count(first))).collect();
        let shares: Vec<_> =
            workers.into_iter().map(|worker| worker.join().expect("the hands end")).collect();
        std::array::from_fn(|habit| {
            [0, 1].map(|figure| shares.iter().map(|share| share[habit][figure]).sum())
        })
    })
}
