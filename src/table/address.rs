//! The part of the address after `#`, such as `#/bourre?players=5&seed=gumbo&speed=instant`.

use std::ops::RangeInclusive;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::engine::bourre::Rules;
use crate::engine::{Secret, holdem};

const LONGEST_ADDRESS: usize = 8000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GameId {
    #[default]
    Bourre,
    War,
    Holdem,
}

impl GameId {
    pub const ALL: [GameId; 3] = [GameId::Bourre, GameId::War, GameId::Holdem];

    /// The name in addresses, storage keys and page hooks.
    pub fn slug(self) -> &'static str {
        match self {
            GameId::Bourre => "bourre",
            GameId::War => "war",
            GameId::Holdem => "holdem",
        }
    }

    pub fn from_slug(slug: &str) -> Option<GameId> {
        GameId::ALL.into_iter().find(|game| game.slug().eq_ignore_ascii_case(slug))
    }

    /// The numbers of players allowed under these rules, and the default.
    pub fn players(self, rules: Option<&str>) -> (RangeInclusive<u8>, u8) {
        match self {
            GameId::Bourre => (rules.and_then(Rules::from_slug).unwrap_or(Rules::CLUB).seats(), 4),
            GameId::War => (2..=2, 2),
            GameId::Holdem => (holdem::SEATS, holdem::Config::default().seats),
        }
    }

    /// The first is the default.
    fn rule_sets(self) -> &'static [&'static str] {
        match self {
            GameId::Bourre => &["club", "traditional"],
            GameId::War => &["classic", "quick"],
            GameId::Holdem => &["cash", "sit-and-go"],
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Speed {
    pub const ALL: [Speed; 4] = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Instant];

    pub fn slug(self) -> &'static str {
        ["slow", "normal", "fast", "instant"][self as usize]
    }

    pub fn from_slug(slug: &str) -> Option<Speed> {
        Speed::ALL.into_iter().find(|speed| speed.slug().eq_ignore_ascii_case(slug))
    }

    /// How long something takes at this speed, given its milliseconds at normal speed.
    pub fn scale(self, millis: u32) -> u32 {
        millis * [160, 100, 50, 0][self as usize] / 100
    }
}

/// The options that set up a table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TableOptions {
    pub players: Option<u8>,
    pub seed: Option<String>,
    pub rules: Option<&'static str>,
}

impl TableOptions {
    /// Whether an address with these options means the table that `opened_with` set up.
    pub fn resumes(&self, opened_with: &TableOptions) -> bool {
        *self == TableOptions::default() || self == opened_with
    }

    pub(super) fn secret_or(&self, entropy: Secret) -> Secret {
        self.seed.as_deref().map_or(entropy, Secret::from_seed)
    }

    pub(super) fn to_query(&self) -> String {
        let options = [
            self.players.map(|players| format!("players={players}")),
            self.rules.map(|rules| format!("rules={rules}")),
            self.seed.as_ref().map(|seed| format!("seed={}", utf8_percent_encode(seed, NON_ALPHANUMERIC))),
        ];
        options.into_iter().flatten().collect::<Vec<_>>().join("&")
    }

    pub(super) fn from_query(game: GameId, query: &str) -> TableOptions {
        Address::read_query(game, query, &mut Vec::new()).options
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    pub game: GameId,
    pub options: TableOptions,
    pub speed: Option<Speed>,
}

impl Address {
    /// Reads any text at all. Whatever is wrong in it gets its default, and a notice that says so.
    pub fn read(fragment: &str, last_played: GameId) -> (Address, Vec<String>) {
        if fragment.len() > LONGEST_ADDRESS {
            let address = Address { game: last_played, ..Address::default() };
            return (address, vec!["The address is over 8 kB, so it was ignored.".into()]);
        }
        let mut notices = Vec::new();
        let (route, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let route = decode(route.trim_matches(['#', '/']));
        let game = GameId::from_slug(&route).unwrap_or_else(|| {
            if !route.is_empty() {
                notices.push(format!("There is no game called “{}”.", shorten(&route)));
            }
            last_played
        });
        let mut address = Address::read_query(game, query, &mut notices);
        if !route.is_empty() && GameId::from_slug(&route).is_none() {
            // They were meant for another game's table.
            address.options = TableOptions::default();
        }
        (address, notices)
    }

    fn read_query(game: GameId, query: &str, notices: &mut Vec<String>) -> Address {
        let mut address = Address { game, ..Address::default() };
        let mut wrong = |name: &str, advice: String| notices.push(format!("“{name}” must be {advice}."));
        // The rules go first, since they decide how many may play.
        let sets_rules = |option: &&str| option.starts_with("rules=");
        let options = query.split('&');
        for option in options.clone().filter(sets_rules).chain(options.filter(|option| !sets_rules(option))) {
            let (name, value) = option.split_once('=').unwrap_or((option, ""));
            let value = decode(value);
            match name {
                "seed" => address.options.seed = Some(value),
                "players" => {
                    let (allowed, default) = game.players(address.options.rules);
                    let players = value.trim().parse().ok().filter(|players| allowed.contains(players));
                    if players.is_none() {
                        let range = match allowed.into_inner() {
                            (fewest, most) if fewest == most => most.to_string(),
                            (fewest, most) => format!("{fewest} to {most}"),
                        };
                        wrong(name, format!("{range}: using {default}"));
                    }
                    address.options.players = players.or(Some(default));
                }
                "rules" => {
                    let known = game.rule_sets();
                    let rules = known.iter().copied().find(|rules| rules.eq_ignore_ascii_case(value.trim()));
                    if rules.is_none() {
                        wrong(name, format!("{}: using {}", known.join(" or "), known[0]));
                    }
                    address.options.rules = rules.or(Some(known[0]));
                }
                "speed" => {
                    address.speed = Speed::from_slug(value.trim());
                    if address.speed.is_none() {
                        wrong(name, "slow, normal, fast or instant".into());
                    }
                }
                // Sites that share a link add options of their own.
                _ => {}
            }
        }
        address
    }

    pub fn to_fragment(&self) -> String {
        let speed = self.speed.map(|speed| format!("speed={}", speed.slug())).unwrap_or_default();
        let query = format!("{}&{speed}", self.options.to_query());
        match query.trim_matches('&') {
            "" => format!("#/{}", self.game.slug()),
            query => format!("#/{}?{query}", self.game.slug()),
        }
    }
}

fn decode(text: &str) -> String {
    percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned()
}

fn shorten(text: &str) -> String {
    match text.char_indices().nth(16) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
