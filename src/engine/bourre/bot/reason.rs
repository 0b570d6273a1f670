//! What a card does in its trick, which is the reason that the coach gives for it.

use crate::engine::bourre::{Choice, View};
use crate::engine::{Card, CardSet, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayReason {
    OnlyCard,
    /// It is led, and no trump that is still out can beat it.
    TopTrump,
    /// It is led, and makes the others spend their trumps.
    DrawsTrumps,
    /// It is led, and only a trump can beat it.
    TopOfSuit(Suit),
    /// It is a side card that is led to keep the trumps for later.
    SparesTrumps,
    /// It is the highest card in a hand with no trumps.
    BestChance,
    /// It takes the trick whatever follows. It is `cheapest` if a dearer card would too.
    Sure {
        cheapest: bool,
    },
    /// The seat has none of the suit that was led.
    Ruffs(Suit),
    /// It beats this card, which is winning so far.
    Beats(Card),
    /// No card that may be played beats this one.
    CannotBeat(Card),
    /// It keeps this stronger card for a later trick.
    Saves(Card),
    /// It loses whichever card is played, and so keeps this one.
    Keeps(Card),
}

/// Explains `card`, and sets it against the card that was played `instead`, if there was one.
pub fn explain_play(view: &View, card: Card, instead: Option<Card>) -> Option<PlayReason> {
    let (Some(Choice::Play { legal }), Some(trump)) = (view.choice, view.trump()) else { return None };
    let power = |card: Card| (card.suit() == trump, card.rank());
    let contest = view.trick.contest(trump);
    let winners = contest.map_or(legal, |contest| contest.winners(legal, trump));
    let strongest = |cards: CardSet| cards.iter().max_by_key(|&card| power(card));
    let outranks = |other: &Card| other.suit() == card.suit() && other.rank() > card.rank();
    let is_dearer = |other: &Card| outranks(other) || (other.suit() == trump && card.suit() != trump);
    let is_top = view.unseen().above(card).is_empty();

    Some(match (contest, instead) {
        _ if legal.len() == 1 => PlayReason::OnlyCard,
        (_, Some(made)) if winners.is_empty() => PlayReason::Keeps(made),
        // Whatever can be said for this card in this trick could be said for a dearer one too.
        (_, Some(made)) if is_dearer(&made) => PlayReason::Saves(made),
        (None, _) if card.suit() == trump && is_top => PlayReason::TopTrump,
        _ if view.is_sure_to_win(card) => PlayReason::Sure {
            cheapest: winners.iter().any(|other| is_dearer(&other))
                && winners.iter().all(|other| power(other) >= power(card) || !view.is_sure_to_win(other)),
        },
        (None, _) if card.suit() == trump => PlayReason::DrawsTrumps,
        (None, _) if is_top => PlayReason::TopOfSuit(card.suit()),
        (None, _) if !legal.of_suit(trump).is_empty() => PlayReason::SparesTrumps,
        (None, _) => match strongest(legal).filter(|best| best.rank() > card.rank()) {
            Some(best) => PlayReason::Saves(best),
            None => PlayReason::BestChance,
        },
        (Some(contest), _) if winners.is_empty() => PlayReason::CannotBeat(contest.best),
        (Some(_), _) if !winners.contains(card) => PlayReason::Saves(strongest(winners)?),
        (Some(contest), _) if card.suit() != contest.led && contest.best.suit() != trump => {
            PlayReason::Ruffs(contest.led)
        }
        (Some(contest), _) => PlayReason::Beats(contest.best),
    })
}
