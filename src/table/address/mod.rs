//! The part of the address after `#`, such as `#/bourre?players=5&seed=gumbo&speed=instant`.

mod embedding;
mod game_id;
mod query;
mod speed;
mod visit;

pub use embedding::Embedding;
pub use game_id::GameId;
pub use speed::Speed;
pub use visit::Visit;

use crate::engine::Secret;
use query::{decode, encode, join, options_in, query};

const LONGEST_ADDRESS: usize = 8000;

/// The options that set up a table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TableOptions {
    pub players: Option<u8>,
    pub seed: Option<String>,
    pub rules: Option<&'static str>,
    /// With one, the others are empty.
    pub visit: Option<Visit>,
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
        if let Some(visit @ (Visit::Deal(value) | Visit::Daily(value))) = &self.visit {
            return query(&[(visit.slug(), value)]);
        }
        let players = self.players.map(|players| players.to_string()).unwrap_or_default();
        // An empty seed is still a seed.
        let seed = self.seed.as_ref().map(|seed| format!("seed={}", encode(seed))).unwrap_or_default();
        join(&[query(&[("players", &players), ("rules", self.rules.unwrap_or_default())]), seed])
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
    pub embedding: Embedding,
}

impl Address {
    /// Reads any text at all. Whatever is wrong in it gets its default, and a notice that says so.
    pub fn read(fragment: &str, last_played: GameId) -> (Address, Vec<String>) {
        if fragment.len() > LONGEST_ADDRESS {
            // Its embedding still holds, or the page would offer games and tables that its host hid.
            let is_embedding = |option: &&str| {
                option.len() < 200
                    && ["games=", "sound=", "store="].iter().any(|name| option.starts_with(name))
            };
            let kept: Vec<&str> = fragment.split(['?', '&']).filter(is_embedding).take(3).collect();
            let (address, _) = Address::read(&format!("?{}", kept.join("&")), last_played);
            return (address, vec!["The address is over 8 kB, so it was ignored.".into()]);
        }
        let mut notices = Vec::new();
        let (route, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let route = decode(route.trim_matches(['#', '/']));
        let embedding = Embedding::read(query, GameId::from_slug(&route).unwrap_or_default(), &mut notices);
        let named = GameId::from_slug(&route).filter(|&game| embedding.offers(game));
        let astray = named.is_none() && !route.is_empty();
        if astray {
            let here = if GameId::from_slug(&route).is_some() { " here" } else { "" };
            notices.push(format!("There is no game called “{}”{here}.", shorten(&route)));
        }
        let fallback = if embedding.offers(last_played) { last_played } else { embedding.games[0] };
        let mut address =
            Address { embedding, ..Address::read_query(named.unwrap_or(fallback), query, &mut notices) };
        if astray {
            // They were meant for another game's table.
            address.options = TableOptions::default();
        }
        (address, notices)
    }

    /// Another table, with this address's speed and embedding.
    pub fn to(&self, game: GameId, visit: Option<Visit>) -> Address {
        Address { game, options: TableOptions { visit, ..TableOptions::default() }, ..self.clone() }
    }

    /// The storage key of the table that it opens.
    pub fn slot(&self) -> String {
        let visit = self.options.visit.as_ref().map(|visit| format!(":{}", visit.slug())).unwrap_or_default();
        format!("{}{visit}", self.game.slug())
    }

    fn read_query(game: GameId, query: &str, notices: &mut Vec<String>) -> Address {
        let mut address = Address { game, ..Address::default() };
        let wrong = |name: &str, advice: &str| format!("“{name}” must be {advice}.");
        // The rules go first, since they decide how many may play.
        let options = [true, false]
            .into_iter()
            .flat_map(|first| options_in(query).filter(move |(name, _)| (*name == "rules") == first));
        for (name, value) in options {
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
                        notices.push(wrong(name, &format!("{range}: using {default}")));
                    }
                    address.options.players = players.or(Some(default));
                }
                "rules" => {
                    let known = game.rule_sets();
                    let rules = known.iter().copied().find(|rules| rules.eq_ignore_ascii_case(value.trim()));
                    if rules.is_none() {
                        notices.push(wrong(name, &format!("{}: using {}", known.join(" or "), known[0])));
                    }
                    address.options.rules = rules.or(Some(known[0]));
                }
                "speed" => {
                    address.speed = Speed::from_slug(value.trim());
                    if address.speed.is_none() {
                        notices.push(wrong(name, "slow, normal, fast or instant"));
                    }
                }
                "deal" | "daily" => match Visit::read(game, name, value.trim()) {
                    Ok(visit) => address.options.visit = Some(visit),
                    Err(notice) => notices.push(notice),
                },
                // Sites that share a link add options of their own.
                _ => {}
            }
        }
        if address.options.visit.is_some() {
            address.options = TableOptions { visit: address.options.visit, ..TableOptions::default() };
        }
        address
    }

    pub fn to_fragment(&self) -> String {
        let speed = query(&[("speed", self.speed.map_or("", Speed::slug))]);
        match join(&[self.options.to_query(), speed, self.embedding.to_query()]).as_str() {
            "" => format!("#/{}", self.game.slug()),
            query => format!("#/{}?{query}", self.game.slug()),
        }
    }
}

fn shorten(text: &str) -> String {
    match text.char_indices().nth(16) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
