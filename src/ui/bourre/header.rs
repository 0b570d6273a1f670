//! The title, the table's controls and the status bar.

use leptos::prelude::*;

use super::questions::{change_setup, new_deal, setup};
use super::{Page, guide, words};
use crate::engine::bourre::{HAND_SIZE, Rules};
use crate::table::GameId;
use crate::ui::club_bar::club_bar;
use crate::ui::live::{live, redrawn};
use crate::ui::names::capitalise;
use crate::ui::widgets::{Icon, dropdown, icon_button, text_with_icons};

pub fn header(page: Page) -> AnyView {
    let players = move |rules: Rules| {
        let options = rules.seats().map(|players| (players.to_string(), players.to_string())).collect();
        let choose = move |players: String| {
            change_setup(page, |setup| setup.players = players.parse().unwrap_or(setup.players))
        };
        dropdown(
            "Players",
            options,
            Signal::derive(move || setup(page).players.to_string()),
            Callback::new(choose),
        )
    };
    let open_rules = Callback::new(move |()| page.rules_open.set(true));
    let rules_button = icon_button("narrow-only", "Rules and log", Icon::Log, open_rules);
    view! {
        <header class="masthead">
            <div class="title"><p class="eyebrow">"LOUISIANA CARD TABLE"</p><h1>"Bayou Bourré"</h1></div>
            {club_bar(page.driver.club, GameId::Bourre, move || guide::how_to_play(page.rules.get()), rules_button)}
            <div class="table-controls">
                {redrawn(move || page.rules.get(), players)}
                <button type="button" class="button" aria-keyshortcuts="N" on:click=move |_| new_deal(page)>"New deal"</button>
            </div>
        </header>
    }
    .into_any()
}

pub fn status_bar(page: Page) -> AnyView {
    let driver = page.driver;
    let metric = |label: &'static str, value: Memo<String>| {
        view! { <div><dt>{label}</dt><dd>{live(move || text_with_icons(&value.read()))}</dd></div> }
    };
    let trump = driver.watch(|view| {
        view.trump().map_or("—".into(), |suit| format!("{} {}", suit.symbol(), capitalise(suit.name())))
    });
    view! {
        <section class="status-bar" aria-label="Status">
            <dl>
                {metric("Pot", driver.watch(|view| format!("${}", view.pot)))}
                {metric("Ante", driver.watch(|view| format!("${}", view.rules.ante)))}
                {metric("Trump", trump)}
                {metric("Trick", driver.watch(|view| format!("{} / {HAND_SIZE}", view.trick_number())))}
            </dl>
            <p class="phase">{live(move || driver.view(words::phase))}</p>
        </section>
    }
    .into_any()
}
