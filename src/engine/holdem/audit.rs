//! Access to the hidden cards, which only the property tests need.

use super::Holdem;
use crate::engine::{Card, CardSet, Chips, Purse, Seat};

impl Holdem {
    pub fn all_cards(&self) -> Vec<Card> {
        let Some(deal) = &self.deal else { return Vec::new() };
        let holes = deal.hand.players.iter().flat_map(|player| player.hole.iter().flatten());
        let boards: CardSet = deal.hand.board().chain(deal.hand.first_board.iter().copied()).collect();
        holes.chain(&deal.pack).chain(&deal.burnt).copied().chain(boards.iter()).collect()
    }

    pub fn hidden_from(&self, seat: Seat) -> CardSet {
        let Some(hand) = self.hand() else { return CardSet::PACK };
        let seen =
            hand.players.iter().enumerate().filter(|(other, player)| player.shown || *other == seat.index());
        let holes = seen.flat_map(|(_, player)| player.hole.iter().flatten().copied());
        let exposed = hand.players.iter().filter_map(|player| player.exposed);
        CardSet::PACK
            - holes.chain(exposed).chain(hand.board()).chain(hand.first_board.iter().copied()).collect()
    }

    pub fn relabel(&mut self, swap: &dyn Fn(Card) -> Card) {
        let Some(deal) = &mut self.deal else { return };
        let holes = deal.hand.players.iter_mut().flat_map(|player| &mut player.hole);
        for card in holes.chain(&mut deal.hand.board).flatten().chain(&mut deal.pack).chain(&mut deal.burnt) {
            *card = swap(*card);
        }
    }

    pub fn money(&self) -> Option<(Vec<Purse>, Chips)> {
        let Some(hand) = self.hand() else { return Some((self.match_state.purses.clone(), Chips::ZERO)) };
        // Counted from where the chips lie, since `Hand::pot` is a difference that balances by construction.
        let unpaid = hand.unpaid_pots().into_iter();
        Some((
            self.match_state.purses.clone(),
            unpaid.chain(hand.players.iter().map(|player| player.bet)).sum(),
        ))
    }
}
