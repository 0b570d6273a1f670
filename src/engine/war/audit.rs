use super::War;
use crate::engine::{Audit, Card, CardSet, Seat};

impl Audit for War {
    fn all_cards(&self) -> Vec<Card> {
        self.standing.decks.iter().flatten().chain(&self.round.pile).copied().collect()
    }

    fn hidden_from(&self, _: Seat) -> CardSet {
        CardSet::PACK - self.round.shown.into_iter().flatten().collect()
    }

    fn relabel(&mut self, swap: &dyn Fn(Card) -> Card) {
        let shown = self.round.shown.iter_mut().flatten();
        for card in self.standing.decks.iter_mut().flatten().chain(&mut self.round.pile).chain(shown) {
            *card = swap(*card);
        }
    }
}
