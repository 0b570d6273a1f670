//! Every game that a group has finished, and each player's totals.

use serde::{Deserialize, Serialize};

use super::{Placing, Results};
use crate::table::{GameId, Occupant, PersonId, Timestamp};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Season {
    /// The latest games, oldest first.
    pub games: Vec<PastGame>,
    /// These count every game, however old.
    pub totals: Vec<Total>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastGame {
    pub number: u32,
    pub game: GameId,
    /// When it ended, if that is known.
    pub at: Option<Timestamp>,
    pub results: Results,
}

/// One player's results at one kind of game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Total {
    pub game: GameId,
    pub occupant: Occupant,
    pub played: u32,
    pub won: u32,
    /// The sum of their scores.
    pub score: i64,
}

impl Season {
    pub const MOST_GAMES: usize = 500;

    /// Adds a game, unless no hand of it was played.
    pub(super) fn add(&mut self, past: PastGame) {
        if past.results.hands == 0 {
            return;
        }
        let is_drawn = past.results.standings.iter().all(|placing| placing.place == 1);
        for Placing { occupant, place, score, .. } in &past.results.standings {
            let is_theirs = |total: &mut Total| total.game == past.game && is_same(&total.occupant, occupant);
            let earlier = self.totals.extract_if(.., is_theirs).last();
            let (played, won, sum) =
                earlier.map_or((0, 0, 0), |total| (total.played, total.won, total.score));
            self.totals.push(Total {
                game: past.game,
                occupant: occupant.clone(),
                played: played + 1,
                won: won + u32::from(*place == 1 && !is_drawn),
                score: sum.saturating_add(*score),
            });
        }
        self.games.push(past);
        self.games.drain(..self.games.len().saturating_sub(Season::MOST_GAMES));
    }

    pub(super) fn knows(&self, id: PersonId) -> bool {
        self.totals.iter().any(|total| total.occupant.person_id() == Some(id))
    }

    pub(super) fn forget(&mut self, id: PersonId) {
        self.totals.retain(|total| total.occupant.person_id() != Some(id));
    }

    /// The number of the latest game, which tells this season from any earlier state of it.
    pub(super) fn latest(&self) -> u32 {
        self.games.last().map_or(0, |past| past.number)
    }
}

/// A person stays the same under a new name, and a regular at another level.
fn is_same(one: &Occupant, other: &Occupant) -> bool {
    match (one, other) {
        (Occupant::Bot { character: one, .. }, Occupant::Bot { character: other, .. }) => one == other,
        _ => one.person_id() == other.person_id(),
    }
}
