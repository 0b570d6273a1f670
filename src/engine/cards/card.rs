use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    pub const ALL: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];

    pub fn letter(self) -> char {
        ['c', 'd', 'h', 's'][self as usize]
    }

    pub fn symbol(self) -> char {
        ['♣', '♦', '♥', '♠'][self as usize]
    }
}

/// A card's rank. The two is lowest and the ace highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "char", try_from = "char")]
pub struct Rank(u8);

impl Rank {
    pub const SIX: Rank = Rank(4);
    pub const TEN: Rank = Rank(8);
    pub const QUEEN: Rank = Rank(10);
    pub const KING: Rank = Rank(11);
    pub const ACE: Rank = Rank(12);

    pub fn all() -> impl DoubleEndedIterator<Item = Rank> {
        (0..13).map(Rank)
    }

    /// The rank's place in order, from 0 for the two up to 12 for the ace.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn letter(self) -> char {
        char::from(b"23456789TJQKA"[self.index()])
    }
}

impl From<Rank> for char {
    fn from(rank: Rank) -> char {
        rank.letter()
    }
}

impl TryFrom<char> for Rank {
    type Error = NotACard;

    fn try_from(letter: char) -> Result<Rank, NotACard> {
        Rank::all().find(|rank| rank.letter() == letter).ok_or_else(|| NotACard(letter.into()))
    }
}

/// A playing card. Cards are ordered by suit, then by rank.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Card(pub(super) u8);

impl Card {
    pub fn new(rank: Rank, suit: Suit) -> Card {
        Card((suit as u8) << 4 | rank.0)
    }

    /// The card's number, which is sixteen times its suit plus its rank.
    #[inline(always)]
    pub fn id(self) -> u8 {
        self.0
    }

    #[inline(always)]
    pub fn from_id(id: u8) -> Option<Card> {
        if id < 64 && id & 15 <= Rank::ACE.0 { Some(Card(id)) } else { None }
    }

    #[inline(always)]
    pub fn rank(self) -> Rank {
        Rank(self.0 & 15)
    }

    #[inline(always)]
    pub fn suit(self) -> Suit {
        Suit::ALL[usize::from(self.0 >> 4 & 3)]
    }
}

/// Cards are stored and sent in the form `Qh` or `Tc`.
impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank().letter(), self.suit().letter())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<{self}>")
    }
}

impl From<Card> for String {
    fn from(card: Card) -> String {
        card.to_string()
    }
}

impl TryFrom<String> for Card {
    type Error = NotACard;

    fn try_from(text: String) -> Result<Card, NotACard> {
        text.parse()
    }
}

/// The start of a text that names no card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotACard(pub String);

/// This is for serde's diagnostics. Players are told by `text`.
impl fmt::Display for NotACard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "invalid card `{}`", self.0)
    }
}

impl FromStr for Card {
    type Err = NotACard;

    fn from_str(text: &str) -> Result<Card, NotACard> {
        let mut letters = text.chars();
        let rank = letters.next().and_then(|letter| Rank::try_from(letter).ok());
        let suit =
            letters.next().and_then(|letter| Suit::ALL.into_iter().find(|suit| suit.letter() == letter));
        match (rank, suit, letters.next()) {
            (Some(rank), Some(suit), None) => Ok(Card::new(rank, suit)),
            _ => Err(NotACard(text.chars().take(8).collect())),
        }
    }
}

/// Reads cards with spaces between them.
pub fn parse_cards(text: &str) -> Result<Vec<Card>, NotACard> {
    text.split_ascii_whitespace().map(str::parse).collect()
}

pub fn write_cards(cards: impl IntoIterator<Item = Card>) -> String {
    let letters = cards.into_iter().flat_map(|card| [' ', card.rank().letter(), card.suit().letter()]);
    letters.skip(1).collect()
}
