//! The options that set up a table, as they stand in an address and in a save.

use std::ops::RangeInclusive;

use chrono::NaiveDate;

use serde::{Deserialize, Serialize};

use super::roster::tidy_name;
use super::{Damage, GameId, SaveError, SharedDeal, VenueId, encode_value, join_query, read_query};
use crate::engine::Secret;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableOptions {
    pub players: Option<u8>,
    pub seed: Option<String>,
    pub rules: Option<String>,
    pub house: Option<HouseRules>,
    /// A side table takes no other option.
    pub side_table: Option<SideTable>,
}

/// A set of house rules, as it is kept and shared. Only its game can read the code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HouseRules {
    pub code: String,
    pub name: Option<String>,
}

impl HouseRules {
    /// The value of the `rules` option under house rules.
    pub const SLUG: &str = "house";
    pub const LONGEST_NAME: usize = 24;

    pub fn new(code: String, typed_name: &str) -> HouseRules {
        HouseRules { code, name: tidy_name(typed_name, HouseRules::LONGEST_NAME) }
    }
}

/// A table that is played beside the player's own, and leaves that as it was.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SideTable {
    Deal(SharedDeal),
    Daily(NaiveDate),
    /// A night on the Circuit.
    Venue(VenueId),
}

/// The kind of table that a hand was played at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    OwnTable,
    Deal,
    Daily(NaiveDate),
    Venue(VenueId),
}

impl Origin {
    /// The storage key of this game's table of this kind.
    pub fn slot(self, game: GameId) -> String {
        match self {
            Origin::OwnTable => game.slug().into(),
            Origin::Deal => format!("{}:deal", game.slug()),
            Origin::Daily(date) => format!("{}:daily:{date}", game.slug()),
            Origin::Venue(venue) => format!("{}:venue:{}", game.slug(), venue.slug()),
        }
    }

    /// The origin stands in a record where a save has its options.
    pub(super) fn to_query(self) -> String {
        match self {
            Origin::OwnTable => String::new(),
            Origin::Deal => "deal".into(),
            Origin::Daily(date) => format!("daily={date}"),
            Origin::Venue(venue) => format!("venue={}", venue.slug()),
        }
    }

    pub(super) fn from_query(query: &str) -> Origin {
        let origin = match query.split_once('=').unwrap_or((query, "")) {
            ("daily", date) => read_date(date).map(Origin::Daily),
            ("venue", slug) => VenueId::from_slug(slug).map(Origin::Venue),
            ("deal", "") => Some(Origin::Deal),
            _ => None,
        };
        origin.unwrap_or(Origin::OwnTable)
    }
}

/// An option with a wrong value. It gets its default.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionError {
    Players {
        allowed: RangeInclusive<u8>,
        default: u8,
    },
    Rules(GameId),
    Deal(SaveError),
    NoDailyTable(GameId),
    Date,
    /// This code makes no house rules of this game.
    HouseRules(GameId, String),
    NoHouseRules(GameId),
    NotOnTheCircuit(GameId),
    Venue,
    /// The player has not yet earned their way to this venue.
    VenueClosed(VenueId),
}

impl TableOptions {
    pub fn beside(side_table: Option<SideTable>) -> TableOptions {
        TableOptions { side_table, ..TableOptions::default() }
    }

    pub fn origin(&self) -> Origin {
        match self.side_table {
            None => Origin::OwnTable,
            Some(SideTable::Deal(_)) => Origin::Deal,
            Some(SideTable::Daily(date)) => Origin::Daily(date),
            Some(SideTable::Venue(venue)) => Origin::Venue(venue),
        }
    }

    pub fn venue(&self) -> Option<VenueId> {
        if let Some(SideTable::Venue(venue)) = self.side_table { Some(venue) } else { None }
    }

    pub fn under(house: HouseRules, players: u8) -> TableOptions {
        let rules = Some(HouseRules::SLUG.into());
        TableOptions { players: Some(players), rules, house: Some(house), ..TableOptions::default() }
    }

    /// Whether an address with these options means the table that `opened_with` set up.
    pub fn resumes(&self, opened_with: &TableOptions) -> bool {
        *self == TableOptions::default() || self == opened_with
    }

    /// The number of players, brought within what the rules allow.
    pub(super) fn players_at(&self, game: GameId) -> u8 {
        let allowed = &game.info().rule_set(self.rules.as_deref()).players;
        self.players.filter(|players| allowed.contains(players)).unwrap_or(game.info().default_players)
    }

    pub(super) fn secret_or(&self, entropy: Secret) -> Secret {
        self.seed.as_deref().map_or(entropy, Secret::from_seed)
    }

    pub fn to_query(&self) -> String {
        match &self.side_table {
            Some(SideTable::Deal(deal)) => format!("deal={}", deal.encode()),
            Some(_) => self.origin().to_query(),
            None => join_query([
                self.players.map(|players| format!("players={players}")),
                self.rules.as_ref().filter(|_| self.house.is_none()).map(|rules| format!("rules={rules}")),
                self.house
                    .as_ref()
                    .and_then(|house| Some(format!("house-name={}", encode_value(house.name.as_ref()?)))),
                self.house.as_ref().map(|house| format!("house={}", house.code)),
                self.seed.as_ref().map(|seed| format!("seed={}", encode_value(seed))),
            ]),
        }
    }

    /// Reads any query at all, and ignores the options in it that set up no table. A daily table after
    /// `today` is taken as today's.
    pub fn from_query(game: GameId, query: &str, today: NaiveDate) -> (TableOptions, Vec<OptionError>) {
        let (mut options, mut errors) = (TableOptions::default(), Vec::new());
        let (descriptor, pairs) = (game.info(), read_query(query));
        // The rules go first, since they decide how many may play.
        for (_, value) in pairs.iter().filter(|(name, _)| name == "rules") {
            let rules = descriptor.rule_set(Some(&value.to_ascii_lowercase()));
            if !rules.slug.eq_ignore_ascii_case(value) {
                errors.push(OptionError::Rules(game));
            }
            options.rules = Some(rules.slug.into());
        }
        match read_house_rules(game, &pairs) {
            Ok(None) => {}
            Ok(house) => (options.rules, options.house) = (Some(HouseRules::SLUG.into()), house),
            Err(error) => errors.push(error),
        }
        for (name, value) in pairs {
            match &*name {
                "seed" => options.seed = Some(value),
                "players" => {
                    let asked = value.parse().ok();
                    options.players = asked;
                    let players = options.players_at(game);
                    if asked != Some(players) {
                        let allowed = descriptor.rule_set(options.rules.as_deref()).players.clone();
                        errors.push(OptionError::Players { allowed, default: players });
                    }
                    options.players = Some(players);
                }
                "deal" | "daily" | "venue" => match read_side_table(game, &name, &value, today) {
                    Ok(side_table) => options.side_table = Some(side_table),
                    Err(error) => errors.push(error),
                },
                _ => {}
            }
        }
        (
            if options.side_table.is_some() { TableOptions::beside(options.side_table) } else { options },
            errors,
        )
    }
}

fn read_house_rules(game: GameId, pairs: &[(String, String)]) -> Result<Option<HouseRules>, OptionError> {
    let value =
        |wanted: &str| pairs.iter().rfind(|(name, _)| name == wanted).map(|(_, value)| value.as_str());
    let Some(code) = value("house") else { return Ok(None) };
    let is_sound = game.info().house_rules.ok_or(OptionError::NoHouseRules(game))?;
    if !is_sound(code) {
        return Err(OptionError::HouseRules(game, code.into()));
    }
    Ok(Some(HouseRules::new(code.to_ascii_lowercase(), value("house-name").unwrap_or_default())))
}

fn read_side_table(
    game: GameId,
    name: &str,
    value: &str,
    today: NaiveDate,
) -> Result<SideTable, OptionError> {
    let info = game.info();
    match name {
        "deal" if !info.keeps_hands => Err(OptionError::Deal(Damage::OtherGame.into())),
        "deal" => SharedDeal::decode(value).map(SideTable::Deal).map_err(OptionError::Deal),
        "venue" if info.venue_goals.is_none() => Err(OptionError::NotOnTheCircuit(game)),
        "venue" => VenueId::from_slug(value).map(SideTable::Venue).ok_or(OptionError::Venue),
        _ if !info.has_daily_table => Err(OptionError::NoDailyTable(game)),
        _ if value.is_empty() || value == "today" => Ok(SideTable::Daily(today)),
        _ => read_date(value).map(|date| SideTable::Daily(date.min(today))).ok_or(OptionError::Date),
    }
}

/// Takes `YYYY-MM-DD` and nothing looser, since `26-12-25` could have its day and its year either way round.
pub fn read_date(text: &str) -> Option<NaiveDate> {
    let date = NaiveDate::from_ymd_opt(
        text.get(..4)?.parse().ok()?,
        text.get(5..7)?.parse().ok()?,
        text.get(8..)?.parse().ok()?,
    )?;
    (date.to_string() == text).then_some(date)
}
