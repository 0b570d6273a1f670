//! Who a portrait is of.

use serde::{Deserialize, Serialize};

use super::Character;

/// A portrait that a person may choose. They are animals, so that nobody looks like a regular.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Mascot {
    Alligator,
    Pelican,
    Crawfish,
    Raccoon,
    Owl,
    Bullfrog,
    Catfish,
    Hound,
}

impl Mascot {
    /// This is the order of their pictures.
    pub const ALL: [Mascot; 8] = {
        use Mascot::*;
        [Alligator, Pelican, Crawfish, Raccoon, Owl, Bullfrog, Catfish, Hound]
    };

    /// The mascot's name in storage.
    pub fn slug(self) -> &'static str {
        ["alligator", "pelican", "crawfish", "raccoon", "owl", "bullfrog", "catfish", "hound"][self as usize]
    }

    pub fn from_slug(slug: &str) -> Option<Mascot> {
        Mascot::ALL.into_iter().find(|mascot| mascot.slug() == slug)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Regular(Character),
    Mascot(Mascot),
}
