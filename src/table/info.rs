//! Which games there are, and what each offers, as data.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Hosted, VenueId};

macro_rules! game_ids {
    ([] $($slug:ident $game:ident,)*) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        pub enum GameId {
            #[default]
            $($game,)*
        }

        impl GameId {
            pub const ALL: [GameId; [$(GameId::$game),*].len()] = [$(GameId::$game),*];

            /// The game's name in addresses, storage keys and page hooks.
            pub fn slug(self) -> &'static str {
                [$(stringify!($slug)),*][self as usize]
            }
        }
    };
}

for_each_game!([game_ids]);

impl GameId {
    pub fn info(self) -> &'static GameInfo {
        with_game!(self, G => G::INFO)
    }

    pub fn from_slug(slug: &str) -> Option<GameId> {
        GameId::ALL.into_iter().find(|game| game.slug().eq_ignore_ascii_case(slug))
    }
}

pub struct GameInfo {
    /// The first rule set is the default.
    pub rule_sets: &'static [RuleSet],
    pub default_players: u8,
    /// Says whether a code of house rules is sound. A game that has them also has a rule set called `house`.
    pub house_rules: Option<fn(&str) -> bool>,
    /// The winnings that earn a star at each venue, if the game is played on the Circuit.
    pub venue_goals: Option<[i64; VenueId::COUNT]>,
    /// Whether hands are played for a pot, so that the history can list the big ones.
    pub has_pot: bool,
    pub has_daily_table: bool,
    pub has_lesson: bool,
    /// Whether its hands go into the history, from where they can be replayed and shared.
    pub keeps_hands: bool,
    /// Whether a table keeps statistics on each seat, as well as the player's own.
    pub keeps_seat_statistics: bool,
    /// Whether its computer players are the club's regulars, with their names and portraits.
    pub seats_regulars: bool,
    /// Whether a player who has run out can buy more chips, if a table for friends allows that.
    pub has_rebuys: bool,
    /// Whether they can also buy some before that.
    pub has_top_ups: bool,
    /// The turn clock that a table for friends starts from, if that has one.
    pub usual_turn_seconds: Option<u32>,
    /// Whether its table takes any file that is dropped on it, and not only a backup.
    pub opens_hand_files: bool,
    /// Whether it is played with the Classic deck until the player chooses.
    pub prefers_classic_deck: bool,
}

pub struct RuleSet {
    /// The value of the `rules` option.
    pub slug: &'static str,
    pub players: RangeInclusive<u8>,
}

impl GameInfo {
    /// A game that uses none of the club's extras. Any other starts from this.
    pub const fn plain(rule_sets: &'static [RuleSet], default_players: u8) -> GameInfo {
        GameInfo {
            rule_sets,
            default_players,
            house_rules: None,
            venue_goals: None,
            has_pot: false,
            has_daily_table: false,
            has_lesson: false,
            keeps_hands: false,
            keeps_seat_statistics: false,
            seats_regulars: false,
            has_rebuys: false,
            has_top_ups: false,
            usual_turn_seconds: None,
            opens_hand_files: false,
            prefers_classic_deck: false,
        }
    }

    /// The rule set with this name, or else the default one.
    pub fn rule_set(&self, slug: Option<&str>) -> &RuleSet {
        self.rule_sets.iter().find(|rules| Some(rules.slug) == slug).unwrap_or(&self.rule_sets[0])
    }
}
