use serde::{Deserialize, Serialize};

use crate::engine::{Card, CardSet, Seat, Suit};

/// One trick's cards, in order of play.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trick {
    pub plays: Vec<(Seat, Card)>,
}

impl Trick {
    pub fn led(&self) -> Option<Suit> {
        self.plays.first().map(|(_, card)| card.suit())
    }

    pub fn cards(&self) -> CardSet {
        self.plays.iter().map(|&(_, card)| card).collect()
    }

    /// The play that is winning so far.
    pub fn best(&self, trump: Suit) -> Option<(Seat, Card)> {
        self.contest(trump).map(|contest| (contest.winner, contest.best))
    }

    pub(super) fn contest(&self, trump: Suit) -> Option<Contest> {
        self.plays.iter().fold(None, |so_far, &(seat, card)| Some(Contest::after(so_far, seat, card, trump)))
    }
}

pub(super) fn cards_in(tricks: &[Trick]) -> CardSet {
    tricks.iter().fold(CardSet::EMPTY, |cards, trick| cards | trick.cards())
}

/// How a trick stands.
#[derive(Clone, Copy)]
pub(super) struct Contest {
    pub led: Suit,
    pub best: Card,
    /// Who played the best card.
    pub winner: Seat,
}

impl Contest {
    #[inline(always)]
    pub fn after(so_far: Option<Contest>, seat: Seat, card: Card, trump: Suit) -> Contest {
        match so_far {
            None => Contest { led: card.suit(), best: card, winner: seat },
            Some(contest) if contest.winners(card.into(), trump).is_empty() => contest,
            Some(contest) => Contest { best: card, winner: seat, ..contest },
        }
    }

    /// The cards among `cards` that would beat the best card so far.
    #[inline(always)]
    pub fn winners(self, cards: CardSet, trump: Suit) -> CardSet {
        let higher = cards.above(self.best);
        if self.best.suit() == trump { higher } else { higher | cards.of_suit(trump) }
    }
}
