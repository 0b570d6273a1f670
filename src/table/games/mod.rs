//! Each game's stored form, and what it does at a table beyond single moves.

mod bourre;
mod holdem;
mod war;

use super::SaveError;
use super::json::{self, Json, wrong};
use super::save::{FIGURE, damaged};
use crate::engine::{Chips, Level, Purse};

/// The most that a seat, or a number of cards, may be.
const SMALL: u64 = u8::MAX as u64;

/// Each is its stack, then the sum of its buy-ins.
fn write_purses(purses: &[Purse]) -> String {
    json::list(purses.iter().map(|purse| json::numbers([purse.chips.0, purse.bought.0])))
}

fn read_purses(checkpoint: &Json) -> Result<Vec<Purse>, SaveError> {
    let figures = checkpoint.numbers("purses", FIGURE)?;
    let (purses, []) = figures.as_chunks() else { return Err(wrong("purses")) };
    Ok(purses.iter().map(|&[chips, bought]| Purse { chips: Chips(chips), bought: Chips(bought) }).collect())
}

fn write_bytes(bytes: &[u8]) -> String {
    json::numbers(bytes.iter().map(|&byte| byte.into()))
}

fn read_bytes(checkpoint: &Json, name: &str) -> Result<Vec<u8>, SaveError> {
    Ok(checkpoint.numbers(name, SMALL)?.into_iter().map(|byte| byte as u8).collect())
}

fn write_optional(number: Option<u64>) -> String {
    number.map_or("null".into(), |number| number.to_string())
}

fn read_optional(checkpoint: &Json, name: &str, most: u64) -> Result<Option<u64>, SaveError> {
    checkpoint.get(name).map(|_| checkpoint.number(name, most)).transpose()
}

fn read_level(checkpoint: &Json) -> Result<Level, SaveError> {
    if checkpoint.get("opponents").is_none() {
        return Ok(Level::default());
    }
    Level::from_slug(checkpoint.text("opponents")?).ok_or_else(|| damaged("its opponents' level is unknown"))
}

fn unknown_rules() -> SaveError {
    damaged("its rules are unknown")
}
