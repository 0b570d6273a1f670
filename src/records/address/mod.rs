//! The part of the address after `#`, such as `#/bourre?players=5&seed=gumbo&speed=instant`.

mod code;
mod embedding;

use chrono::NaiveDate;
pub use code::CodeError;
pub use embedding::Embedding;
use percent_encoding::percent_decode_str;

use super::Language;
use crate::table::friends::TableCode;
use crate::table::{
    GameId, OptionError, SideTable, Speed, TableOptions, encode_value, join_query, read_query,
    trim_punctuation,
};

const LONGEST_ADDRESS: usize = 8000;
const FRONT_ROOM: &str = "club";
const FRIENDS: &str = "friends";
const DRILLS: &str = "train";
const TABLE: &str = "table";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FriendsRoute {
    /// The form that opens a table for friends. The address's game and options fill it in.
    Form,
    /// The token, in a link that moves a seat to another device, is the `seat` option.
    Table { code: TableCode, token: Option<String> },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    /// Whether it names the club's front room. Its game is then the one that was played last.
    pub is_front_room: bool,
    /// Whether it names the drills of its game.
    pub is_drills: bool,
    pub friends: Option<FriendsRoute>,
    /// The `clock` option of the form that opens a table for friends, which only that form reads.
    pub clock: Option<String>,
    pub game: GameId,
    pub options: TableOptions,
    pub speed: Option<Speed>,
    pub language: Option<Language>,
    pub embedding: Embedding,
}

/// Something wrong in an address. The page says so, and uses the default.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AddressError {
    TooLong,
    /// The route names no game at all, or one that this embed does not offer.
    NoSuchGame {
        route: String,
        exists_elsewhere: bool,
    },
    Option(OptionError),
    /// The address asks for the drills of a game that has none, or is not on offer.
    NoDrills,
    TableCode,
    /// The page did not come from the club's own server.
    NoServer,
    Speed,
    Games,
    Sound,
    Language,
    ShareAddress,
}

impl Address {
    /// Reads any text at all. An option that it does not know is ignored, since sites that pass on a link
    /// add options of their own.
    pub fn read(fragment: &str, last_played: GameId, today: NaiveDate) -> (Address, Vec<AddressError>) {
        if fragment.len() > LONGEST_ADDRESS {
            // Its embedding still holds, or the page would offer games and tables that its host hid.
            let is_embedding = |option: &&str| {
                option.len() < 200
                    && ["games=", "sound=", "store=", "lang=", "name=", "share="]
                        .iter()
                        .any(|name| option.starts_with(name))
            };
            let kept: Vec<&str> = fragment.split(['?', '&']).filter(is_embedding).take(6).collect();
            let (address, _) = Address::read(&format!("?{}", kept.join("&")), last_played, today);
            return (address, vec![AddressError::TooLong]);
        }
        let mut errors = Vec::new();
        let (route, query) = ["?", "%3F", "%3f"]
            .into_iter()
            .find_map(|mark| fragment.split_once(mark))
            .unwrap_or((fragment, ""));
        let route = percent_decode_str(route).decode_utf8_lossy();
        let route = route.trim_start_matches(['#', '/']);
        let slug = trim_punctuation(route);
        let option = |wanted: &str| {
            read_query(query).into_iter().rfind(|(name, _)| name == wanted).map(|(_, value)| value)
        };
        let friends = read_friends_route(slug, option("seat"), &mut errors);
        let is_drills = slug.eq_ignore_ascii_case(DRILLS);
        let routed = GameId::from_slug(&if friends.is_some() || is_drills {
            option("game").unwrap_or_default()
        } else {
            slug.into()
        });
        let embedding = Embedding::read(query, routed.unwrap_or_default(), &mut errors);
        let named = routed.filter(|&game| embedding.offers(game));
        let is_front_room = slug.eq_ignore_ascii_case(FRONT_ROOM);
        let is_astray =
            named.is_none() && !slug.is_empty() && !is_front_room && !is_drills && friends.is_none();
        if is_astray {
            errors.push(AddressError::NoSuchGame { route: route.into(), exists_elsewhere: routed.is_some() });
        }
        let game =
            named.unwrap_or(if embedding.offers(last_played) { last_played } else { embedding.games[0] });
        let coached =
            [game].into_iter().chain(embedding.games_on_offer()).find(|game| game.info().keeps_hands);
        if is_drills && (coached.is_none() || option("game").is_some_and(|_| named != coached)) {
            errors.push(AddressError::NoDrills);
        }
        let (game, is_drills) = coached.filter(|_| is_drills).map_or((game, false), |game| (game, true));
        let (options, option_errors) =
            TableOptions::from_query(game, if is_front_room || is_drills { "" } else { query }, today);
        errors.extend(option_errors.into_iter().map(AddressError::Option));
        // Options that were meant for another game's table must not touch this one's.
        let options = if is_astray { TableOptions::default() } else { options };
        // The server alone decides the cards.
        let options = match friends {
            Some(FriendsRoute::Form) => TableOptions { seed: None, side_table: None, ..options },
            Some(FriendsRoute::Table { .. }) => TableOptions::default(),
            None => options,
        };
        (
            Address {
                is_front_room,
                is_drills,
                clock: option("clock").filter(|_| friends == Some(FriendsRoute::Form)),
                friends,
                game,
                options,
                speed: read_choice(option("speed"), Speed::from_slug, AddressError::Speed, &mut errors),
                language: read_choice(
                    option("lang"),
                    Language::from_code,
                    AddressError::Language,
                    &mut errors,
                ),
                embedding,
            },
            errors,
        )
    }

    /// The address of another table, with this one's speed, language and embedding.
    pub fn to(&self, game: GameId, side_table: Option<SideTable>) -> Address {
        Address {
            is_front_room: false,
            is_drills: false,
            friends: None,
            clock: None,
            game,
            options: TableOptions::beside(side_table),
            ..self.clone()
        }
    }

    pub fn to_front_room(&self) -> Address {
        Address { is_front_room: true, ..self.to(self.game, None) }
    }

    pub fn to_drills(&self, game: GameId) -> Address {
        Address { is_drills: true, ..self.to(game, None) }
    }

    pub fn to_friends(&self, route: FriendsRoute) -> Address {
        Address { friends: Some(route), ..self.to(self.game, None) }
    }

    /// Whether it names a table that is played in this page alone.
    pub fn is_local_table(&self) -> bool {
        !self.is_front_room && !self.is_drills && self.friends.is_none()
    }

    /// What comes between `#/` and the options.
    pub fn route(&self) -> String {
        match &self.friends {
            Some(FriendsRoute::Form) => FRIENDS.into(),
            Some(FriendsRoute::Table { code, .. }) => format!("{TABLE}/{code}"),
            None if self.is_drills => DRILLS.into(),
            None => if self.is_front_room { FRONT_ROOM } else { self.game.slug() }.into(),
        }
    }

    /// The storage key of the table that it opens.
    pub fn slot(&self) -> String {
        if self.friends.is_some() { self.route() } else { self.options.origin().slot(self.game) }
    }

    pub fn to_fragment(&self) -> String {
        let speed = self.speed.map(|speed| format!("speed={}", speed.slug()));
        let language = self.language.map(|language| format!("lang={}", language.code()));
        let friends = match &self.friends {
            Some(FriendsRoute::Table { token: Some(token), .. }) => {
                Some(format!("seat={}", encode_value(token)))
            }
            route => (route == &Some(FriendsRoute::Form) || self.is_drills)
                .then(|| format!("game={}", self.game.slug())),
        };
        match join_query([
            friends,
            Some(self.options.to_query()),
            self.clock.as_ref().map(|clock| format!("clock={}", encode_value(clock))),
            speed,
            language,
            Some(self.embedding.to_query()),
        ])
        .as_str()
        {
            "" => format!("#/{}", self.route()),
            query => format!("#/{}?{query}", self.route()),
        }
    }
}

/// A code that is mistyped leads to the form, where it can be typed again.
fn read_friends_route(
    route: &str,
    token: Option<String>,
    errors: &mut Vec<AddressError>,
) -> Option<FriendsRoute> {
    let (first, code) = route.split_once('/').unwrap_or((route, ""));
    if !first.eq_ignore_ascii_case(TABLE) {
        return route.eq_ignore_ascii_case(FRIENDS).then_some(FriendsRoute::Form);
    }
    let code = TableCode::read(code);
    errors.extend(code.is_none().then_some(AddressError::TableCode));
    Some(code.map_or(FriendsRoute::Form, |code| FriendsRoute::Table { code, token }))
}

/// Reads an option that has one of a few values, and notes the `error` if it has any other.
fn read_choice<T>(
    value: Option<String>,
    read: fn(&str) -> Option<T>,
    error: AddressError,
    errors: &mut Vec<AddressError>,
) -> Option<T> {
    let choice = read(&value?);
    errors.extend(choice.is_none().then_some(error));
    choice
}
