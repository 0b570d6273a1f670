//! The names of poker hands.

use crate::engine::Rank;
use crate::engine::holdem::{Category, Value};
use crate::text::fr::cards::{rank_name, rank_plural};
use crate::text::fr::grammar::of;
use crate::text::{French, Text, Wording};

/// A hand's name is such as "Full aux rois par les neuf".
impl Wording<French> for Value {
    fn word(self, _: Text) -> String {
        let one = |place| self.rank(place).map_or("", rank_name);
        let many = |place| self.rank(place).map(rank_plural).unwrap_or_default();
        match self.category() {
            Category::HighCard => format!("Hauteur {}", one(0)),
            Category::Pair => format!("Paire {}", of(&many(0))),
            Category::TwoPair => format!("Deux paires, {} et {}", many(0), many(1)),
            Category::ThreeOfAKind => format!("Brelan {}", of(&many(0))),
            Category::Straight => format!("Quinte hauteur {}", one(0)),
            Category::Flush => format!("Couleur hauteur {}", one(0)),
            Category::FullHouse => format!("Full aux {} par les {}", many(0), many(1)),
            Category::FourOfAKind => format!("Carré {}", of(&many(0))),
            Category::StraightFlush => format!("Quinte flush hauteur {}", one(0)),
            Category::RoyalFlush => "Quinte flush royale".into(),
        }
    }
}

/// A hand's name, and its kicker if that made a difference: "Paire d’as, acolyte dame".
pub fn with_kicker(text: Text, value: Value, kicker: Option<Rank>) -> String {
    let kicker = kicker.map(|rank| format!(", acolyte {}", rank_name(rank))).unwrap_or_default();
    format!("{}{kicker}", text.say(value))
}

impl Wording<French> for Category {
    fn word(self, _: Text) -> &'static str {
        match self {
            Category::HighCard => "Carte haute",
            Category::Pair => "Paire",
            Category::TwoPair => "Deux paires",
            Category::ThreeOfAKind => "Brelan",
            Category::Straight => "Quinte",
            Category::Flush => "Couleur",
            Category::FullHouse => "Full",
            Category::FourOfAKind => "Carré",
            Category::StraightFlush => "Quinte flush",
            Category::RoyalFlush => "Quinte royale",
        }
    }
}
