//! What every table has in its header: the other games, How to play, sound and settings.

use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent};

use super::club::Club;
use super::dom::{El, el, nothing};
use super::interruption::download_set_aside;
use super::names::short_title;
use super::settings::Switch;
use super::widgets::{Icon, button, choices, icon, icon_button, sheet, switch};
use crate::platform::save_slot::set_aside_saves;
use crate::table::{GameId, Speed};

/// `extra` is for a button of the game's own.
pub fn club_bar(
    club: &'static Club,
    current: GameId,
    how_to_play: Box<dyn Fn() -> El>,
    history: Box<dyn Fn() -> El>,
    extra: El,
) -> El {
    let (help_open, settings_open) = (RwSignal::new(false), RwSignal::new(false));
    let mute = icon_button("Mute", Icon::Sound)
        .attr("aria-keyshortcuts", "M")
        .child(icon(Icon::Muted))
        .state("aria-pressed", move || !club.has_sound())
        .on_click(move || club.toggle_sound());
    let offered: Vec<GameId> =
        GameId::ALL.into_iter().filter(|&game| club.address.read().embedding.offers(game)).collect();
    let links = offered.iter().map(|&game| game_link(club, game, game == current));
    el(".club-bar")
        .child(if offered.len() > 1 { el("nav.games[aria-label=Games]").children(links) } else { nothing() })
        .child(extra)
        .child(icon_button("History", Icon::History).on_click(move || club.history.show()))
        .child(icon_button("How to play", Icon::Help).on_click(move || help_open.set(true)))
        .child(mute)
        .child(icon_button("Settings", Icon::Settings).on_click(move || settings_open.set(true)))
        .child(sheet("How to play", help_open, how_to_play))
        .child(sheet("History", club.history.open, history))
        .child(sheet("Settings", settings_open, move || settings(club)))
}

fn game_link(club: &'static Club, game: GameId, current: bool) -> El {
    let fragment = move || club.address.read().to(game, None).to_fragment();
    // Set by hand, because in a `srcdoc` frame a link would resolve against the host's address.
    let go = move |click: Event| {
        let click: MouseEvent = click.unchecked_into();
        if !(click.ctrl_key() || click.meta_key() || click.shift_key()) {
            click.prevent_default();
            if !current || club.visit().is_some() {
                club.go_to(game, None);
            }
        }
    };
    el("a")
        .bind("href", fragment)
        .attr_if_any("aria-current", if current { "page" } else { "" })
        .text(short_title(game))
        .on("click", go)
}

fn settings(club: &'static Club) -> El {
    let preference = |label: &str, preference: &'static Switch| {
        switch(label, "", move || preference.is_on(), move || club.say_once_if_not_kept(preference.toggle()))
    };
    let speeds = choices(
        el("legend").text("Speed"),
        &["Slow", "Normal", "Fast", "Instant"],
        Rc::new(move || club.speed() as usize),
        Rc::new(move |place| club.choose_speed(Speed::ALL[place])),
    );
    let settings = &club.settings;
    el(".settings")
        .child(speeds)
        .child(switch("Sound", "", move || club.has_sound(), move || club.toggle_sound()))
        .child(preference("Four-colour deck", &settings.four_colours))
        .child(preference("Reduced motion", &settings.reduced_motion))
        .child(preference("Letter and number keys", &settings.letter_keys))
        .child(if club.address.read().embedding.offers(GameId::Holdem) {
            preference("Hold’em: show equity, pot odds and outs", &settings.odds)
        } else {
            nothing()
        })
        .children(
            GameId::ALL
                .into_iter()
                .flat_map(|game| set_aside_saves(game).into_iter().map(move |save| set_aside(game, save))),
        )
}

fn set_aside(game: GameId, save: String) -> El {
    let text = format!("A {} save that could not be opened", short_title(game));
    el("p.set-aside").text(&text).child(button("Download", move || download_set_aside(game, &save)))
}
