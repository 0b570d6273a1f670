//! The level and the rules that a site's owner has chosen for a first table.

use crate::platform::{clock, site};
use crate::records::AddressError;
use crate::table::{Command, GameId, TableOptions};
use crate::text::Text;
use crate::ui::session::{GameUi, Session};

/// The site's options for a game, or what is wrong with them.
fn default_options(game: GameId) -> Result<TableOptions, String> {
    let query = site::default_rules().into_iter().find(|(slug, _)| slug == game.slug()).unwrap_or_default().1;
    let (options, errors) = TableOptions::from_query(game, &query, clock::today());
    errors
        .into_iter()
        .next()
        .map_or(Ok(options), |error| Err(Text::plain().say(&AddressError::Option(error))))
}

pub fn warn_of_wrong_defaults() {
    let known = GameId::ALL.map(GameId::slug);
    for (slug, _) in site::default_rules().iter().filter(|(slug, _)| !known.contains(&slug.as_str())) {
        site::warn(&format!(
            "Bayou Club: the site's \"rules.{slug}\" is not a setting. These are: {}.",
            known.join(", ")
        ));
    }
    for game in GameId::ALL {
        if let Err(fault) = default_options(game) {
            site::warn(&format!("Bayou Club: the site's \"rules.{}\" is wrong. {fault}", game.slug()));
        }
    }
}

/// Sets up a table that has just been opened as the site would have it, but for what its address says.
pub fn apply_site_defaults<G: GameUi>(session: Session<G>) {
    let (asked, defaults) = (session.options(), default_options(G::ID).unwrap_or_default());
    let has_defaults = site::default_level().is_some() || defaults != TableOptions::default();
    // A seed or a side table must be the same game on every site.
    if !has_defaults || asked.seed.is_some() || asked.side_table.is_some() {
        return;
    }
    let options = if asked.rules.is_some() {
        asked
    } else {
        TableOptions { players: asked.players.or(defaults.players), ..defaults }
    };
    session.send(Command::NewTable {
        settings: G::settings(&options),
        level: site::default_level().unwrap_or_default(),
    });
}
