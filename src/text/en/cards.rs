use super::grammar::capitalise;
use crate::engine::{Card, Rank, Suit};
use crate::text::{CardText, English, Text, Wording};

impl Wording<English> for CardText {
    fn word(self, _: Text) -> String {
        match self {
            CardText::Index(rank) => index(rank).into(),
            CardText::Name(card) => card_name(card),
        }
    }
}

fn index(rank: Rank) -> &'static str {
    ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"][rank.index()]
}

pub fn rank_name(rank: Rank) -> &'static str {
    const NAMES: [&str; 13] = [
        "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king",
        "ace",
    ];
    NAMES[rank.index()]
}

pub fn suit_name(suit: Suit) -> &'static str {
    ["clubs", "diamonds", "hearts", "spades"][suit as usize]
}

pub fn card_name(card: Card) -> String {
    format!("{} of {}", capitalise(rank_name(card.rank())), suit_name(card.suit()))
}

/// A card in a sentence: "10♥" on the page, and "Ten of hearts" aloud.
pub fn card(text: Text, card: Card) -> String {
    if text.is_spoken { card_name(card) } else { format!("{}{}", index(card.rank()), card.suit().symbol()) }
}

pub fn cards(text: Text, cards: impl IntoIterator<Item = Card>) -> String {
    cards.into_iter().map(|each| card(text, each)).collect::<Vec<_>>().join(" ")
}
