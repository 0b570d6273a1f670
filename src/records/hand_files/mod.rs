//! Hold'em hands that were recorded elsewhere: PHH files, and the histories that poker sites write. Whatever
//! its format, each becomes a [`PlayedHand`] by going through the table's own rules.
//!
//! These are formats for poker hands, so only Hold'em uses them.

mod amount;
mod error;
mod identity;
mod import;
mod kept;
mod on_the_felt;
mod owner;
pub mod phh;
mod played;
mod reader;
mod sites;
mod source;
mod tidy;
mod unpack;

use std::ops::Range;

use serde::{Deserialize, Serialize};

pub use amount::{UNKNOWN_STACK, Units};
pub use error::{AmountFault, Cause, HandError, Kind, OtherGame, Place, Total};
pub use import::FileImport;
pub use kept::FileHand;
pub use owner::Owner;
pub use played::{Oddity, PlayedHand};
pub use reader::PIECE;
pub use sites::poker_now_json::has_game_id;
pub use source::{Money, Source};
pub use unpack::{TextFile, Zip, is_zip, unpack};

use self::sites::{poker_now, poker_now_json, stars};

/// The most bytes in one hand, which is parsed in one go into many times its own size.
const LONGEST_HAND: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Phh,
    /// The text that PokerStars writes, and GGPoker after it.
    Stars,
    PokerNow,
    PokerNowJson,
    Unknown,
}

/// Where one hand is in its file.
struct Section {
    format: Format,
    bytes: Range<usize>,
    /// The number of its first line in the text, counting from 1.
    first_line: usize,
}

/// The format of the first line that has one.
fn format_of(text: &str) -> Format {
    let format = |line| match line {
        _ if poker_now_json::is_hand(line) => Some(Format::PokerNowJson),
        _ if phh::is_field(line) => Some(Format::Phh),
        _ if stars::heading_in(line).is_some() => Some(Format::Stars),
        _ => poker_now::starts_hand(line).then_some(Format::PokerNow),
    };
    text.lines().find_map(format).unwrap_or(Format::Unknown)
}

/// How a file sets out its hands.
#[derive(Clone, Copy)]
struct Layout {
    format: Format,
    is_newest_first: bool,
}

impl Layout {
    fn of(text: &str) -> Layout {
        let format = format_of(text);
        Layout { format, is_newest_first: format == Format::PokerNow && poker_now::is_newest_first(text) }
    }

    /// The layout of a file that starts with this text, if that is enough to tell.
    fn of_start(text: &str) -> Option<Layout> {
        let layout = Layout::of(text);
        let is_plain = layout.format != Format::PokerNow || poker_now::shows_its_order(text);
        (layout.format != Format::Unknown && is_plain).then_some(layout)
    }

    /// Finds the hands in a text, in the order that they were played.
    fn split(self, text: &str) -> Box<dyn Iterator<Item = Section> + '_> {
        match self.format {
            Format::Phh => Box::new(phh::split(text)),
            Format::Stars => Box::new(stars::split(text)),
            Format::PokerNow => Box::new(poker_now::split(text, self.is_newest_first).into_iter()),
            Format::PokerNowJson => Box::new(poker_now_json::split(text)),
            format => Box::new(std::iter::once(Section { format, bytes: 0..text.len(), first_line: 1 })),
        }
    }
}

/// Plays one hand, whose text starts at this line of its file.
fn play(format: Format, text: &str, first_line: usize) -> Result<PlayedHand, HandError> {
    match format {
        Format::Unknown => Err(why_unknown(text).into()),
        _ if text.len() > LONGEST_HAND => Err(Cause::HandTooLong.into()),
        Format::Phh => phh::play(text, first_line),
        Format::Stars => stars::play(text, first_line),
        Format::PokerNow => poker_now::play(text, first_line),
        Format::PokerNowJson => poker_now_json::play(text, first_line),
    }
}

fn why_unknown(text: &str) -> Cause {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("# "));
    match lines.next() {
        None => Cause::NoHands,
        Some(_) if poker_now::is_spoilt(text) => Cause::SpoiltBySpreadsheet,
        Some(line) if poker_now::is_header(line) && lines.next().is_none() => Cause::NoHands,
        Some(line) => {
            poker_now_json::fault_in(text).unwrap_or_else(|| Cause::UnknownFormat(super::excerpt(line)))
        }
    }
}

/// Plays each hand of a text from [`unpack`] as it is asked for. A bad hand spoils no other.
pub fn play_all(text: &str) -> impl Iterator<Item = Result<PlayedHand, HandError>> {
    Layout::of(text).split(text).map(|section| play(section.format, &text[section.bytes], section.first_line))
}
