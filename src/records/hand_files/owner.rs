//! Whose history a file is. Poker Now says "Your hand is…", and never who "you" are.

use std::collections::BTreeMap;

use super::PlayedHand;
use crate::engine::holdem::Action;
use crate::engine::{Card, Seat};

/// Counts the hands that name each player as the one whose history this is.
#[derive(Clone, Default)]
pub struct Owner(BTreeMap<String, usize>);

impl Owner {
    pub fn note(&mut self, hand: &PlayedHand) {
        if let Some(hero) = hand.hero {
            *self.0.entry(hand.name_of(hero)).or_default() += 1;
        }
    }

    pub fn name(&self) -> Option<&str> {
        self.0.iter().max_by_key(|entry| entry.1).map(|entry| entry.0.as_str())
    }

    /// The owner's name in this hand, since it may change in the course of a log.
    pub(super) fn name_in(&self, hand: &PlayedHand) -> Option<&str> {
        let seated = self.0.iter().filter(|entry| hand.seat_of(entry.0).is_some());
        seated.max_by_key(|entry| entry.1).map(|entry| entry.0.as_str())
    }
}

impl PlayedHand {
    /// The seat of `player`, or with none, of the player whose history this is. Cards that the hand gives to
    /// nobody go to the file's `owner` or, if the file never shows who that is, to `player`.
    pub fn take_seat(&mut self, player: Option<&str>, owner: Option<&str>) -> Option<Seat> {
        if let (Some(cards), Some(seat)) =
            (self.unclaimed, owner.or(player).and_then(|name| self.seat_of(name)))
            && self.hand.reveal(seat, cards).is_ok()
        {
            (self.hero, self.names_its_hero, self.unclaimed) = (Some(seat), true, None);
        }
        player.map_or(self.hero, |name| self.seat_of(name))
    }

    /// The player whose history this is. A named player is not that merely because only their cards are known.
    pub fn owner(&self) -> Option<Seat> {
        self.hero.filter(|hero| self.names_its_hero || self.names[hero.index()].is_none())
    }

    /// Takes from another copy of this hand that it was this player's history, and that these were their cards.
    pub(super) fn claim(&mut self, seat: Seat, cards: Option<[Card; 2]>) {
        if let Some(cards) = cards
            && self.hand.reveal(seat, cards).is_ok()
        {
            self.unclaimed.take_if(|unclaimed| unclaimed.contains(&cards[0]));
        }
        (self.hero, self.names_its_hero) = (self.owner().or(Some(seat)), true);
    }

    /// The players whose cards are known, or may be the ones that the hand gives to nobody.
    pub fn reviewable(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.names.len()).filter(|&seat| self.hole_of(seat).is_some() || self.unclaimed.is_some())
    }

    /// The record's actions, with each player dealt the cards that they are known to have held.
    pub(super) fn actions_with_known_cards(&self) -> Vec<Action> {
        let mut dealt = vec![0; self.names.len()];
        let with_known_cards = |action: &Action| match action {
            Action::DealHole(seat, cards) => {
                let first = dealt[seat.index()];
                dealt[seat.index()] += cards.len();
                Action::DealHole(
                    *seat,
                    self.hand.players()[seat.index()].hole[first..][..cards.len()].to_vec(),
                )
            }
            other => other.clone(),
        };
        self.actions.iter().map(with_known_cards).collect()
    }
}
