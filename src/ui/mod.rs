//! The page. It shows frames and passes on moves; it decides no rule.

mod bourre;
mod characters;
mod club;
mod club_bar;
mod coach;
mod dom;
mod driver;
mod errand;
mod fit;
mod focus;
mod history;
mod holdem;
mod input;
mod interruption;
mod motion;
mod names;
mod replay;
mod scene;
mod settings;
mod story;
mod table_page;
mod visit;
mod war;
mod widgets;

use leptos::prelude::*;

use crate::engine::bourre::Bourre;
use crate::engine::holdem::Holdem;
use crate::platform::{page, parent};
use crate::table::GameId;
use club::Club;

pub fn start() {
    page::log_panics();
    dom::mount(&|| {
        let club = Club::open();
        input::watch(club);
        fit::follow_window();
        focus::keep_useful();
        let table = move || {
            let address = club.address.read();
            (address.slot(), address.embedding.games.clone(), club.epoch.get(), club.screening.get())
        };
        let page = dom::redrawn(table, move || match (club.game(), club.screening.get()) {
            (GameId::Bourre, None) => bourre::page(club),
            (GameId::Bourre, Some(screening)) => replay::page::<Bourre>(club, screening),
            (GameId::Holdem, None) => holdem::page(club),
            (GameId::Holdem, Some(screening)) => replay::page::<Holdem>(club, screening),
            (GameId::War, _) => war::page(club),
        });
        dom::after_drawing(move || parent::tell("ready", club.game().slug(), ""));
        page
    });
    if let Some(placeholder) = page::find("#loading") {
        placeholder.remove();
    }
}
