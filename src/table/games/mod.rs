//! Each game's stored form, and what it does at a table beyond single moves.

mod bourre;
mod holdem;
mod war;

use crate::engine::{Chips, Level, Purse};

/// A purse as it is stored: the stack, then the sum of its buy-ins.
type StoredPurse = (u64, u64);

fn store_purses(purses: &[Purse]) -> Vec<StoredPurse> {
    purses.iter().map(|purse| (purse.chips.0, purse.bought.0)).collect()
}

fn read_purses(stored: &[StoredPurse]) -> Vec<Purse> {
    stored.iter().map(|&(chips, bought)| Purse { chips: Chips(chips), bought: Chips(bought) }).collect()
}

fn read_level(slug: &str) -> Result<Level, &'static str> {
    Level::from_slug(slug).ok_or("its opponents' level is unknown")
}
