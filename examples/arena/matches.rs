//! The matches and their targets.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{iter, thread};

use bayou_club::internal::bourre::Rules;
use bayou_club::internal::holdem::bot::Budget;
use bayou_club::internal::{Level, Secret};

use crate::best_response::{self, Responder};
use crate::bourre::{self, Player};
use crate::holdem;
use crate::partners::Partner;
use crate::pressure::{BARRELLER, PLAIN, PRESSURE, RAISER, STEALER};
use crate::score::Score;

const SITTINGS_A_BATCH: usize = 20;
const MOST_BATCHES: usize = 50;
/// Standard errors between the result and the target. Far more than 1.96, because looking after every
/// batch would otherwise stop on a lucky one.
const CLEAR: f64 = 3.5;

/// Plays the sitting with this secret and number, and gives its result.
type Sitting = Box<dyn Fn(Secret, usize) -> f64 + Sync>;

/// How a match is held to its target.
#[derive(Clone, Copy, PartialEq)]
pub enum Test {
    /// The low end of the interval must be above it.
    LowEnd,
    /// The mean must be above it, and known to within this much.
    Mean { margin: f64 },
    /// The mean of this many sittings must be no further from zero than the target.
    Within { sittings: usize },
}

pub struct Match {
    pub name: String,
    pub target: f64,
    pub test: Test,
    /// Whether `--short` plays it.
    pub quick: bool,
    budget: Budget,
    unit: &'static str,
    decimals: usize,
    hands_a_sitting: usize,
    sitting: Sitting,
}

impl Match {
    pub fn play(&self, seed: &str, progress: impl Fn(&Score)) -> Score {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let play = |number: usize| {
            self.budget.use_on_this_thread();
            (self.sitting)(Secret::from_seed(&format!("{seed}/{}/{number}", self.name)), number)
        };
        let mut score = Score::default();
        for batch in 0..MOST_BATCHES {
            let end = (batch + 1) * SITTINGS_A_BATCH;
            let end = if let Test::Within { sittings } = self.test { end.min(sittings) } else { end };
            // Sittings differ in length, so each core takes the next that is left.
            let next = AtomicUsize::new(score.0.len());
            let share = || {
                let numbers = iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                numbers
                    .take_while(|&number| number < end)
                    .map(|number| (number, play(number)))
                    .collect::<Vec<_>>()
            };
            let results: BTreeMap<usize, f64> = thread::scope(|scope| {
                let workers: Vec<_> = (0..cores).map(|_| scope.spawn(share)).collect();
                workers.into_iter().flat_map(|worker| worker.join().expect("a sitting ends")).collect()
            });
            score.0.extend(results.into_values());
            let is_settled = match self.test {
                Test::LowEnd => (score.mean() - self.target).abs() > CLEAR * score.standard_error(),
                Test::Mean { margin } => score.margin() <= margin,
                Test::Within { sittings } => score.0.len() >= sittings,
            };
            if is_settled {
                break;
            }
            progress(&score);
        }
        score
    }

    pub fn is_met(&self, score: &Score) -> bool {
        match self.test {
            Test::LowEnd => score.interval().0 > self.target,
            Test::Mean { margin } => score.mean() >= self.target && score.margin() <= margin,
            Test::Within { .. } => score.mean().abs() <= self.target,
        }
    }

    pub fn report(&self, score: &Score) -> String {
        let Match { name, target, unit, decimals, .. } = self;
        let ((low, high), mean, hands) =
            (score.interval(), score.mean(), score.0.len() * self.hands_a_sitting);
        let budget = if self.budget == Budget::Small { "; small budget" } else { "" };
        format!(
            "{name}: {mean:+.decimals$} {unit} (95%: {low:+.decimals$} to {high:+.decimals$}; {hands} hands{budget}; target {target:+})"
        )
    }
}

/// The heads-up matches against players who look for an Expert's leaks.
pub fn stress() -> Vec<Match> {
    let against = |partner, target, margin| Match {
        test: Test::Mean { margin },
        budget: Budget::Full,
        ..holdem_match(Level::Expert, partner, 2, target)
    };
    let tricky = [
        ("plain value player", PLAIN, 25.0),
        ("steady pressure", PRESSURE, 25.0),
        ("pressure by stealing", STEALER, 0.0),
        ("pressure by raising", RAISER, 0.0),
        ("pressure by barrelling", BARRELLER, 0.0),
    ];
    let tricky = tricky.map(|(name, tricks, target)| against(Partner::Tricky(name, tricks), target, 15.0));
    let local = [false, true].map(|only_calls| against(Partner::LocalResponse { only_calls }, 0.0, 30.0));
    let full = [
        response("a copy on the river", Responder::Copy, 5, 0.001, 20),
        response("best response on the river, own sizes", Responder::OwnSizes, 5, 1.0, 100),
        response("best response on the river, other sizes too", Responder::OtherSizes, 5, 2.5, 100),
        response("a copy from the turn", Responder::Copy, 4, 0.001, 2),
        response("best response from the turn", Responder::OtherSizes, 4, 5.0, 10),
    ];
    full.into_iter().chain(tricky).chain(local).collect()
}

fn response(name: &str, responder: Responder, board: usize, target: f64, spots: usize) -> Match {
    Match {
        name: format!("Hold'em, heads-up, Expert v {name}"),
        target,
        test: Test::Within { sittings: spots },
        quick: false,
        budget: Budget::Full,
        unit: "% of the pot",
        decimals: 2,
        hands_a_sitting: 1,
        sitting: Box::new(move |secret, _| best_response::gain(responder, board, secret)),
    }
}

pub fn all() -> Vec<Match> {
    let expert_targets = [
        (Partner::AlwaysCall, [200.0, 500.0]),
        (Partner::Random, [100.0, 100.0]),
        (Partner::AlwaysAllIn, [100.0, 100.0]),
        (Partner::PotOdds, [100.0, 75.0]),
        (Partner::AlwaysMinRaise, [50.0, 50.0]),
        (Partner::AlwaysBetPot, [50.0, 50.0]),
        (Partner::AlwaysReraise, [50.0, 50.0]),
        (Partner::TopPair, [15.0, 0.0]),
    ];
    let regular_targets = expert_targets[..7].iter().map(|&(partner, _)| (Level::Regular, partner, [0.0; 2]));
    let targets = expert_targets.iter().map(|&(partner, targets)| (Level::Expert, partner, targets));
    let mut matches = Vec::new();
    for (level, partner, [heads_up, against_five]) in targets.chain(regular_targets) {
        matches.extend([
            holdem_match(level, partner, 2, heads_up),
            holdem_match(level, partner, 6, against_five),
        ]);
    }
    matches.extend([(2, 35.0, 8.0), (6, 20.0, 5.0)].map(|(seats, target, margin)| Match {
        test: Test::Mean { margin },
        ..holdem_match(Level::Expert, Partner::Regular, seats, target)
    }));

    let [beginner, regular, expert] = Level::ALL.map(Player::Computer);
    let pairings = [
        (expert, regular),
        (regular, beginner),
        (expert, Player::Random),
        (regular, Player::Random),
        (beginner, Player::Random),
    ];
    for (rules, seats) in [(Rules::CLUB, 2), (Rules::CLUB, 4), (Rules::CLUB, 5), (Rules::TRADITIONAL, 7)] {
        matches.extend(pairings.map(|(hero, others)| bourre_match(rules, seats, hero, others, 0.0)));
    }
    let [hero, others] = [Level::Expert, Level::Regular].map(Player::NeverFolding);
    matches.extend([4, 5].map(|seats| bourre_match(Rules::CLUB, seats, hero, others, 0.02)));
    matches
}

fn holdem_match(level: Level, partner: Partner, seats: u8, target: f64) -> Match {
    let table = if seats == 2 { "heads-up" } else { "against five" };
    Match {
        name: format!("Hold'em, {table}, {level:?} v {}", partner.name()),
        target,
        test: Test::LowEnd,
        quick: seats == 2
            && matches!(partner, Partner::AlwaysCall | Partner::AlwaysBetPot | Partner::TopPair),
        budget: if level == Level::Expert && partner != Partner::Regular {
            Budget::Small
        } else {
            Budget::Full
        },
        unit: "bb/100",
        decimals: 1,
        hands_a_sitting: holdem::HANDS * usize::from(seats),
        sitting: Box::new(move |secret, number| holdem::sitting(level, partner, seats, secret, number)),
    }
}

fn bourre_match(rules: Rules, seats: u8, hero: Player, others: Player, target: f64) -> Match {
    Match {
        name: format!("Bourré, {} rules, {seats} seats, {} v {}", rules.slug(), hero.name(), others.name()),
        target,
        test: Test::LowEnd,
        quick: seats == 4 && matches!(hero, Player::Computer(_)) && others != Player::Random,
        budget: Budget::Full,
        unit: "pots a hand",
        decimals: 3,
        hands_a_sitting: bourre::HANDS * usize::from(seats),
        sitting: Box::new(move |secret, number| bourre::sitting(rules, seats, hero, others, secret, number)),
    }
}
