//! The venues of the Circuit, in order. Each also has a row in `text/en/venues.rs`, colours in
//! `style/games/venues.css` and a picture in `assets/venues.svg`.

use serde::{Deserialize, Serialize};

use crate::engine::Chips;
use crate::engine::Level::{self, Beginner, Expert, Regular};
use crate::engine::bourre::{Penalty, PlayRule, Rules};
use crate::engine::holdem::Stakes;
use crate::table::Character::{self, *};
use crate::table::GameId;

pub struct Venue {
    /// The venue's name in addresses, storage keys and style sheets.
    pub slug: &'static str,
    /// Its regulars, from the player's left. The first is its host.
    pub cast: &'static [(Character, Level)],
    /// Its house rules, which say how long its Bourré night is.
    pub bourre: Rules,
    /// The winnings that earn a star.
    pub bourre_goal: i64,
    pub holdem: HoldemNight,
}

/// A cash game of a set length.
pub struct HoldemNight {
    pub stack: Chips,
    pub stakes: Stakes,
    pub hands: u32,
    /// Beginners bet so wildly that against them it is enough to lose little.
    pub goal: i64,
}

const fn bourre(ante: u64, stack: u64) -> Rules {
    Rules { ante: Chips(ante), starting_stack: Chips(stack), hands: Some(10), ..Rules::CLUB.as_house() }
}

const fn match_pot(cap: u64) -> Penalty {
    Penalty::MatchPot { cap: Some(Chips(cap)) }
}

const fn holdem(stack: u64, [small_blind, big_blind, ante]: [u64; 3], hands: u32, goal: i64) -> HoldemNight {
    let stakes = Stakes { small_blind: Chips(small_blind), big_blind: Chips(big_blind), ante: Chips(ante) };
    HoldemNight { stack: Chips(stack), stakes, hands, goal }
}

static VENUES: [Venue; VenueId::COUNT] = [
    Venue {
        slug: "back-porch",
        cast: &[(Mawmaw, Beginner), (TBoy, Beginner)],
        bourre: Rules { most_drawn: 5, ..bourre(1, 25) },
        bourre_goal: 1,
        holdem: holdem(200, [1, 2, 0], 36, -100),
    },
    Venue {
        slug: "fishing-camp",
        cast: &[(CapTheriot, Beginner), (Boudreaux, Beginner), (BigAl, Beginner)],
        bourre: Rules { pay_to_stay: true, ..bourre(2, 60) },
        bourre_goal: 10,
        holdem: holdem(500, [2, 5, 0], 32, -250),
    },
    Venue {
        slug: "dance-hall",
        cast: &[(FiddlinLu, Regular), (TBoy, Beginner), (CajunKate, Regular), (Boudreaux, Beginner)],
        bourre: Rules {
            declare_at_once: true,
            play: PlayRule::TrumpAndBeat,
            ties_carry: true,
            ..bourre(5, 150)
        },
        bourre_goal: 10,
        holdem: holdem(1000, [5, 10, 0], 30, 500),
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
        bourre: Rules {
            ace_must_stay: true,
            most_drawn: 3,
            play: PlayRule::TrumpAndBeat,
            penalty: match_pot(60),
            ..bourre(10, 400)
        },
        bourre_goal: 40,
        holdem: holdem(2000, [10, 20, 0], 30, 200),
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
        bourre: Rules {
            pay_to_stay: true,
            most_drawn: 5,
            play: PlayRule::Cinch,
            ties_carry: true,
            penalty: match_pot(200),
            ..bourre(20, 1000)
        },
        bourre_goal: 100,
        holdem: holdem(5000, [25, 50, 5], 30, 750),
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
        bourre: Rules {
            declare_at_once: true,
            ace_must_stay: true,
            most_drawn: 5,
            play: PlayRule::Cinch,
            ties_carry: true,
            penalty: match_pot(500),
            ..bourre(50, 2500)
        },
        bourre_goal: 250,
        holdem: holdem(10_000, [50, 100, 10], 30, 3000),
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
        if game.descriptor().has_betting { self.get().holdem.goal } else { self.get().bourre_goal }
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
