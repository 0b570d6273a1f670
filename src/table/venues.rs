//! The venues of the Circuit, in order. Each also has its words in `circuit.ftl`, colours in
//! `style/room/venues.css`, a picture in `assets/venues.svg`, and a row in the `venues.rs` of each game played there.

use serde::{Deserialize, Serialize};

use crate::engine::Level::{self, Beginner, Expert, Regular};
use crate::table::Character::{self, *};
use crate::table::GameId;

pub struct Venue {
    /// The venue's name in addresses, storage keys and style sheets.
    pub slug: &'static str,
    /// The regulars, from the player's left. The first is the host.
    pub cast: &'static [(Character, Level)],
}

static VENUES: [Venue; VenueId::COUNT] = [
    Venue { slug: "back-porch", cast: &[(Mawmaw, Beginner), (TBoy, Beginner)] },
    Venue { slug: "fishing-camp", cast: &[(CapTheriot, Beginner), (Boudreaux, Beginner), (BigAl, Beginner)] },
    Venue {
        slug: "dance-hall",
        cast: &[(FiddlinLu, Regular), (TBoy, Beginner), (CajunKate, Regular), (Boudreaux, Beginner)],
    },
    Venue {
        slug: "cane-river",
        cast: &[
            (TheJudge, Expert),
            (DocFontenot, Regular),
            (MissOdile, Regular),
            (BigAl, Regular),
            (Thibodeaux, Regular),
        ],
    },
    Venue {
        slug: "courtyard",
        cast: &[
            (MissZelie, Expert),
            (Thibodeaux, Regular),
            (TanteRose, Expert),
            (CajunKate, Expert),
            (DocFontenot, Regular),
            (MissOdile, Expert),
        ],
    },
    Venue {
        slug: "riverboat",
        cast: &[
            (SilkLandry, Expert),
            (TheJudge, Expert),
            (FiddlinLu, Expert),
            (Mawmaw, Expert),
            (CapTheriot, Expert),
            (MissZelie, Expert),
            (TanteRose, Expert),
        ],
    },
];

/// A venue's place on the Circuit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct VenueId(u8);

impl VenueId {
    pub const COUNT: usize = 6;

    pub fn all() -> impl DoubleEndedIterator<Item = VenueId> + Clone {
        (0..VenueId::COUNT as u8).map(VenueId)
    }

    /// A place past the end, which only a message could name, is the last.
    pub fn index(self) -> usize {
        usize::from(self.0).min(VenueId::COUNT - 1)
    }

    pub fn get(self) -> &'static Venue {
        &VENUES[self.index()]
    }

    pub fn slug(self) -> &'static str {
        self.get().slug
    }

    pub fn goal(self, game: GameId) -> i64 {
        game.info().venue_goals.map_or(0, |goals| goals[self.index()])
    }

    pub fn from_slug(slug: &str) -> Option<VenueId> {
        VenueId::all().find(|venue| venue.slug().eq_ignore_ascii_case(slug))
    }

    pub fn previous(self) -> Option<VenueId> {
        VenueId::all().nth(self.index().checked_sub(1)?)
    }

    pub fn next(self) -> Option<VenueId> {
        VenueId::all().nth(self.index() + 1)
    }
}

impl Venue {
    pub fn seats(&self) -> u8 {
        self.cast.len() as u8 + 1
    }

    pub fn host(&self) -> Character {
        self.cast[0].0
    }
}
