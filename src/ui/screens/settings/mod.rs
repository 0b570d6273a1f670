//! The Settings sheet.

mod backup;
mod looks;

use leptos::prelude::*;

use self::backup::BackupSection;
pub use self::backup::ExportEverything;
use self::looks::{DeckChoice, Prizes};
pub use self::looks::{NameField, PortraitChoice};
use crate::platform::{files, site};
use crate::records::{Address, Language, set_aside};
use crate::table::{GameId, Speed};
use crate::text::Phrase;
use crate::ui::components::{Button, Choices, Switch, say};
use crate::ui::room::menu::SoundSwitch;
use crate::ui::route::Route;
use crate::ui::session::GameUi;
use crate::ui::settings::{Preference, Settings};
use crate::ui::state::ClubStorage;

#[component]
pub fn SettingsForm() -> impl IntoView {
    let (settings, storage) = (expect_context::<Settings>(), expect_context::<ClubStorage>().get());
    let Address { game, embedding, .. } = expect_context::<Route>().address.get_untracked();
    let offered = embedding.games_on_offer();
    let own_preferences: Vec<_> =
        offered.iter().flat_map(|&game| with_game!(game, G => G::preferences())).collect();
    let has_circuit = offered.iter().any(|game| game.info().venue_goals.is_some());
    let saves = GameId::ALL
        .into_iter()
        .flat_map(|game| set_aside::all(&storage, game).into_iter().map(move |save| (game, save)));
    view! {
        <div class="settings">
            <LanguageChoice />
            <PreferenceSwitch label=msg!(settings::large_text) preference=Preference::LARGE_TEXT />
            <NameField placeholder=t!(settings::default_name) /> <PortraitChoice />
            <Choices
                legend=t!(settings::speed)
                labels=Speed::ALL.map(say).into()
                chosen=Signal::derive(move || settings.speed() as usize)
                on_choose=move |place: usize| settings.choose_speed(Speed::ALL[place])
            />
            <DeckChoice game />
            {has_circuit.then(|| view! { <Prizes /> })}
            <SoundSwitch />
            <PreferenceSwitch label=msg!(settings::four_colours) preference=Preference::FOUR_COLOURS />
            <PreferenceSwitch label=msg!(settings::reduced_motion) preference=Preference::REDUCED_MOTION />
            <PreferenceSwitch label=msg!(settings::letter_keys) preference=Preference::LETTER_KEYS />
            {own_preferences.into_iter().map(|(preference, label)| view! { <PreferenceSwitch label preference /> }).collect_view()}
            {saves.map(|(game, save)| view! { <SetAside game save /> }).collect_view()}
            <BackupSection />
        </div>
    }
}

#[component]
fn LanguageChoice() -> impl IntoView {
    let settings = expect_context::<Settings>();
    view! {
        <Choices
            legend=t!(settings::language)
            labels=Language::ALL.map(|language| language.own_name().into()).into()
            chosen=Signal::derive(move || settings.language() as usize)
            on_choose=move |place: usize| settings.choose_language(Language::ALL[place])
        />
    }
}

#[component]
fn PreferenceSwitch(label: Phrase, preference: Preference) -> impl IntoView {
    let settings = expect_context::<Settings>();
    view! {
        <Switch label=say(label) checked=Signal::derive(move || settings.is_on(preference)) on_toggle=move || settings.toggle(preference) />
    }
}

#[component]
fn SetAside(game: GameId, save: String) -> impl IntoView {
    view! {
        <p class="set-aside">
            {t!(settings::set_aside, game)}
            <Button label=t!(settings::download) on_press=move || download_set_aside(game, &save) />
        </p>
    }
}

pub fn download_set_aside(game: GameId, save: &str) {
    files::download(&format!("{}-{}-save.json", site::file_prefix(), game.slug()), "application/json", save);
}
