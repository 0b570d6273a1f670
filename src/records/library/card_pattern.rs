//! Cards as a player types them to find a hand: `AK`, `AKs`, `QQ+`, `Ah Kd`, or several with commas between.

use crate::engine::{Card, CardSet, Rank, Suit};

/// A hand matches if it holds all the cards of any one alternative. With none, every hand does.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CardPattern(Vec<Alternative>);

#[derive(Clone, Debug, PartialEq)]
struct Alternative {
    /// Those with a suit come first, so that one without cannot take their card.
    cards: Vec<(Rank, Option<Suit>)>,
    is_suited: Option<bool>,
}

impl CardPattern {
    /// `rank_of` reads a rank's letter. A part that names no cards is the error.
    pub fn read(text: &str, rank_of: &dyn Fn(char) -> Option<Rank>) -> Result<CardPattern, String> {
        let mut alternatives = Vec::new();
        for part in text.split([',', ';']).map(str::trim).filter(|part| !part.is_empty()) {
            alternatives.extend(read_part(part, rank_of).ok_or(part)?);
        }
        Ok(CardPattern(alternatives))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn matches(&self, hand: CardSet) -> bool {
        self.is_empty() || self.0.iter().any(|alternative| alternative.matches(hand))
    }
}

fn read_part(part: &str, rank_of: &dyn Fn(char) -> Option<Rank>) -> Option<Vec<Alternative>> {
    let (part, and_better) = part.strip_suffix('+').map_or((part, false), |part| (part, true));
    let (mut cards, mut is_suited) = (Vec::<(Rank, Option<Suit>)>::new(), None);
    let letters: Vec<char> =
        part.replace("10", "T").chars().filter(|&it| !it.is_whitespace() && it != '\u{fe0f}').collect();
    for (place, &letter) in letters.iter().enumerate() {
        let small = letter.to_ascii_lowercase();
        let ends_two_ranks = place + 1 == letters.len() && matches!(cards[..], [(_, None), (_, None)]);
        let suit = Suit::ALL.into_iter().find(|suit| suit.letter() == small || suit.symbol() == letter);
        // In French a D is a queen, and a d is diamonds.
        let rank = rank_of(letter.to_ascii_uppercase());
        match (cards.last_mut(), suit, rank) {
            _ if ends_two_ranks && "so".contains(small) => is_suited = Some(small == 's'),
            (Some((_, unset @ None)), Some(suit), _) if rank.is_none() || letter == small => {
                *unset = Some(suit)
            }
            _ => cards.push((rank?, None)),
        }
    }
    cards.sort_by_key(|card| card.1.is_none());
    if !and_better {
        return (!cards.is_empty()).then(|| vec![Alternative { cards, is_suited }]);
    }
    let [(one, None), (other, None)] = cards[..] else { return None };
    let (high, low) = (one.max(other), one.min(other));
    let better = Rank::all().filter(|&rank| rank >= low && (high == low || rank < high));
    let with = |rank| Alternative {
        cards: vec![(if high == low { rank } else { high }, None), (rank, None)],
        is_suited,
    };
    Some(better.map(with).collect())
}

impl Alternative {
    fn matches(&self, hand: CardSet) -> bool {
        let has_in = |suit: Suit| self.cards.iter().all(|&(rank, _)| hand.contains(Card::new(rank, suit)));
        let mut left = hand;
        let mut take = |&(rank, suit): &(Rank, Option<Suit>)| {
            let card =
                left.iter().find(|card| card.rank() == rank && suit.is_none_or(|suit| suit == card.suit()));
            card.map(|card| left.remove(card)).is_some()
        };
        self.cards.iter().all(&mut take)
            && self.is_suited.is_none_or(|wanted| wanted == Suit::ALL.into_iter().any(has_in))
    }
}
