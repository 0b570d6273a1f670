//! Solves one street of a two-player pot, range against range.
//!
//! The hands are sorted into [`Buckets`], the betting is laid out as a tree with a few sizes, and discounted
//! CFR finds how often each bucket should do what. The river is played to the showdown. Before it, the streets
//! to come are stood in for by one more round of betting, in which each player knows how their hand finished.

mod buckets;
mod cfr;
#[cfg(test)]
mod tests;
mod tree;

pub use buckets::{BUCKETS, Buckets};
pub use cfr::{Node, Turn, solve};
pub use tree::{Betting, Menu};

/// More gain little, beside what the buckets lose.
pub const ITERATIONS: u16 = 100;
