//! Access to the hidden cards, which only the property tests need.

use super::War;
use crate::engine::{Card, CardSet, Seat};

impl War {
    pub fn all_cards(&self) -> Vec<Card> {
        self.match_state.decks.iter().flatten().chain(&self.round.pile).copied().collect()
    }

    pub fn hidden_from(&self, _: Seat) -> CardSet {
        CardSet::PACK - self.round.shown.into_iter().flatten().collect()
    }

    pub fn relabel(&mut self, swap: &dyn Fn(Card) -> Card) {
        let shown = self.round.shown.iter_mut().flatten();
        for card in self.match_state.decks.iter_mut().flatten().chain(&mut self.round.pile).chain(shown) {
            *card = swap(*card);
        }
    }
}
