use super::grammar::capitalise;
use crate::engine::{Card, Rank, Suit};
use crate::text::{CardText, French, Text, Wording};

impl Wording<French> for CardText {
    fn word(self, _: Text) -> String {
        match self {
            CardText::Index(rank) => index(rank).into(),
            CardText::Name(card) => card_name(card),
        }
    }
}

/// A French pack marks the valet, the dame and the roi with V, D and R.
pub fn index(rank: Rank) -> &'static str {
    ["2", "3", "4", "5", "6", "7", "8", "9", "10", "V", "D", "R", "A"][rank.index()]
}

pub fn rank_name(rank: Rank) -> &'static str {
    const NAMES: [&str; 13] = [
        "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf", "dix", "valet", "dame", "roi", "as",
    ];
    NAMES[rank.index()]
}

/// Only the court cards take an s.
pub fn rank_plural(rank: Rank) -> String {
    format!("{}{}", rank_name(rank), if rank > Rank::TEN && rank < Rank::ACE { "s" } else { "" })
}

fn article(rank: Rank) -> &'static str {
    match rank {
        Rank::ACE => "l’",
        Rank::QUEEN => "la ",
        _ => "le ",
    }
}

/// "le roi", "la dame", "l’as".
pub fn the_rank(rank: Rank) -> String {
    format!("{}{}", article(rank), rank_name(rank))
}

pub fn suit_name(suit: Suit) -> &'static str {
    ["trèfle", "carreau", "cœur", "pique"][suit as usize]
}

fn spelt_out(card: Card) -> String {
    format!("{} de {}", rank_name(card.rank()), suit_name(card.suit()))
}

pub fn card_name(card: Card) -> String {
    capitalise(&spelt_out(card))
}

/// A card in a sentence: "R♥" on the page, and "roi de cœur" aloud.
pub fn card(text: Text, card: Card) -> String {
    if text.is_spoken { spelt_out(card) } else { format!("{}{}", index(card.rank()), card.suit().symbol()) }
}

pub fn the_card(text: Text, named: Card) -> String {
    format!("{}{}", article(named.rank()), card(text, named))
}

pub fn cards(text: Text, cards: impl IntoIterator<Item = Card>) -> String {
    let between = if text.is_spoken { ", " } else { " " };
    cards.into_iter().map(|each| card(text, each)).collect::<Vec<_>>().join(between)
}
