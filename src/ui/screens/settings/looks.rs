//! The settings that are chosen by eye: the player's name and portrait, and the deck.

use leptos::prelude::*;

use crate::engine::parse_cards;
use crate::table::{Face, GameId, Mascot, Person};
use crate::text::SettingsText;
use crate::ui::components::{Choices, FaceUpCard, Portrait, say};
use crate::ui::settings::Settings;

#[component]
pub fn Profile() -> impl IntoView {
    let settings = expect_context::<Settings>();
    let choice = move |mascot: Option<Mascot>| {
        let name = say(SettingsText::Portrait(mascot));
        view! {
            <label title=name.clone()>
                <input
                    type="radio"
                    name="portrait"
                    aria-label=name.clone()
                    prop:checked=move || settings.person.read().portrait == mascot
                    on:change=move |_| settings.choose_portrait(mascot)
                />
                <Portrait face=mascot.map(Face::Mascot) />
                {mascot.is_none().then(|| view! { <span class="no-portrait">{name.clone()}</span> })}
            </label>
        }
    };
    view! {
        <label class="your-name">
            {say(SettingsText::YourName)}
            <input
                type="text"
                autocomplete="nickname"
                maxlength=Person::LONGEST_NAME.to_string()
                placeholder=say(SettingsText::DefaultName)
                value=settings.person.get_untracked().name
                on:input:target=move |input| settings.choose_name(&input.target().value())
            />
        </label>
        <fieldset class="portraits">
            <legend>{say(SettingsText::YourPortrait)}</legend>
            {[None].into_iter().chain(Mascot::ALL.map(Some)).map(choice).collect_view()}
        </fieldset>
    }
}

#[component]
pub fn DeckChoice(game: GameId) -> impl IntoView {
    let settings = expect_context::<Settings>();
    let sample = parse_cards("As Kh Qd Jc").unwrap_or_default();
    view! {
        <Choices
            legend=say(SettingsText::Deck(game))
            labels=vec![say(SettingsText::ClubDeck), say(SettingsText::ClassicDeck)]
            chosen=Signal::derive(move || usize::from(settings.has_classic_deck(game)))
            on_choose=move |place: usize| settings.choose_deck(game, place == 1)
        />
        <div class="deck-sample">{sample.into_iter().map(|card| view! { <FaceUpCard card /> }).collect_view()}</div>
    }
}
