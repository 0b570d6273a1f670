//! The coach on recorded hands. It prints a line of JSON for each of one player's decisions, and exits with 1
//! if a hand could not be read or the player made no decision.
//!
//! `cargo run --release --no-default-features --example review -- FILE... --player NAME`

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use bayou_club::internal::hand_files::{self, HandError, Owner, PlayedHand, TextFile, play_all, unpack};
use bayou_club::internal::holdem::{Holdem, Move};
use bayou_club::internal::{CoachText, Text, block_on};
use serde::Serialize;

const USAGE: &str = "usage: review FILE... --player NAME";

#[derive(Serialize)]
struct Line {
    /// The hand's place among all the files' hands, from 1.
    hand: usize,
    street: &'static str,
    played: &'static str,
    advised: &'static str,
    cost_bb: f64,
    hint: String,
}

#[derive(Default)]
struct Progress {
    hands: usize,
    decisions: usize,
    errors: usize,
}

fn main() -> ExitCode {
    let mut words: Vec<OsString> = std::env::args_os().skip(1).collect();
    let flag = words.iter().position(|word| word == "--player").filter(|flag| flag + 1 < words.len());
    let player = flag.and_then(|flag| words.drain(flag..flag + 2).next_back()?.into_string().ok());
    let Some(player) = player.filter(|_| !words.is_empty()) else {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    };
    let (mut out, mut progress) = (BufWriter::new(io::stdout().lock()), Progress::default());
    let mut files = words.into_iter().map(PathBuf::from);
    let written = files.try_for_each(|file| review(&file, &player, &mut progress, &mut out));
    if progress.decisions == 0 {
        eprintln!("error: no player named “{player}” makes a decision with known cards in these hands");
    }
    let is_ok = written.and_then(|()| out.flush()).is_ok() && progress.errors == 0 && progress.decisions > 0;
    if is_ok { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn review(file: &Path, player: &str, progress: &mut Progress, out: &mut impl Write) -> io::Result<()> {
    let bytes = match std::fs::read(file) {
        Ok(bytes) => bytes,
        Err(cause) => {
            eprintln!("error: {file:?} cannot be read: {cause}");
            progress.errors += 1;
            return Ok(());
        }
    };
    for TextFile { name, text } in unpack(Some(file.display().to_string()), &bytes) {
        match text {
            Ok(text) => review_text(file, &text, player, progress, out)?,
            Err(cause) => {
                eprintln!("error: {}", Text::plain().say(hand_files::text::unread(name.as_deref(), cause)));
                progress.errors += 1;
            }
        }
    }
    Ok(())
}

fn review_text(
    file: &Path,
    text: &str,
    player: &str,
    progress: &mut Progress,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut owner = Owner::default();
    play_all(text).flatten().for_each(|hand| owner.note(&hand));
    for hand in play_all(text) {
        progress.hands += 1;
        let lines = hand.and_then(|hand| judge(hand, progress.hands, player, owner.name()));
        let lines = lines.unwrap_or_else(|error| {
            eprintln!("error: {file:?}: {}", Text::plain().say(&error));
            progress.errors += 1;
            Vec::new()
        });
        for line in lines {
            progress.decisions += 1;
            writeln!(out, "{}", serde_json::to_string(&line)?)?;
        }
    }
    Ok(())
}

fn judge(
    mut played: PlayedHand,
    hand: usize,
    player: &str,
    owner: Option<&str>,
) -> Result<Vec<Line>, HandError> {
    let Some(seat) = played.take_seat(Some(player), owner) else { return Ok(Vec::new()) };
    let (replay, text) = (played.replay(Some(seat))?, Text::plain().in_units(played.units));
    let name = |choice| match choice {
        Move::Fold => "fold",
        Move::RaiseTo(_) => "raise",
        _ => "call",
    };
    let judged = replay.judgements().into_iter().filter_map(|(place, task)| Some((place, block_on(task)?)));
    let lines = judged.map(|(place, judgement)| {
        let view = &replay.frames[place].view;
        Line {
            hand,
            street: ["preflop", "flop", "turn", "river"][view.board.len().saturating_sub(2)],
            played: name(judgement.made),
            advised: name(judgement.advice.choice),
            cost_bb: (f64::from(judgement.cost) * 100.0).round() / 100.0,
            hint: text.say(Holdem::hint(view, &judgement.advice)),
        }
    });
    Ok(lines.collect())
}
