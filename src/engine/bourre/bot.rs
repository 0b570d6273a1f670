//! The computer players. They are given one seat's view and nothing else.

use super::{Choice, Move, Stance, View};
use crate::engine::{Card, CardSet, Rank, Stream, Suit};

/// The move for this view, or none when the seat is not asked for one.
pub fn choose(view: &View, chance: &mut Stream) -> Option<Move> {
    Some(match view.choice? {
        Choice::Deal => Move::Deal,
        Choice::Again => Move::Again,
        Choice::Rebuy => Move::Rebuy,
        Choice::StayOrFold { unopposed, must_stay }
            if unopposed || must_stay || stays(view, view.trump()?, chance) =>
        {
            Move::Stay
        }
        Choice::StayOrFold { .. } => Move::Fold,
        Choice::Exchange => Move::Exchange(discards(view.hand, view.trump()?, view.rules.max_exchange())),
        Choice::Play { legal } => Move::Play(play(view, legal, view.trump()?)?),
    })
}

/// Roughly the tricks that a card is worth.
fn worth(card: Card, trump: Suit) -> f32 {
    match card.rank() {
        rank if card.suit() == trump => 0.45 + 0.55 * (rank.index() as f32 / 12.0).powi(2),
        Rank::ACE => 0.35,
        Rank::KING => 0.2,
        Rank::QUEEN => 0.1,
        _ => 0.0,
    }
}

fn stays(view: &View, trump: Suit, chance: &mut Stream) -> bool {
    let strength: f32 = view.hand.iter().map(|card| worth(card, trump)).sum();
    // A player yet to speak may still fold; one who has stayed has shown something.
    let opposition: f32 =
        view.rivals().map(|seat| if view.at(seat).stance == Stance::Staying { 1.0 } else { 0.7 }).sum();
    // 0 when the pot equals the penalty, and towards 1 as the pot dwarfs it.
    let prize = 1.0 - view.penalty.0 as f32 / view.pot.0.max(1) as f32;
    let whim = 0.3 * (chance.fraction() - 0.5);
    // Fitted so that the table stays about as often as simulation says is best.
    let needed = if view.rules.is_traditional() {
        // Here a bourré grows with the pot, and can take a real bite out of a stack.
        let fear = (view.penalty.0 as f32 / view.at(view.seat).purse.chips.0.max(1) as f32).min(0.5);
        (opposition - 1.1).min(0.9 + 0.16 * opposition) + 1.2 * fear - 0.35 * prize
    } else {
        (opposition - 1.1).min(1.4) - 0.7 * prize
    };
    strength + whim > needed
}

/// Keeps trumps, aces and kings, and the best of the rest if it may not exchange them all.
fn discards(hand: CardSet, trump: Suit, most: usize) -> CardSet {
    let mut weak: CardSet =
        hand.iter().filter(|card| card.suit() != trump && card.rank() < Rank::KING).collect();
    while weak.len() > most {
        weak = weak - weak.iter().max_by_key(|card| card.rank()).into_iter().collect();
    }
    weak
}

fn play(view: &View, legal: CardSet, trump: Suit) -> Option<Card> {
    if view.trick.plays.is_empty() {
        return lead(view, legal, trump);
    }
    let cost = |card: &Card| (card.suit() == trump, card.rank());
    let cheapest_winner = legal.iter().filter(|&card| view.trick.would_win(card, trump)).min_by_key(cost);
    cheapest_winner.or_else(|| legal.iter().min_by_key(cost))
}

/// Draws trumps from strength; otherwise tries the best side card and saves trumps for ruffing.
fn lead(view: &View, legal: CardSet, trump: Suit) -> Option<Card> {
    let seen = view.gathered.iter().fold(view.hand | view.discards, |seen, trick| seen | trick.cards());
    let outstanding = (CardSet::PACK - seen).of_suit(trump);
    let trumps = view.hand.of_suit(trump);
    let top_trump = trumps.iter().last();
    let commanding =
        top_trump.filter(|&top| trumps.len() >= 3 || outstanding.iter().all(|other| other < top));
    commanding.or_else(|| (legal - trumps).iter().max_by_key(|card| card.rank())).or(top_trump)
}
