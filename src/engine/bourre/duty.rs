//! Which cards a player may play.

use super::{HAND_SIZE, Refusal, Rules, Trick};
use crate::engine::{Card, CardSet, Suit};

/// All that decides what one player may play now. It is all in their own view.
pub(super) struct Duty<'a> {
    pub rules: Rules,
    pub trump: Suit,
    pub hand: CardSet,
    pub trick: &'a Trick,
    pub gathered: &'a [Trick],
    pub tricks_won: usize,
    /// How many are playing this hand.
    pub players: usize,
}

impl Duty<'_> {
    /// Each rule that binds, with the cards that it leaves. Each narrows the one before.
    fn demands(&self) -> Vec<(Refusal, CardSet)> {
        let (mut demands, mut allowed) = (Vec::new(), self.hand);
        let mut demand = |refusal: Refusal, cards: CardSet| {
            if !(allowed & cards).is_empty() && !(allowed - cards).is_empty() {
                allowed = allowed & cards;
                demands.push((refusal, allowed));
            }
        };
        if let Some(led) = self.trick.led() {
            demand(Refusal::MustFollow(led), self.hand.of_suit(led));
        }
        if !self.rules.is_traditional() {
            return demands;
        }
        if let Some((_, best)) = self.trick.best(self.trump) {
            demand(Refusal::MustTrump, self.hand.of_suit(self.trump));
            let winners = self.hand.iter().filter(|&card| self.trick.would_win(card, self.trump));
            demand(Refusal::MustBeat(best), winners.collect());
        }
        if self.has_cinch() && self.trick.plays.len() + 1 < self.players {
            demand(Refusal::Cinch { leading: self.trick.plays.is_empty() }, self.top_trumps());
        }
        demands
    }

    pub fn legal(&self) -> CardSet {
        self.demands().last().map_or(self.hand, |&(_, allowed)| allowed)
    }

    /// The narrowest rule that binds, if any does.
    pub fn strictest(&self) -> Option<Refusal> {
        self.demands().last().map(|&(refusal, _)| refusal)
    }

    pub fn check(&self, card: Card) -> Result<(), Refusal> {
        if !self.hand.contains(card) {
            return Err(Refusal::NotInHand(card));
        }
        self.demands()
            .into_iter()
            .find(|(_, allowed)| !allowed.contains(card))
            .map_or(Ok(()), |(refusal, _)| Err(refusal))
    }

    /// Only cards in finished tricks count as gone.
    fn outstanding_trumps(&self) -> CardSet {
        self.gathered
            .iter()
            .fold(CardSet::PACK - self.hand, |out, trick| out - trick.cards())
            .of_suit(self.trump)
    }

    fn has_cinch(&self) -> bool {
        self.tricks_won + sure_tricks(self.hand.of_suit(self.trump), self.outstanding_trumps())
            > HAND_SIZE / 2
    }

    /// The highest trump held, and those that no outstanding trump separates from it.
    fn top_trumps(&self) -> CardSet {
        let trumps = self.hand.of_suit(self.trump);
        let highest = trumps.iter().last();
        let gap = self.outstanding_trumps().iter().filter(|&card| Some(card) < highest).last();
        trumps.iter().filter(|&card| Some(card) > gap).collect()
    }
}

/// The trumps held, less those that the outstanding trumps could beat, one each.
pub fn sure_tricks(held: CardSet, outstanding: CardSet) -> usize {
    // Going up the suit, each outstanding trump takes one of the held trumps below it, if any is left.
    (held | outstanding).iter().fold(0, |unbeaten: usize, card| {
        if held.contains(card) { unbeaten + 1 } else { unbeaten.saturating_sub(1) }
    })
}
