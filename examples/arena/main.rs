//! Plays the computer players against sparring partners and each other. See `docs/opponents.md`.

mod best_response;
mod bourre;
mod estimate;
mod holdem;
mod local_response;
mod matches;
mod partners;
mod play;
mod pressure;
mod profile;
mod score;

use std::io::{IsTerminal, stderr};
use std::process::ExitCode;

use matches::Match;
use score::Score;

const USAGE: &str = "usage: arena [--seed TEXT] [--check] [--short] [--stress] [--only TEXT]
  --seed TEXT  picks the deals
  --check      exits with 1 when a target is missed
  --short      plays only the matches that are settled quickly
  --stress     plays the matches that look for the Hold'em Expert's leaks, in place of the others
  --only TEXT  plays only the matches with TEXT in their name";

const PROFILE: &str = "Hold'em, the coach's profile";

#[derive(Default)]
struct Options {
    seed: Option<String>,
    check: bool,
    short: bool,
    stress: bool,
    only: String,
}

fn read_options(mut words: impl Iterator<Item = String>) -> Result<Options, String> {
    let mut options = Options::default();
    while let Some(word) = words.next() {
        let mut value = || words.next().ok_or(format!("{word} needs a value"));
        match word.as_str() {
            "--seed" => options.seed = Some(value()?),
            "--only" => options.only = value()?,
            "--check" => options.check = true,
            "--short" => options.short = true,
            "--stress" => options.stress = true,
            _ => return Err(format!("there is no option {word}")),
        }
    }
    Ok(options)
}

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into()).collect();
    if words.iter().any(|word| word == "--help" || word == "-h") {
        println!("{USAGE}");
        return ExitCode::SUCCESS;
    }
    match read_options(words.into_iter()).and_then(|options| Ok((options.check, play_all(&options)?))) {
        Ok((true, missed)) if missed > 0 => ExitCode::FAILURE,
        Ok(_) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("error: {cause}\n{USAGE}");
            ExitCode::from(2)
        }
    }
}

/// Returns how many targets were missed.
fn play_all(options: &Options) -> Result<usize, String> {
    let wanted =
        |game: &Match| format!("{}:", game.name).contains(&options.only) && (game.quick || !options.short);
    let matches = if options.stress { matches::stress() } else { matches::all() };
    let matches: Vec<Match> = matches.into_iter().filter(wanted).collect();
    let wants_profile = !options.stress && !options.short && PROFILE.contains(&options.only);
    let seed = options.seed.as_deref().unwrap_or("arena");
    if matches.is_empty() && !wants_profile {
        return Err(format!("no match has “{}” in its name", options.only));
    }
    let mut missed = 0;
    for (number, game) in (1..).zip(&matches) {
        let progress = |score: &Score| {
            let line = format!("[{number}/{}] {}", matches.len(), game.report(score));
            if stderr().is_terminal() { eprint!("{line}\x1b[K\r") } else { eprintln!("{line}") }
        };
        let score = game.play(seed, progress);
        let met = game.is_met(&score);
        missed += usize::from(!met);
        if stderr().is_terminal() {
            eprint!("\x1b[K");
        }
        println!("{} {}", if met { "ok    " } else { "MISSED" }, game.report(&score));
    }
    let mut targets = matches.len();
    if wants_profile {
        (targets, missed) = (targets + profile::HABITS.len(), missed + report_profile(seed));
    }
    println!("{} of {targets} targets met", targets - missed);
    Ok(missed)
}

/// Returns how many of the coach's habits are too far from Pluribus's.
fn report_profile(seed: &str) -> usize {
    let mut missed = 0;
    for (habit, [chances, taken]) in profile::HABITS.iter().zip(profile::measure(seed)) {
        let percent = 100.0 * f64::from(taken) / f64::from(chances);
        let met = (percent - habit.pluribus).abs() <= profile::TOLERANCE;
        missed += usize::from(!met);
        let (verdict, name, pluribus) = (if met { "ok    " } else { "MISSED" }, habit.name, habit.pluribus);
        println!("{verdict} {PROFILE}, {name}: {percent:.0}% ({chances} chances; Pluribus {pluribus}%)");
    }
    missed
}
