//! Fetches the code and the styles of each part.

use std::pin::Pin;

use leptos::prelude::*;

use super::part::{GameScreen, LoadError, Part, Screen};
use super::screens::{FriendsScreen, FrontRoom, GameForFriends, GameOnOffer, ProgressSync, SettingsForm};
use super::session::GameUi;
use crate::platform::styles;
use crate::table::GameId;

pub fn load_part(part: Part) -> Pin<Box<dyn Future<Output = Result<Screen, LoadError>>>> {
    let styles = styles::load(match part {
        // The main module and the first sheet hold all of the first game's table.
        Part::Game(game, GameScreen::Table) if game == GameId::default() => Vec::new(),
        Part::Progress | Part::Game(_, GameScreen::Library) => Vec::new(),
        Part::Game(game, GameScreen::Table) => vec![game.slug()],
        Part::Game(game, _) => vec![game.slug(), styles::SCREENS],
        Part::Settings => vec![styles::SCREENS],
        Part::FrontRoom | Part::Friends => [&GameId::ALL.map(GameId::slug)[..], &[styles::SCREENS]].concat(),
    });
    Box::pin(async move {
        let screen = match part {
            Part::Game(game, screen) => with_game!(game, G => G::load(screen).await),
            Part::Settings => settings().await,
            Part::FrontRoom => front_room().await,
            Part::Friends => friends().await,
            Part::Progress => progress().await,
        };
        if styles.await { screen } else { Err(LoadError) }
    })
}

lazy_screen!(front_room in club: {
    let games = GameId::ALL.map(|game| with_game!(game, G => GameOnOffer::of::<G>())).into();
    view! { <FrontRoom games /> }
});
lazy_screen!(friends in friends: {
    let games = GameId::ALL.map(|game| with_game!(game, G => GameForFriends::of::<G>())).into();
    view! { <FriendsScreen games /> }
});
lazy_screen!(progress in progress: view! { <ProgressSync /> });
lazy_screen!(settings in sheets: view! { <SettingsForm /> });
