//! What a card does in its trick, which is the reason that the coach gives for it.

use std::mem::discriminant;

use crate::engine::bourre::{Choice, View};
use crate::engine::{Card, CardSet, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayReason {
    OnlyCard,
    /// The card is led, and no trump that is still out can beat it.
    TopTrump,
    /// The card is led, and makes the others spend their trumps.
    DrawsTrumps,
    /// The card is led, and only a trump can beat it.
    TopOfSuit(Suit),
    /// A side card is led to keep the trumps for later.
    SparesTrumps,
    /// The card is the highest in a hand with no trumps.
    BestChance,
    /// The card takes the trick whatever follows. It is `cheapest` if a dearer card would too.
    Sure {
        cheapest: bool,
    },
    /// The seat has none of the suit that was led.
    Ruffs(Suit),
    /// The card beats this one, which is winning so far.
    Beats(Card),
    /// No card that may be played beats this one.
    CannotBeat(Card),
    /// The play keeps this stronger card for a later trick.
    Saves(Card),
    /// The trick is lost whichever card is played, so the play keeps this one.
    Keeps(Card),
    /// The card is harder to beat than this one, which would do the same job.
    Stronger(Card),
}

/// Explains `card`. If another was played `instead`, the reason is one that does not hold for that one too.
pub fn explain_play(view: &View, card: Card, instead: Option<Card>) -> Option<PlayReason> {
    let (reason, trump) = (reason_for(view, card)?, view.trump()?);
    let Some(made) = instead else { return Some(reason) };
    let outranks = |one: Card, other: Card| one.suit() == other.suit() && one.rank() > other.rank();
    let is_dearer =
        |one: Card, other: Card| outranks(one, other) || (one.suit() == trump && other.suit() != trump);
    let is_shared = reason_for(view, made).is_some_and(|its| discriminant(&its) == discriminant(&reason));
    Some(match reason {
        PlayReason::CannotBeat(_) => PlayReason::Keeps(made),
        _ if is_dearer(made, card) => PlayReason::Saves(made),
        PlayReason::Saves(_) if is_shared => PlayReason::Keeps(made),
        _ if is_shared && (is_dearer(card, made) || card.rank() > made.rank()) => PlayReason::Stronger(made),
        _ if is_shared => PlayReason::Saves(made),
        _ => reason,
    })
}

fn reason_for(view: &View, card: Card) -> Option<PlayReason> {
    let (Some(Choice::Play { legal }), Some(trump)) = (view.choice, view.trump()) else { return None };
    let power = |card: Card| (card.suit() == trump, card.rank());
    let contest = view.trick.contest(trump);
    let winners = contest.map_or(legal, |contest| contest.winners(legal, trump));
    let strongest = |cards: CardSet| cards.iter().max_by_key(|&card| power(card));
    let outranks = |other: &Card| other.suit() == card.suit() && other.rank() > card.rank();
    let is_dearer = |other: &Card| outranks(other) || (other.suit() == trump && card.suit() != trump);
    let is_top = view.unseen().above(card).is_empty();

    Some(match contest {
        _ if legal.len() == 1 => PlayReason::OnlyCard,
        None if card.suit() == trump && is_top => PlayReason::TopTrump,
        _ if view.is_sure_to_win(card) => PlayReason::Sure {
            cheapest: winners.iter().any(|other| is_dearer(&other))
                && winners.iter().all(|other| power(other) >= power(card) || !view.is_sure_to_win(other)),
        },
        None if card.suit() == trump => PlayReason::DrawsTrumps,
        None if is_top => PlayReason::TopOfSuit(card.suit()),
        None if !legal.of_suit(trump).is_empty() => PlayReason::SparesTrumps,
        None => match strongest(legal).filter(|best| best.rank() > card.rank()) {
            Some(best) => PlayReason::Saves(best),
            None => PlayReason::BestChance,
        },
        Some(contest) if winners.is_empty() => PlayReason::CannotBeat(contest.best),
        Some(_) if !winners.contains(card) => PlayReason::Saves(strongest(winners)?),
        Some(contest) if card.suit() != contest.led && contest.best.suit() != trump => {
            PlayReason::Ruffs(contest.led)
        }
        Some(contest) => PlayReason::Beats(contest.best),
    })
}
