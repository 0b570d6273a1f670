use super::GameId;
use super::query::{encode, options_in, query};

/// The options for a page inside someone else's. They never make a new table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Embedding {
    /// The only games on offer. Empty for all of them.
    pub games: Vec<GameId>,
    pub sound: Option<bool>,
    /// Keeps this page's storage apart from others' on the same site. It is percent-encoded.
    pub store: String,
}

impl Embedding {
    pub fn offers(&self, game: GameId) -> bool {
        self.games.is_empty() || self.games.contains(&game)
    }

    pub(super) fn read(query: &str, route: GameId, notices: &mut Vec<String>) -> Embedding {
        let mut embedding = Embedding::default();
        for (name, value) in options_in(query) {
            match name {
                "games" => {
                    let named = || value.split(',').map(|slug| GameId::from_slug(slug.trim()));
                    if named().any(|game| game.is_none()) {
                        notices.push("“games” must be a list of bourre, war and holdem.".into());
                    }
                    // The good names still hold: a slip must not open a children's site to poker.
                    embedding.games = named().flatten().collect();
                    if embedding.games.is_empty() {
                        embedding.games.push(route);
                    }
                }
                "sound" => {
                    embedding.sound = ["off", "on"]
                        .iter()
                        .position(|word| word.eq_ignore_ascii_case(value.trim()))
                        .map(|place| place == 1);
                    if embedding.sound.is_none() {
                        notices.push("“sound” must be on or off.".into());
                    }
                }
                "store" => embedding.store = encode(&value),
                _ => {}
            }
        }
        embedding
    }

    pub(super) fn to_query(&self) -> String {
        let games: Vec<&str> = self.games.iter().map(|game| game.slug()).collect();
        let sound = self.sound.map_or("", |on| if on { "on" } else { "off" });
        query(&[("games", &games.join(",")), ("sound", sound), ("store", &self.store)])
    }
}
