//! The Settings sheet.

mod backup;
mod looks;

use leptos::prelude::*;

use self::backup::BackupSection;
use self::looks::{DeckChoice, Prizes};
pub use self::looks::{NameField, PortraitChoice};
use crate::platform::files;
use crate::records::{Address, Language, set_aside};
use crate::table::{GameId, Speed};
use crate::text::SettingsText;
use crate::ui::components::{Button, Choices, Switch, say};
use crate::ui::games::SoundSwitch;
use crate::ui::route::Route;
use crate::ui::settings::{Preference, Settings};
use crate::ui::state::ClubStorage;

#[component]
pub fn SettingsForm() -> impl IntoView {
    let (settings, storage) = (expect_context::<Settings>(), expect_context::<ClubStorage>().get());
    let Address { game, embedding, .. } = expect_context::<Route>().address.get_untracked();
    let offered = embedding.games_on_offer();
    let has_betting = offered.iter().any(|game| game.descriptor().has_betting);
    let has_circuit = offered.iter().any(|game| game.descriptor().keeps_hands);
    let saves = GameId::ALL
        .into_iter()
        .flat_map(|game| set_aside::all(&storage, game).into_iter().map(move |save| (game, save)));
    view! {
        <div class="settings">
            <LanguageChoice />
            <NameField placeholder=say(SettingsText::DefaultName) /> <PortraitChoice />
            <Choices
                legend=say(SettingsText::Speed)
                labels=Speed::ALL.map(|speed| say(SettingsText::SpeedName(speed))).into()
                chosen=Signal::derive(move || settings.speed() as usize)
                on_choose=move |place: usize| settings.choose_speed(Speed::ALL[place])
            />
            <DeckChoice game />
            {has_circuit.then(|| view! { <Prizes /> })}
            <SoundSwitch />
            <PreferenceSwitch label=SettingsText::FourColours preference=Preference::FourColours />
            <PreferenceSwitch label=SettingsText::ReducedMotion preference=Preference::ReducedMotion />
            <PreferenceSwitch label=SettingsText::LetterKeys preference=Preference::LetterKeys />
            <Show when=move || has_betting>
                <PreferenceSwitch label=SettingsText::Odds preference=Preference::Odds />
                <PreferenceSwitch label=SettingsText::AskBeforeBigBets preference=Preference::AskBeforeBigBets />
                <PreferenceSwitch label=SettingsText::BigBlinds preference=Preference::BigBlinds />
            </Show>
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
            legend=say(SettingsText::Language)
            labels=Language::ALL.map(|language| language.own_name().into()).into()
            chosen=Signal::derive(move || settings.language() as usize)
            on_choose=move |place: usize| settings.choose_language(Language::ALL[place])
        />
    }
}

#[component]
fn PreferenceSwitch(label: SettingsText, preference: Preference) -> impl IntoView {
    let settings = expect_context::<Settings>();
    view! {
        <Switch label=say(label) checked=Signal::derive(move || settings.is_on(preference)) on_toggle=move || settings.toggle(preference) />
    }
}

#[component]
fn SetAside(game: GameId, save: String) -> impl IntoView {
    view! {
        <p class="set-aside">
            {say(SettingsText::SetAside(game))}
            <Button label=say(SettingsText::Download) on_press=move || download_set_aside(game, &save) />
        </p>
    }
}

pub fn download_set_aside(game: GameId, save: &str) {
    files::download(&format!("bayou-club-{}-save.json", game.slug()), "application/json", save);
}
