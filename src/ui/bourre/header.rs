//! The title, the table's controls and the status bar.

use leptos::prelude::*;

use super::questions::{change_setup, new_deal, setup};
use super::{Page, Scene, guide, words};
use crate::engine::bourre::{HAND_SIZE, View};
use crate::table::GameId;
use crate::ui::club_bar::club_bar;
use crate::ui::dom::{El, el, group, redrawn};
use crate::ui::names::{abridged, capitalise};
use crate::ui::widgets::{Icon, button, dropdown, icon_button};
use crate::ui::{history, visit};

pub fn header(page: &'static Page) -> El {
    let players = move || {
        let options =
            page.rules().seats().map(|players| (players.to_string(), players.to_string())).collect();
        let choose = move |players: &str| {
            change_setup(page, &|setup| setup.players = players.parse().unwrap_or(setup.players))
        };
        dropdown("Players", options, Box::new(move || setup(page).players.to_string()), Box::new(choose))
    };
    let rules_button = icon_button("Rules and log", Icon::Log)
        .class("narrow-only")
        .on_click(move || page.rules_open.set(true));
    let new_deal = button("New deal", move || new_deal(page)).attr("aria-keyshortcuts", "N");
    let &Page { driver, .. } = page;
    let eyebrow = move || match driver.club.visit() {
        Some(visit) => visit::eyebrow(&visit, driver.view(|view| view.hand_number)),
        None => "LOUISIANA CARD TABLE".into(),
    };
    let controls = match driver.club.visit() {
        Some(_) => visit::leave_button(driver.club),
        None => group([redrawn(move || page.rules(), players), new_deal]),
    };
    el("header.masthead")
        .child(el(".title").child(el("p.eyebrow").says(eyebrow)).child(el("h1").text("Bayou Bourré")))
        .child(club_bar(
            page.driver.club,
            GameId::Bourre,
            Box::new(move || guide::how_to_play(page.rules())),
            Box::new(move || history::sheet(driver)),
            rules_button,
        ))
        .child(el(".table-controls").child(controls))
}

pub fn status_bar(scene: &'static Scene) -> El {
    let metric = |label: &str, value: fn(&View) -> String| {
        el("").child(el("dt").text(label)).child(el("dd").says_with_icons(move || scene.view(value)))
    };
    let metrics = [
        metric("Pot", |view| format!("${}", abridged(view.pot, 4))),
        metric("Ante", |view| format!("${}", view.rules.ante)),
        metric("Trump", |view| {
            view.trump().map_or("—".into(), |suit| format!("{} {}", suit.symbol(), capitalise(suit.name())))
        }),
        metric("Trick", |view| format!("{} / {HAND_SIZE}", view.trick_number())),
    ];
    el("section.status-bar[aria-label=Status]")
        .child(el("dl").children(metrics))
        .child(el("p.phase").says(move || scene.view(words::phase).into()))
}
