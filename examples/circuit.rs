//! Plays nights on the Circuit by the coach's advice and at random, and prints the stars that each earns.
//! See `docs/club.md`.

use std::process::ExitCode;
use std::thread;

use bayou_club::internal::bourre::{self, Bourre};
use bayou_club::internal::circuit::{NightResult, STARS_TO_PASS};
use bayou_club::internal::holdem::{self, Holdem};
use bayou_club::internal::*;

const USAGE: &str = "usage: circuit [NIGHTS [GAME]]
  NIGHTS  how many nights each player has at each venue in each game (300 unless given)
  GAME    bourre or holdem (both unless given)
It exits with 1 when a target is missed.";

#[derive(Clone, Copy, PartialEq)]
enum Player {
    Coach,
    Random,
}

trait Simulated: Coach {
    /// Any decision that the rules allow in a hand. There is none between hands.
    fn random_move(view: &Self::View, rng: &mut FastRng) -> Option<Self::Move>;

    /// The move that gets the next hand going.
    fn carry_on(view: &Self::View) -> Self::Move;
}

impl Simulated for Bourre {
    fn random_move(view: &bourre::View, rng: &mut FastRng) -> Option<bourre::Move> {
        use bourre::{Choice, Move};
        match view.choice? {
            Choice::StayOrFold { must_stay, .. } => {
                Some(if must_stay || rng.below(2) == 0 { Move::Stay } else { Move::Fold })
            }
            Choice::Exchange => {
                let discards = view.hand.iter().filter(|_| rng.below(2) == 0);
                Some(Move::Exchange(discards.take(view.rules.max_exchange()).collect()))
            }
            Choice::Play { legal } => legal.iter().nth(rng.below(legal.len())).map(Move::Play),
            Choice::Deal | Choice::Again | Choice::Rebuy => None,
        }
    }

    fn carry_on(view: &bourre::View) -> bourre::Move {
        match view.choice {
            Some(bourre::Choice::Rebuy) => bourre::Move::Rebuy,
            Some(bourre::Choice::Again) => bourre::Move::Again,
            _ => bourre::Move::Deal,
        }
    }
}

impl Simulated for Holdem {
    fn random_move(view: &holdem::View, rng: &mut FastRng) -> Option<holdem::Move> {
        use holdem::{Choice, Move};
        match view.choice? {
            Choice::RunTwice => None,
            Choice::Bet(options) => {
                Some(match (rng.below(if options.call.is_zero() { 2 } else { 3 }), options.raise) {
                    (2, _) => Move::Fold,
                    (1, Ok((least, most))) => {
                        Move::RaiseTo(least + Chips(rng.below((most - least).0 as usize + 1) as u64))
                    }
                    _ => Move::CheckOrCall,
                })
            }
            Choice::Show { .. } => Some(Move::Show),
            Choice::Deal | Choice::Again | Choice::Rebuy => None,
        }
    }

    fn carry_on(view: &holdem::View) -> holdem::Move {
        match view.choice {
            Some(holdem::Choice::Rebuy) => holdem::Move::Rebuy,
            Some(holdem::Choice::Again) => holdem::Move::Again,
            _ => holdem::Move::Deal,
        }
    }
}

/// Plays a night at a real table, and returns its stars. The number picks the cards.
fn night<G: Simulated>(venue: VenueId, player: Player, number: usize) -> usize {
    let (people, secret) =
        (Person::alone(), Secret::from_seed(&format!("circuit/{}/{number}", venue.slug())));
    let mut table = Table::<G>::open(TableOptions::beside(Some(SideTable::Venue(venue))), &people, secret);
    let (you, now, mut rng) = (people[0].1.id, Timestamp(0), secret.hand_stream(0).fast_rng());
    let mut records: Vec<Record<G>> = Vec::new();
    let winnings = loop {
        while table.work(now) {}
        let mut latest = None;
        for update in table.take_updates(you) {
            match update {
                Update::Opened { mut frames, .. } | Update::Skipped(mut frames) => latest = frames.pop(),
                Update::Frame(frame) => latest = Some(frame),
                Update::HandFinished(hand) => {
                    records.extend(hand.record.and_then(|text| Record::read(&text).ok()))
                }
                Update::Rejected(why) => panic!("a move was refused: {why:?}"),
                _ => {}
            }
        }
        let Frame { seq, view, status, .. } = latest.expect("every command moves the table on");
        let command = match (status.final_winnings, status.next) {
            (Some(winnings), _) => break winnings,
            (None, Next::You) => {
                let decision = match player {
                    Player::Coach => block_on(coach_move::<G>(view.clone(), table.roster())),
                    Player::Random => G::random_move(&view, &mut rng),
                };
                Command::Move { seq, choice: decision.unwrap_or_else(|| G::carry_on(&view)) }
            }
            _ => Command::Seen { seq },
        };
        table.receive(you, command, now);
    };
    // The coach's own play is par, as a test shows, so it need not be played a second time.
    let par = |record: &Record<G>| match player {
        Player::Coach => record.report().net,
        Player::Random => block_on(record.par()).expect("a hand can be played again"),
    };
    let scorecard =
        Scorecard::new(&records, &records.iter().map(par).collect::<Vec<i64>>(), player == Player::Coach);
    NightResult::new(winnings, Some(scorecard), venue.goal(G::ID)).stars.len()
}

/// The stars of each of this many nights.
fn nights<G: Simulated>(venue: VenueId, player: Player, count: usize) -> Vec<usize> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let share = |first: usize| {
        (first..count).step_by(cores).map(|number| night::<G>(venue, player, number)).collect::<Vec<_>>()
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|first| scope.spawn(move || share(first))).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a night ends")).collect()
    })
}

/// The mean, and half the width of its 95% interval.
fn mean(stars: &[usize]) -> (f64, f64) {
    let count = stars.len() as f64;
    let mean = stars.iter().sum::<usize>() as f64 / count;
    let variance = stars.iter().map(|&night| (night as f64 - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, 1.96 * (variance / count).sqrt())
}

/// Prints a game's figures, and returns whether they meet every target.
fn report<G: Simulated>(count: usize) -> bool {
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

fn main() -> ExitCode {
    let count = std::env::args_os().nth(1).map_or(Some(300), |word| word.to_str()?.parse().ok());
    let Some(count) = count.filter(|&count: &usize| count > 1) else {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    };
    let are_met = match std::env::args_os().nth(2) {
        None => vec![report::<Bourre>(count), report::<Holdem>(count)],
        Some(game) if game == Bourre::ID.slug() => vec![report::<Bourre>(count)],
        Some(game) if game == Holdem::ID.slug() => vec![report::<Holdem>(count)],
        Some(_) => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    if are_met.contains(&false) { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}
