use super::AddressError;
use crate::table::{GameId, Person, encode_value, join_query, read_query};

/// The options for a page inside someone else's. They never make a new table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Embedding {
    /// The only games on offer. If it is empty, all of them are.
    pub games: Vec<GameId>,
    pub sound: Option<bool>,
    /// A name that keeps this page's storage apart from others' on the same site. It is percent-encoded.
    pub store: String,
    /// The player's name, as the host knows it.
    pub name: Option<String>,
    /// The page that shared links lead to, in place of this one.
    pub share: Option<String>,
}

impl Embedding {
    pub fn offers(&self, game: GameId) -> bool {
        self.games.is_empty() || self.games.contains(&game)
    }

    pub fn games_on_offer(&self) -> Vec<GameId> {
        GameId::ALL.into_iter().filter(|&game| self.offers(game)).collect()
    }

    pub(super) fn read(query: &str, route: GameId, errors: &mut Vec<AddressError>) -> Embedding {
        let mut embedding = Embedding::default();
        for (name, value) in read_query(query) {
            match &*name {
                "games" => {
                    let named = || value.split(',').map(|slug| GameId::from_slug(slug.trim()));
                    if named().any(|game| game.is_none()) {
                        errors.push(AddressError::Games);
                    }
                    // The good names still hold: a slip must not open a children's site to poker.
                    embedding.games = named().flatten().collect();
                    if embedding.games.is_empty() {
                        embedding.games.push(route);
                    }
                }
                "sound" => {
                    embedding.sound = match &*value.to_ascii_lowercase() {
                        "on" => Some(true),
                        "off" => Some(false),
                        _ => None,
                    };
                    if embedding.sound.is_none() {
                        errors.push(AddressError::Sound);
                    }
                }
                "store" => embedding.store = encode_value(&value),
                "name" => embedding.name = Person::tidy_name(&value),
                "share" => {
                    let page = value.trim().split('#').next().unwrap_or_default();
                    let is_on_the_web = ["https://", "http://"].iter().any(|start| page.starts_with(start));
                    embedding.share =
                        (is_on_the_web && !page.contains(char::is_whitespace)).then(|| page.into());
                    if embedding.share.is_none() {
                        errors.push(AddressError::ShareAddress);
                    }
                }
                _ => {}
            }
        }
        embedding
    }

    pub(super) fn to_query(&self) -> String {
        let games: Vec<&str> = self.games.iter().map(|game| game.slug()).collect();
        join_query([
            (!games.is_empty()).then(|| format!("games={}", games.join(","))),
            self.sound.map(|on| format!("sound={}", if on { "on" } else { "off" })),
            (!self.store.is_empty()).then(|| format!("store={}", self.store)),
            self.name.as_ref().map(|name| format!("name={}", encode_value(name))),
            self.share.as_ref().map(|page| format!("share={}", encode_value(page))),
        ])
    }
}
