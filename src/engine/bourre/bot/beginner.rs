//! The Beginner: hopeful, fond of picture cards, and often not paying attention.

use super::{eagerness, regular};
use crate::engine::bourre::{Choice, Move, View};
use crate::engine::{FastRng, Rank, Style};

pub fn choose(view: &View, style: Style, rng: &mut FastRng) -> Option<Move> {
    let trump = view.trump()?;
    Some(match view.choice? {
        Choice::Play { legal } if rng.below(2) == 0 => Move::Play(rng.card_from(legal)?),
        Choice::Play { .. } => regular::choose(view, style, rng)?,
        Choice::Exchange => {
            let small = view.hand.iter().filter(|card| card.suit() != trump && card.rank() < Rank::TEN);
            Move::Exchange(small.take(3).collect())
        }
        // Neither the table nor the pot comes into it.
        _ if regular::strength(view.hand, trump) + eagerness(view, style, rng) > rng.fraction() => Move::Stay,
        _ => Move::Fold,
    })
}
