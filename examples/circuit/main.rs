//! Plays nights on the Circuit, and checks that its stars and its accuracy reward skill. See `docs/opponents.md`.

mod nights;

use std::process::ExitCode;

use bayou_club::internal::bourre::Bourre;
use bayou_club::internal::circuit::{ACCURACY_FOR_A_STAR, STARS_TO_PASS};
use bayou_club::internal::holdem::Holdem;
use bayou_club::internal::*;

use self::nights::{Player, Simulated, each, night};

const USAGE: &str = "usage: circuit [--accuracy] [NIGHTS [GAME]]
  --accuracy  scores a Regular's nights against always folding and always calling, in place of counting stars
  NIGHTS      how many nights each player has in each game: at each venue (300 unless given),
              or with --accuracy at the venues in turn (200 unless given)
  GAME        bourre or holdem (both unless given)
It exits with 1 when a target is missed.";

/// Prints the figures for this many nights, and returns whether they meet their targets.
type Report = fn(usize) -> bool;

/// The stars of each of this many nights.
fn nights<G: Simulated>(venue: VenueId, player: Player, count: usize) -> Vec<usize> {
    each(count, |number| night::<G>(venue, player, number).stars.len())
}

/// The mean, and half the width of its 95% interval.
fn mean(stars: &[usize]) -> (f64, f64) {
    let count = stars.len() as f64;
    let mean = stars.iter().sum::<usize>() as f64 / count;
    let variance = stars.iter().map(|&night| (night as f64 - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, 1.96 * (variance / count).sqrt())
}

/// Prints a game's stars, and returns whether they meet every target.
fn stars<G: Simulated>(count: usize) -> bool {
    println!("{}\n{:14}{:>14}{:>22}", G::ID.slug(), "venue", "coach's stars", "passed in two tries");
    let (mut means, mut passes) = (Vec::new(), Vec::new());
    for venue in VenueId::all() {
        let stars = nights::<G>(venue, Player::Coach, count);
        let failed = stars.iter().filter(|&&night| night < STARS_TO_PASS).count() as f64 / count as f64;
        let ((mean, margin), passed) = (mean(&stars), 1.0 - failed * failed);
        println!("{:14}{mean:>7.2} ± {margin:.2}{:>21.1}%", venue.slug(), passed * 100.0);
        means.push(mean);
        passes.push(passed);
    }
    let last = VenueId::all().next_back().expect("there are venues");
    let (random, margin) = mean(&nights::<G>(last, Player::Random, count));
    println!("random play at the last venue earns {random:.2} ± {margin:.2}");
    let targets = [
        ("the coach opens the second venue in two tries for 9 players in 10", passes[0] >= 0.9),
        ("each venue is harder than the last", means.is_sorted_by(|earlier, later| earlier > later)),
        ("random play earns under a third of the coach's stars", random * 3.0 < means[last.index()]),
    ];
    targets
        .iter()
        .for_each(|(target, is_met)| println!("{}: {target}", if *is_met { "met" } else { "MISSED" }));
    targets.iter().all(|(_, is_met)| *is_met)
}

/// Prints a game's accuracy by three ways of playing, and returns whether each habit scores low enough.
fn accuracy<G: Simulated>(count: usize) -> bool {
    let players = [
        (Player::Regular, "a Regular"),
        (Player::AlwaysFolds, "always folding"),
        (Player::AlwaysCalls, "always calling"),
    ];
    let scores: Vec<[usize; 3]> = each(count, |number| {
        let venue = VenueId::all().cycle().nth(number).expect("there are venues");
        players.map(|(player, _)| {
            let scorecard = night::<G>(venue, player, number).scorecard;
            scorecard.and_then(|it| it.accuracy).expect("every hand was kept").score().into()
        })
    });
    println!("{}\n{:16}{:>12}{:>12}{:>18}", G::ID.slug(), "player", "accuracy", "stars", "below a Regular");
    let mut is_met = true;
    for (place, (_, name)) in players.into_iter().enumerate() {
        let own: Vec<usize> = scores.iter().map(|night| night[place]).collect();
        let stars = own.iter().filter(|&&score| score >= ACCURACY_FOR_A_STAR.into()).count();
        let ((mean, margin), below) =
            (mean(&own), scores.iter().filter(|night| night[place] < night[0]).count());
        println!("{name:16}{mean:>6.1} ± {margin:.1}{stars:>12}{below:>11} of {count}");
        is_met &= place == 0 || 20 * below >= 19 * count;
    }
    println!(
        "{}: each habit scores below a Regular in 19 nights of 20",
        if is_met { "met" } else { "MISSED" }
    );
    is_met
}

fn main() -> ExitCode {
    let mut words: Vec<String> =
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into()).collect();
    let is_accuracy = words.extract_if(.., |word| word == "--accuracy").count() > 0;
    let count = words.first().map_or(Some(if is_accuracy { 200 } else { 300 }), |word| word.parse().ok());
    let reports: [(GameId, Report); 2] = match is_accuracy {
        true => [(Bourre::ID, accuracy::<Bourre>), (Holdem::ID, accuracy::<Holdem>)],
        false => [(Bourre::ID, stars::<Bourre>), (Holdem::ID, stars::<Holdem>)],
    };
    let chosen: Vec<_> =
        reports.iter().filter(|(game, _)| words.get(1).is_none_or(|word| word == game.slug())).collect();
    let Some(count) = count.filter(|&count: &usize| count > 1 && !chosen.is_empty()) else {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    };
    let are_met: Vec<bool> = chosen.iter().map(|(_, report)| report(count)).collect();
    if are_met.contains(&false) { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}
