//! Progress on the Circuit: the best night at each venue in each game, and what its stars open.

use serde::{Deserialize, Serialize};

use super::{Night, Scorecard, StorageError, Store};
use crate::table::{GameId, Origin, SaveError, VenueId, wire};

/// Format 1 has par in the place of accuracy.
const FORMAT: u32 = 2;
/// The accuracy that earns a star.
pub const ACCURACY_FOR_A_STAR: u8 = 85;
/// A venue's stars, in any of its games, that open the next venue and win its felt.
pub const STARS_TO_PASS: usize = 2;
/// A venue's stars that win its card back.
pub const STARS_FOR_A_BACK: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Star {
    /// The player's decisions scored well enough. A star that was earned for making par counts as this one.
    #[serde(alias = "par")]
    Accuracy,
    /// The player won as much as the venue asks.
    Goal,
    /// Nobody won more than the player, who also finished ahead.
    First,
}

impl Star {
    pub const ALL: [Star; 3] = [Star::Accuracy, Star::Goal, Star::First];
}

/// A night's result, as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NightResult {
    format: u32,
    /// What each seat won. The player's is the first.
    pub winnings: Vec<i64>,
    /// The scorecard is missing if some of the night's hands could not be stored.
    pub scorecard: Option<Scorecard>,
    pub stars: Vec<Star>,
}

impl NightResult {
    pub fn new(winnings: Vec<i64>, scorecard: Option<Scorecard>, goal: i64) -> NightResult {
        let net = winnings.first().copied().unwrap_or(0);
        let accuracy = scorecard.as_ref().and_then(|scorecard| scorecard.accuracy);
        let is_earned = |star: &Star| match star {
            Star::Accuracy => accuracy.is_some_and(|accuracy| accuracy.score() >= ACCURACY_FOR_A_STAR),
            Star::Goal => net >= goal,
            Star::First => net > 0 && winnings.iter().all(|&other| other <= net),
        };
        let stars = Star::ALL.into_iter().filter(is_earned).collect();
        NightResult { format: FORMAT, winnings, scorecard, stars }
    }

    /// Of two nights with as many stars, the one that won more is the better.
    fn merit(&self) -> (usize, Option<i64>) {
        (self.stars.len(), self.winnings.first().copied())
    }
}

fn key(game: GameId, venue: VenueId) -> String {
    format!("{}:venue-result:{}", game.slug(), venue.slug())
}

fn read(store: &dyn Store, game: GameId, venue: VenueId) -> Option<Result<NightResult, SaveError>> {
    store.read(&key(game, venue)).map(|text| wire::read_versioned(&text, FORMAT))
}

pub fn best_night(store: &dyn Store, game: GameId, venue: VenueId) -> Option<NightResult> {
    read(store, game, venue)?.ok()
}

/// Keeps this night if it is the best so far. That is read afresh, since another tab may have bettered it.
pub fn add_night(
    store: &mut dyn Store,
    game: GameId,
    venue: VenueId,
    night: &NightResult,
) -> Result<(), StorageError> {
    match read(store, game, venue) {
        Some(Ok(best)) if best.merit() >= night.merit() => return Ok(()),
        Some(Err(SaveError::Newer { .. })) => return Ok(()),
        Some(Err(_)) => {
            let damaged = store.read(&key(game, venue)).unwrap_or_default();
            super::set_aside::add(store, game, &damaged)?;
        }
        _ => {}
    }
    store.write(&key(game, venue), &wire::write(night))
}

/// The stars of the best night in each game at this venue.
pub fn stars_at(store: &dyn Store, venue: VenueId) -> usize {
    /// Every table asks whether its venue is open, and should not need the code for a whole result.
    #[derive(Deserialize)]
    struct Earned {
        stars: Vec<Star>,
    }
    let earned = |game| wire::read_versioned::<Earned>(&store.read(&key(game, venue))?, FORMAT).ok();
    GameId::ALL.into_iter().filter_map(earned).map(|night| night.stars.len()).sum()
}

pub fn has_passed(store: &dyn Store, venue: VenueId) -> bool {
    stars_at(store, venue) >= STARS_TO_PASS
}

pub fn is_open(store: &dyn Store, venue: VenueId) -> bool {
    venue.previous().is_none_or(|previous| has_passed(store, previous))
}

/// Whether the night that is saved at this venue has ended, and its stars have been counted.
pub fn is_night_counted(store: &dyn Store, game: GameId, venue: VenueId) -> bool {
    Night::read(store, &Origin::Venue(venue).slot(game)).is_counted()
}

/// Makes way for a new night, unless the one that is saved still has something to give.
pub fn clear_counted_night(store: &mut dyn Store, game: GameId, venue: VenueId) {
    if is_night_counted(store, game, venue) {
        store.remove(&Origin::Venue(venue).slot(game));
    }
}
