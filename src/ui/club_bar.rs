//! What every table has in its header: the other games, How to play, sound and settings.

use leptos::prelude::*;
use web_sys::MouseEvent;

use super::club::Club;
use super::interruption::download_set_aside;
use super::names::{capitalise, short_title};
use super::settings::Switch;
use super::widgets::{Answer, Icon, icon, icon_button, sheet, switch};
use crate::platform::page;
use crate::platform::save_slot::set_aside_saves;
use crate::table::{Address, GameId, Speed};
use crate::ui::live::live;

/// `extra` is for a button of the game's own.
pub fn club_bar(
    club: Club,
    current: GameId,
    how_to_play: impl Fn() -> AnyView + Copy + Send + 'static,
    extra: AnyView,
) -> AnyView {
    let (help_open, settings_open) = (RwSignal::new(false), RwSignal::new(false));
    let sound = club.settings.sound;
    view! {
        <div class="club-bar">
            <nav class="games" aria-label="Games">
                {GameId::ALL.into_iter().map(|game| game_link(club, game, game == current)).collect_view()}
            </nav>
            {extra}
            {icon_button("", "How to play", Icon::Help, Callback::new(move |()| help_open.set(true)))}
            <button
                type="button"
                class="icon-button"
                aria-label="Mute"
                title="Mute"
                aria-keyshortcuts="M"
                aria-pressed=live(move || (!sound.is_on()).to_string())
                on:click=move |_| club.say_once_if_not_kept(sound.toggle())
            >
                {icon(Icon::Sound)}{icon(Icon::Muted)}
            </button>
            {icon_button("", "Settings", Icon::Settings, Callback::new(move |()| settings_open.set(true)))}
            {sheet("How to play", help_open, how_to_play)}
            {sheet("Settings", settings_open, move || settings(club))}
        </div>
    }
    .into_any()
}

fn game_link(club: Club, game: GameId, current: bool) -> AnyView {
    let fragment =
        move || Address { game, speed: club.address.read().speed, ..Address::default() }.to_fragment();
    // Set by hand, because in a `srcdoc` frame a link would resolve against the host's address.
    let go = move |click: MouseEvent| {
        if !(click.ctrl_key() || click.meta_key() || click.shift_key()) {
            click.prevent_default();
            if !current {
                page::go_to_fragment(&untrack(fragment));
            }
        }
    };
    view! { <a href=live(fragment) aria-current=current.then_some("page") on:click=go>{short_title(game)}</a> }
        .into_any()
}

fn settings(club: Club) -> AnyView {
    let speed = move |speed: Speed| {
        view! {
            <label>
                <input
                    type="radio"
                    name="speed"
                    prop:checked=live(move || club.speed() == speed)
                    on:change=move |_| club.choose_speed(speed)
                />
                <span>{capitalise(speed.slug())}</span>
            </label>
        }
    };
    let preference = move |label: &'static str, preference: Switch| {
        let toggle = Callback::new(move |()| club.say_once_if_not_kept(preference.toggle()));
        switch(label, "", Signal::derive(move || preference.is_on()), toggle)
    };
    let settings = club.settings;
    view! {
        <div class="settings">
            <fieldset class="choices">
                <legend>"Speed"</legend>
                {Speed::ALL.into_iter().map(speed).collect_view()}
            </fieldset>
            {preference("Sound", settings.sound)}
            {preference("Four-colour deck", settings.four_colours)}
            {preference("Reduced motion", settings.reduced_motion)}
            {preference("Letter and number keys", settings.letter_keys)}
            {GameId::ALL.into_iter().flat_map(set_aside).collect_view()}
        </div>
    }
    .into_any()
}

fn set_aside(game: GameId) -> Vec<AnyView> {
    let row = move |save: String| {
        let download = Answer::new("Download", move || download_set_aside(game, &save));
        let text = format!("A {} save that could not be opened", short_title(game));
        view! { <p class="set-aside">{text}{download.button(false)}</p> }.into_any()
    };
    set_aside_saves(game).into_iter().map(row).collect()
}
