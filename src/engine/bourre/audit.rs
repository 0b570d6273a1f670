//! Access to the hidden cards, which only the property tests need.

use super::game::State;
use super::{Bourre, Stage};
use crate::engine::{Card, CardSet, Chips, Purse, Seat};

impl Bourre {
    pub fn all_cards(&self) -> Vec<Card> {
        let Some(hand) = self.hand() else { return Vec::new() };
        let held =
            hand.holdings.iter().flat_map(|holding| holding.cards.iter().chain(holding.discards.iter()));
        let played = hand.gathered.iter().chain([&hand.trick]).flat_map(|trick| &trick.plays);
        held.chain(played.map(|&(_, card)| card)).chain(hand.stock.iter().copied()).collect()
    }

    pub fn hidden_from(&self, seat: Seat) -> CardSet {
        let Some(hand) = self.hand() else { return CardSet::PACK };
        let mut hidden: CardSet = hand.stock.iter().copied().collect();
        for (other, holding) in hand.holdings.iter().enumerate() {
            if other != seat.index() {
                hidden = hidden | holding.cards | holding.discards;
            }
        }
        if hand.stage != Stage::Dealt {
            hidden.remove(hand.turned);
        }
        hidden
    }

    pub fn relabel(&mut self, swap: &dyn Fn(Card) -> Card) {
        let (State::InHand(hand) | State::Complete(hand, _)) = &mut self.state else { return };
        hand.waiting = hand.waiting.iter().map(swap).collect();
        for holding in &mut hand.holdings {
            holding.cards = holding.cards.iter().map(swap).collect();
            holding.discards = holding.discards.iter().map(swap).collect();
        }
        let played = hand.gathered.iter_mut().chain([&mut hand.trick]).flat_map(|trick| &mut trick.plays);
        for card in played.map(|(_, card)| card).chain(&mut hand.stock).chain([&mut hand.turned]) {
            *card = swap(*card);
        }
    }

    pub fn money(&self) -> Option<(Vec<Purse>, Chips)> {
        Some((self.match_state.purses.clone(), self.match_state.pot))
    }
}
