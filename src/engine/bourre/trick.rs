use crate::engine::{Card, CardSet, Seat, Suit};

/// One trick's cards, in order of play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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
        self.plays.iter().copied().reduce(|best, play| if beats(play.1, best.1, trump) { play } else { best })
    }

    pub fn would_win(&self, card: Card, trump: Suit) -> bool {
        self.best(trump).is_none_or(|(_, best)| beats(card, best, trump))
    }
}

fn beats(card: Card, best: Card, trump: Suit) -> bool {
    if card.suit() == best.suit() { card.rank() > best.rank() } else { card.suit() == trump }
}
