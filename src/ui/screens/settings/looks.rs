//! The settings that are chosen by eye: the player's name and portrait, the deck, the felt and the card back.

use leptos::prelude::*;

use crate::engine::parse_cards;
use crate::records::circuit::{self, STARS_FOR_A_BACK, STARS_TO_PASS};
use crate::table::{Face, GameId, Mascot, Person, VenueId};
use crate::text::{self, Phrase};
use crate::ui::components::{CardBack, Choices, FaceUpCard, Portrait, say};
use crate::ui::settings::{Look, Settings};
use crate::ui::state::ClubStorage;

#[component]
pub fn NameField(#[prop(optional)] placeholder: Option<String>) -> impl IntoView {
    let settings = expect_context::<Settings>();
    view! {
        <label class="your-name">
            {t!(settings::your_name)}
            <input
                type="text"
                name="name"
                autocomplete="nickname"
                maxlength=Person::LONGEST_NAME.to_string()
                placeholder=placeholder
                value=settings.person.get_untracked().name
                on:input:target=move |input| settings.choose_name(&input.target().value())
            />
        </label>
    }
}

#[component]
pub fn PortraitChoice(
    /// What choosing none is called, where it does not mean going without.
    #[prop(optional)]
    unchosen: Option<String>,
) -> impl IntoView {
    let settings = expect_context::<Settings>();
    let choice = move |mascot: Option<Mascot>| {
        let name = unchosen
            .clone()
            .filter(|_| mascot.is_none())
            .unwrap_or_else(|| say(text::club::portrait(mascot)));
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
        <fieldset class="portraits">
            <legend>{t!(settings::your_portrait)}</legend>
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
            legend=t!(settings::deck, game)
            labels=vec![t!(settings::club_deck), t!(settings::classic_deck)]
            chosen=Signal::derive(move || usize::from(settings.has_classic_deck(game)))
            on_choose=move |place: usize| settings.choose_deck(game, place == 1)
        />
        <div class="deck-sample">{sample.into_iter().map(|card| view! { <FaceUpCard card /> }).collect_view()}</div>
    }
}

/// The felts and card backs that the Circuit gives.
#[component]
pub fn Prizes() -> impl IntoView {
    view! {
        <LookChoice look=Look::Felt legend=msg!(settings::felt) stars=STARS_TO_PASS />
        <LookChoice look=Look::CardBack legend=msg!(settings::card_back) stars=STARS_FOR_A_BACK />
        <p class="dialog-text looks-note">{t!(settings::looks_explained)}</p>
    }
}

#[component]
fn LookChoice(
    look: Look,
    legend: Phrase,
    /// How many of a venue's stars win its look.
    stars: usize,
) -> impl IntoView {
    let (settings, storage) = (expect_context::<Settings>(), expect_context::<ClubStorage>().get());
    let choice = move |venue: Option<VenueId>| {
        let not_won = venue.filter(|&venue| circuit::stars_at(&storage, venue) < stars);
        let name =
            say(not_won.map_or(text::club::look(venue), |venue| msg!(settings::look_not_won, venue, stars)));
        let slug = venue.map_or("club", VenueId::slug);
        view! {
            <label title=name.clone() data-felt=slug data-back=slug>
                <input
                    type="radio"
                    name=format!("look-{}", look as u8)
                    aria-label=name.clone()
                    disabled=not_won.is_some()
                    prop:checked=move || settings.look(look) == venue
                    on:change=move |_| settings.choose_look(look, venue)
                />
                {match look {
                    Look::Felt => view! { <span class="swatch" /> }.into_any(),
                    Look::CardBack => view! { <CardBack /> }.into_any(),
                }}
            </label>
        }
    };
    view! {
        <fieldset class="looks">
            <legend>{say(legend)}</legend>
            {[None].into_iter().chain(VenueId::all().map(Some)).map(choice).collect_view()}
        </fieldset>
    }
}
