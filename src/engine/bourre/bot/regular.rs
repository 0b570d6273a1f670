//! The Regular's rules of thumb. The Expert expects them of others, and plays imagined hands by them.

use super::{eagerness, house_bar};
use crate::engine::bourre::legal_plays::PlayContext;
use crate::engine::bourre::{Choice, Move, RuleSet, View};
use crate::engine::{Card, CardSet, FastRng, Rank, Seat, Style, Suit};

pub fn choose(view: &View, style: Style, rng: &mut FastRng) -> Option<Move> {
    let trump = view.trump()?;
    Some(match view.choice? {
        Choice::Play { legal } => Move::Play(play(&view.play_context()?, legal)?),
        Choice::Exchange => Move::Exchange(discards(view.hand, trump, view.rules.max_exchange())),
        _ => {
            let whim = eagerness(view, style, rng) + 0.3 * (rng.fraction() - 0.5);
            let needed = needed(view, view.seat, view.rivals_in(), view.rivals().count() - view.rivals_in());
            // Under house rules almost any hand may be worth staying on, and then no style folds it.
            let whim =
                if view.rules.set == RuleSet::House { whim * (0.7 * needed).clamp(0.0, 1.0) } else { whim };
            if strength(view.hand, trump) + whim > needed { Move::Stay } else { Move::Fold }
        }
    })
}

/// Roughly the tricks that these cards are worth.
pub fn strength(cards: CardSet, trump: Suit) -> f32 {
    let worth = |card: Card| match card.rank() {
        rank if card.suit() == trump => 0.45 + 0.55 / 144.0 * (rank.index() * rank.index()) as f32,
        Rank::ACE => 0.35,
        Rank::KING => 0.2,
        Rank::QUEEN => 0.1,
        _ => 0.0,
    };
    cards.iter().map(worth).sum()
}

/// The strength that `seat` needs to stay, with so many players in and so many yet to speak.
pub fn needed(view: &View, seat: Seat, stayed: usize, undecided: usize) -> f32 {
    if view.rules.set == RuleSet::House {
        return house_bar::bar(view, seat, stayed, undecided);
    }
    // A player yet to speak may still fold; one who has stayed has shown something.
    let opposition = stayed as f32 + 0.7 * undecided as f32;
    // The prize is 0 when the pot equals the penalty, and nears 1 as the pot dwarfs it.
    let prize = 1.0 - view.penalty.roughly() / view.pot.roughly().max(1.0);
    // The constants are fitted so that players stay about as often as simulation says is best.
    let price = 1.2 * view.rules.price_of_staying().roughly() / view.pot.roughly().max(1.0);
    price
        + if view.rules.matches_pot() {
            // Here a bourré grows with the pot, and can take a real bite out of a stack.
            let fear = (view.penalty.roughly() / view.at(seat).purse.chips.roughly().max(1.0)).min(0.5);
            (opposition - 1.1).min(0.9 + 0.16 * opposition) + 1.2 * fear - 0.35 * prize
        } else {
            (opposition - 1.1).min(1.4) - 0.7 * prize
        }
}

/// The cards worth keeping in an exchange, which are trumps, aces and kings.
pub fn keepers(cards: CardSet, trump: Suit) -> CardSet {
    cards.of_suit(trump) | cards.at_least(Rank::KING)
}

/// The cards to discard, which are all but the keepers. If that is more than `most`, the best of them stay.
pub fn discards(hand: CardSet, trump: Suit, most: usize) -> CardSet {
    let weak = hand - keepers(hand, trump);
    (most..weak.len()).fold(weak, |weak, _| weak.highest().map_or(weak, |best| weak - best.into()))
}

/// Picks the cheapest card that wins the trick, or else the lowest.
pub fn play(context: &PlayContext, legal: CardSet) -> Option<Card> {
    let Some(contest) = context.contest else { return lead(context, legal) };
    let winners = contest.winners(legal, context.trump);
    let from = if winners.is_empty() { legal } else { winners };
    (from - from.of_suit(context.trump)).lowest().or_else(|| from.lowest())
}

/// Draws trumps from strength; otherwise tries the best side card and saves trumps for ruffing.
fn lead(context: &PlayContext, legal: CardSet) -> Option<Card> {
    let trumps = context.hand.of_suit(context.trump);
    let commands = |&top: &Card| trumps.len() >= 3 || context.outstanding_trumps().above(top).is_empty();
    trumps.highest().filter(commands).or_else(|| (legal - trumps).highest()).or_else(|| trumps.highest())
}
