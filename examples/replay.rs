//! Plays PHH files and poker sites' histories through the Hold'em rules, and prints a line a hand: `ok` and
//! the final stacks, or `error` and the reason. It exits with 1 if any line is an error.
//!
//! `cargo run --release --no-default-features --example replay -- FILE...`

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use bayou_club::internal::hand_files::{
    self, Cause, HandError, Oddity, PlayedHand, TextFile, play_all, unpack,
};
use bayou_club::internal::{Phrase, Text};

fn main() -> ExitCode {
    let files: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    if files.is_empty() {
        eprintln!("usage: replay FILE...");
        return ExitCode::from(2);
    }
    let mut out = BufWriter::new(io::stdout().lock());
    let all_ok =
        files.iter().try_fold(true, |all_ok, file| Ok::<_, io::Error>(replay(file, &mut out)? && all_ok));
    if matches!((all_ok, out.flush()), (Ok(true), Ok(()))) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Whether every hand in the file was good.
fn replay(file: &Path, out: &mut impl Write) -> io::Result<bool> {
    let bytes = match std::fs::read(file) {
        Ok(bytes) => bytes,
        Err(cause) => return writeln!(out, "error {file:?} cannot be read: {cause}").map(|()| false),
    };
    let mut all_ok = true;
    for TextFile { name, text } in unpack(Some(file.display().to_string()), &bytes) {
        all_ok &= match text {
            Ok(text) => replay_text(&text, out)?,
            Err(cause) => {
                let cause = Text::plain().say(hand_files::text::unread(name.as_deref(), cause));
                writeln!(out, "error {cause}").map(|()| false)?
            }
        };
    }
    Ok(all_ok)
}

fn replay_text(text: &str, out: &mut impl Write) -> io::Result<bool> {
    let mut all_ok = true;
    for hand in play_all(text).map(|hand| hand.and_then(check_the_ending)) {
        all_ok &= hand.is_ok();
        match hand {
            Ok(played) => writeln!(out, "ok {}", played.stacks().join(" "))?,
            Err(error) => writeln!(out, "error {}", Text::plain().say(&error))?,
        }
    }
    Ok(all_ok)
}

/// A site's hand that is cut short has no final stacks. PHH may stop where it likes, which is only noted.
fn check_the_ending(played: PlayedHand) -> Result<PlayedHand, HandError> {
    if played.is_from_a_site && !played.is_finished() {
        return Err(HandError { hand: played.name, at: None, cause: Cause::NoResult });
    }
    if !played.is_finished()
        || played.oddities.iter().any(|it| matches!(it, Oddity::WinningsTooLarge | Oddity::CardsClash))
    {
        let text = Text::plain().in_units(played.units);
        let hand = text.say(hand_files::text::hand_heading(played.name.as_deref()));
        eprintln!("{hand}: {}", text.say(Phrase::sentences(&played.oddities)));
    }
    Ok(played)
}
