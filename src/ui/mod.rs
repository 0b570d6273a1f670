//! The page. It shows frames and passes on moves; it decides no rule.

mod bourre;
mod characters;
mod club;
mod club_bar;
mod coach;
mod dom;
mod driver;
mod errand;
mod focus;
mod holdem;
mod input;
mod interruption;
mod motion;
mod names;
mod scene;
mod settings;
mod story;
mod table_page;
mod war;
mod widgets;

use leptos::prelude::*;

use crate::platform::page;
use crate::table::GameId;
use club::Club;

pub fn start() {
    page::report_panics();
    dom::mount(&|| {
        let club = Club::open();
        input::watch(club);
        focus::keep_useful();
        let game = move || club.address.read().game;
        dom::redrawn(game, move || match game() {
            GameId::Bourre => bourre::page(club),
            GameId::War => war::page(club),
            GameId::Holdem => holdem::page(club),
        })
    });
    if let Some(placeholder) = page::find("#loading") {
        placeholder.remove();
    }
}
