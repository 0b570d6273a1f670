//! Reads Hold'em hands in the Poker Hand History format, and plays them through the table's own rules.

mod action;
mod amount;
mod bundle;
mod fields;

use std::fmt;

use crate::engine::Chips;
use crate::engine::holdem::{Hand, Need, Refusal};
use amount::{UNKNOWN_STACK, Units};
pub use bundle::decode;
use fields::Record;

/// A recorded hand, played as far as its record goes.
pub struct Replay {
    pub hand: Hand,
    units: Units,
}

impl Replay {
    /// The stacks in the file's own units, with `inf` for one that it did not know.
    pub fn stacks(&self) -> Vec<String> {
        let write = |starting: Chips, now| {
            if starting == UNKNOWN_STACK { "inf".into() } else { self.units.write(now) }
        };
        self.hand.players().iter().map(|player| write(player.starting_stack, player.stack)).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PhhError {
    /// The hand's name in a bundle.
    pub hand: Option<String>,
    /// The action's number, from 1, and its text.
    pub action: Option<(usize, String)>,
    pub cause: String,
}

/// Always one line.
impl fmt::Display for PhhError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(hand) = &self.hand {
            write!(f, "hand [{}]: ", excerpt(hand))?;
        }
        if let Some((number, text)) = &self.action {
            write!(f, "action {number} '{}': ", excerpt(text))?;
        }
        f.write_str(&self.cause)
    }
}

impl From<String> for PhhError {
    fn from(cause: String) -> PhhError {
        PhhError { hand: None, action: None, cause }
    }
}

/// A file's own text, made fit for a one-line message.
fn excerpt(text: &str) -> String {
    text.chars().take(40).map(|letter| if letter.is_control() { ' ' } else { letter }).collect()
}

/// Replays each hand of a `.phh` or `.phhs` file as it is asked for. A bad hand spoils no other.
pub fn replay(text: &str) -> impl Iterator<Item = Result<Replay, PhhError>> {
    let sections = bundle::split(text);
    let no_hands = sections.is_empty().then(|| Err("The file holds no hand".to_owned().into()));
    let hands = sections.into_iter().map(|section| {
        let played = Record::read(&section).map_err(PhhError::from).and_then(|record| play(&record));
        played.map_err(|error| PhhError { hand: section.name.map(Into::into), ..error })
    });
    hands.chain(no_hands)
}

fn play(record: &Record) -> Result<Replay, PhhError> {
    let at = |index: usize| {
        move |cause| PhhError { hand: None, action: Some((index + 1, record.actions[index].clone())), cause }
    };
    let units = Units::for_amounts(
        record.amounts().chain(record.actions.iter().filter_map(|text| action::amount(text))),
    );
    let explain = |refusal: Refusal| refusal.explain(&|chips| units.write(chips));
    let mut hand = Hand::new(&record.setup(units));
    for (index, text) in record.actions.iter().enumerate() {
        if let Some(action) = action::read(text, units).map_err(at(index))? {
            hand.act(&action).map_err(explain).map_err(at(index))?;
        }
        if hand.need() == Need::Gather {
            hand.step().map_err(explain)?;
        }
    }
    // Left to the end, since a record may go on showing cards after the last that it had to.
    while hand.need() == Need::Award {
        hand.step().map_err(explain)?;
    }
    Ok(Replay { hand, units })
}
