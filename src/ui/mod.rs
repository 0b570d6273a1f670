//! The page. It shows frames and passes on moves; it decides no rule.

mod bourre;
mod club;
mod club_bar;
mod driver;
mod focus;
mod holdem;
mod input;
mod interruption;
mod live;
mod motion;
mod names;
mod settings;
mod story;
mod table_page;
mod war;
mod widgets;

use leptos::ev::EventDescriptor;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::platform::page;
use crate::table::GameId;
use club::Club;

pub fn start() {
    page::report_panics();
    leptos::mount::mount_to_body(|| {
        let club = Club::open();
        input::watch(club);
        focus::keep();
        let game = move || club.address.read().game;
        live::redrawn(game, move |game| match game {
            GameId::Bourre => bourre::page(club),
            GameId::War => war::page(club),
            GameId::Holdem => holdem::page(club),
        })
    });
    if let Some(placeholder) = page::find("#loading") {
        placeholder.remove();
    }
}

/// Listens on the window until the current owner goes away.
fn listen<E: EventDescriptor + 'static>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E::EventType: JsCast,
{
    let listener = window_event_listener(event, handler);
    on_cleanup(move || listener.remove());
}
