//! How cards are named.

use super::Phrase;
use crate::engine::{Card, Rank, Suit, write_cards};
use crate::records::Language;

impl From<Rank> for Phrase {
    fn from(rank: Rank) -> Phrase {
        match rank.index() {
            0 => msg!(cards::two),
            1 => msg!(cards::three),
            2 => msg!(cards::four),
            3 => msg!(cards::five),
            4 => msg!(cards::six),
            5 => msg!(cards::seven),
            6 => msg!(cards::eight),
            7 => msg!(cards::nine),
            8 => msg!(cards::ten),
            9 => msg!(cards::jack),
            10 => msg!(cards::queen),
            11 => msg!(cards::king),
            _ => msg!(cards::ace),
        }
    }
}

impl From<Suit> for Phrase {
    fn from(suit: Suit) -> Phrase {
        match suit {
            Suit::Clubs => msg!(cards::clubs),
            Suit::Diamonds => msg!(cards::diamonds),
            Suit::Hearts => msg!(cards::hearts),
            Suit::Spades => msg!(cards::spades),
        }
    }
}

/// A card in a sentence is "10♥" on the page, and "Ten of hearts" aloud.
impl From<Card> for Phrase {
    fn from(card: Card) -> Phrase {
        let (rank, suit) = (card.rank(), card.suit());
        Phrase::deferred(move |text| match text.is_spoken {
            true => msg!(cards::spoken, rank, suit),
            false => msg!(cards::written, rank, symbol = suit.symbol().to_string()),
        })
    }
}

/// What is printed in a card's corner, such as "10" or "Q".
pub fn index(rank: Rank) -> Phrase {
    msg!(cards::index, rank)
}

/// A card's name in full, such as "Queen of hearts".
pub fn name(card: Card) -> Phrase {
    msg!(cards::name, rank = card.rank(), suit = card.suit())
}

/// A whole deck. English has it in the codes that a program would check it by, which are English initials.
pub fn deck(cards: &[Card]) -> Phrase {
    let cards = cards.to_vec();
    Phrase::deferred(move |text| match text.language() {
        Language::English => write_cards(cards.iter().copied()).as_str().into(),
        _ => row(cards.iter().copied()),
    })
}

/// Cards side by side.
pub(super) fn row(cards: impl IntoIterator<Item = Card>) -> Phrase {
    let cards: Vec<Card> = cards.into_iter().collect();
    Phrase::deferred(move |text| {
        let add = |rest, last| {
            if text.is_spoken { msg!(cards::spoken_row, rest, last) } else { Phrase::sentences([rest, last]) }
        };
        cards.iter().map(|&card| Phrase::from(card)).reduce(add).into()
    })
}
