//! The results of a table's games, as they are stored.

use serde::{Deserialize, Serialize};

use super::members::OccupantV2;
use crate::engine::{Chips, Secret};
use crate::table::friends::{Account, PastGame, Placing, Results, Season, Total};
use crate::table::{GameId, Occupant, Timestamp};

type ReadOccupant<'a> = &'a dyn Fn(OccupantV2) -> Occupant;

#[derive(Serialize, Deserialize)]
pub(super) struct ResultsV2 {
    /// Each is who played, their place and their score.
    standings: Vec<(OccupantV2, u8, i64)>,
    hands: u32,
    /// Format 1 has the last of the secrets here, and the earlier ones with the table.
    #[serde(skip_serializing)]
    secret: Option<Secret>,
    #[serde(default)]
    is_called_off: bool,
    /// What each of the standings bought, held and cashed out.
    #[serde(default)]
    accounts: Vec<[Chips; 3]>,
    #[serde(default)]
    secrets: Vec<(u32, Secret)>,
}

impl From<&Results> for ResultsV2 {
    fn from(Results { standings, hands, is_called_off, secrets }: &Results) -> ResultsV2 {
        let accounts = standings.iter().filter_map(|placing| placing.account);
        ResultsV2 {
            standings: standings.iter().map(|it| ((&it.occupant).into(), it.place, it.score)).collect(),
            hands: *hands,
            secret: None,
            is_called_off: *is_called_off,
            accounts: accounts.map(|it| [it.bought, it.holding, it.cashed_out]).collect(),
            secrets: secrets.clone(),
        }
    }
}

impl ResultsV2 {
    pub fn read(self, occupant: ReadOccupant, earlier_secrets: &[(u32, Secret)]) -> Results {
        let mut accounts = self.accounts.into_iter().map(|[bought, holding, cashed_out]| Account {
            bought,
            holding,
            cashed_out,
        });
        let placing =
            |(who, place, score)| Placing { occupant: occupant(who), place, score, account: accounts.next() };
        Results {
            standings: self.standings.into_iter().map(placing).collect(),
            hands: self.hands,
            is_called_off: self.is_called_off,
            secrets: [self.secrets, Results::list_secrets(earlier_secrets, self.secret)].concat(),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct SeasonV2 {
    /// Each is a game's number, its kind, when it ended and its results.
    games: Vec<(u32, GameId, Option<u64>, ResultsV2)>,
    /// Each is a kind of game, a player, the games that they played and won, and the sum of their scores.
    totals: Vec<(GameId, OccupantV2, u32, u32, i64)>,
}

impl From<&Season> for SeasonV2 {
    fn from(Season { games, totals }: &Season) -> SeasonV2 {
        SeasonV2 {
            games: games
                .iter()
                .map(|it| (it.number, it.game, it.at.map(|at| at.0), (&it.results).into()))
                .collect(),
            totals: totals
                .iter()
                .map(|it| (it.game, (&it.occupant).into(), it.played, it.won, it.score))
                .collect(),
        }
    }
}

impl SeasonV2 {
    pub fn read(self, occupant: ReadOccupant) -> Season {
        let past = |(number, game, at, results): (_, _, Option<u64>, ResultsV2)| PastGame {
            number,
            game,
            at: at.map(Timestamp),
            results: results.read(occupant, &[]),
        };
        let total =
            |(game, who, played, won, score)| Total { game, occupant: occupant(who), played, won, score };
        Season {
            games: self.games.into_iter().map(past).collect(),
            totals: self.totals.into_iter().map(total).collect(),
        }
    }
}
