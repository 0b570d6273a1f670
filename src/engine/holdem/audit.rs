use super::Holdem;
use crate::engine::{Audit, Card, CardSet, Chips, Purse, Seat};

impl Audit for Holdem {
    fn all_cards(&self) -> Vec<Card> {
        let Some(deal) = &self.deal else { return Vec::new() };
        let holes = deal.hand.players.iter().flat_map(|player| player.hole.iter().flatten());
        holes.chain(&deal.pack).chain(&deal.burnt).copied().chain(deal.hand.board()).collect()
    }

    fn hidden_from(&self, seat: Seat) -> CardSet {
        let Some(hand) = self.hand() else { return CardSet::PACK };
        let seen =
            hand.players.iter().enumerate().filter(|(other, player)| player.shown || *other == seat.index());
        let holes = seen.flat_map(|(_, player)| player.hole.iter().flatten().copied());
        CardSet::PACK - holes.chain(hand.board()).collect()
    }

    fn relabel(&mut self, swap: &dyn Fn(Card) -> Card) {
        let Some(deal) = &mut self.deal else { return };
        let holes = deal.hand.players.iter_mut().flat_map(|player| &mut player.hole);
        for card in holes.chain(&mut deal.hand.board).flatten().chain(&mut deal.pack).chain(&mut deal.burnt) {
            *card = swap(*card);
        }
    }

    fn money(&self) -> Option<(Vec<Purse>, Chips)> {
        let Some(hand) = self.hand() else { return Some((self.standing.purses.clone(), Chips::ZERO)) };
        // Counted from where the chips lie, since `Hand::pot` is a difference that balances by construction.
        let pots = hand.pots();
        let unpaid = pots[..pots.len() - hand.awards().len()].iter().map(|pot| pot.chips);
        Some((self.standing.purses.clone(), unpaid.chain(hand.players.iter().map(|player| player.bet)).sum()))
    }
}
