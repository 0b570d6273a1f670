//! Access to a game's hidden cards and its chips, which the property tests need.

use bayou_club::internal::*;

pub trait Audit: Game {
    /// Every card in every place, or none when the pack is not out.
    fn all_cards(&self) -> Vec<Card>;

    /// The cards whose place this seat cannot know.
    fn hidden_from(&self, seat: Seat) -> CardSet;

    /// Replaces each card, wherever it lies.
    fn relabel(&mut self, swap: &dyn Fn(Card) -> Card);

    /// The purses, and every chip that is in none of them. A game without chips has none.
    fn money(&self) -> Option<(Vec<Purse>, Chips)> {
        None
    }
}

impl Audit for bourre::Bourre {
    fn all_cards(&self) -> Vec<Card> {
        self.all_cards()
    }

    fn hidden_from(&self, seat: Seat) -> CardSet {
        self.hidden_from(seat)
    }

    fn relabel(&mut self, swap: &dyn Fn(Card) -> Card) {
        self.relabel(swap);
    }

    fn money(&self) -> Option<(Vec<Purse>, Chips)> {
        self.money()
    }
}

impl Audit for holdem::Holdem {
    fn all_cards(&self) -> Vec<Card> {
        self.all_cards()
    }

    fn hidden_from(&self, seat: Seat) -> CardSet {
        self.hidden_from(seat)
    }

    fn relabel(&mut self, swap: &dyn Fn(Card) -> Card) {
        self.relabel(swap);
    }

    fn money(&self) -> Option<(Vec<Purse>, Chips)> {
        self.money()
    }
}

impl Audit for war::War {
    fn all_cards(&self) -> Vec<Card> {
        self.all_cards()
    }

    fn hidden_from(&self, seat: Seat) -> CardSet {
        self.hidden_from(seat)
    }

    fn relabel(&mut self, swap: &dyn Fn(Card) -> Card) {
        self.relabel(swap);
    }
}
