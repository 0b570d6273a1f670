//! The Beginner: hopeful, fond of picture cards, and thinking of no trick but this one.

use super::{eagerness, regular};
use crate::engine::bourre::{Choice, Move, View};
use crate::engine::{Card, CardSet, FastRng, Rank, Style, Suit};

pub fn choose(view: &View, style: Style, rng: &mut FastRng) -> Option<Move> {
    let trump = view.trump()?;
    Some(match view.choice? {
        Choice::Play { legal } => Move::Play(play(view, legal, trump, rng)?),
        Choice::Exchange => {
            let small = view.hand.iter().filter(|card| card.suit() != trump && card.rank() < Rank::TEN);
            Move::Exchange(small.take(3).collect())
        }
        // Neither the table nor the pot comes into it.
        _ if regular::strength(view.hand, trump) + eagerness(view, style, rng) > rng.fraction() => Move::Stay,
        _ => Move::Fold,
    })
}

/// Goes for each trick with the biggest card that would win it, however little it needs. Half the time, a
/// trump seems too precious while there is a small card to throw. A trick that is given up gets the lowest side card.
fn play(view: &View, legal: CardSet, trump: Suit, rng: &mut FastRng) -> Option<Card> {
    let Some(contest) = view.trick.contest(trump) else { return legal.highest() };
    let sides = legal - legal.of_suit(trump);
    let hoards_trumps = sides.lowest().is_some_and(|spare| spare.rank() < Rank::TEN) && rng.below(2) == 0;
    let winners = contest.winners(if hoards_trumps { sides } else { legal }, trump);
    winners.highest().or_else(|| sides.lowest()).or_else(|| legal.lowest())
}
