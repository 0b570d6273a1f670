//! The names of poker hands.

use crate::engine::Rank;
use crate::engine::holdem::{Category, Value};
use crate::text::en::cards::rank_name;
use crate::text::{English, Text, Wording};

/// A hand's name is such as "Full house, kings over nines".
impl Wording<English> for Value {
    fn word(self, _: Text) -> String {
        let one = |place| self.rank(place).map_or("", rank_name);
        let many =
            |place| format!("{}{}", one(place), if self.rank(place) == Some(Rank::SIX) { "es" } else { "s" });
        match self.category() {
            Category::HighCard => format!("High card, {}", one(0)),
            Category::Pair => format!("Pair of {}", many(0)),
            Category::TwoPair => format!("Two pair, {} and {}", many(0), many(1)),
            Category::ThreeOfAKind => format!("Three of a kind, {}", many(0)),
            Category::Straight => format!("Straight, {} high", one(0)),
            Category::Flush => format!("Flush, {} high", one(0)),
            Category::FullHouse => format!("Full house, {} over {}", many(0), many(1)),
            Category::FourOfAKind => format!("Four of a kind, {}", many(0)),
            Category::StraightFlush => format!("Straight flush, {} high", one(0)),
            Category::RoyalFlush => "Royal flush".into(),
        }
    }
}

/// A hand's name, and its kicker if that made a difference: "Pair of aces, queen kicker".
pub fn with_kicker(text: Text, value: Value, kicker: Option<Rank>) -> String {
    let kicker = kicker.map(|rank| format!(", {} kicker", rank_name(rank))).unwrap_or_default();
    format!("{}{kicker}", text.say(value))
}

impl Wording<English> for Category {
    fn word(self, _: Text) -> &'static str {
        match self {
            Category::HighCard => "High card",
            Category::Pair => "Pair",
            Category::TwoPair => "Two pair",
            Category::ThreeOfAKind => "Three of a kind",
            Category::Straight => "Straight",
            Category::Flush => "Flush",
            Category::FullHouse => "Full house",
            Category::FourOfAKind => "Four of a kind",
            Category::StraightFlush => "Straight flush",
            Category::RoyalFlush => "Royal flush",
        }
    }
}
