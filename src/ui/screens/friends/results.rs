//! The standings at the end of a game.

use leptos::prelude::*;

use super::chat::Chat;
use super::frame::FriendsPage;
use super::invite::Invite;
use super::lobby::NextStep;
use super::people::{OwnOptions, People};
use super::state::use_friends;
use crate::table::friends::{Placing, Results, Stage};
use crate::table::{GameId, Occupant};
use crate::text::{self, GameText};
use crate::ui::components::{Button, Mood, Portrait, say};
use crate::ui::screens::sheets::Sheets;
use crate::ui::state::{HistoryTab, Overlays};

/// The keys of this many of the last hands are listed.
const KEYS_LISTED: u32 = 500;

#[component]
pub fn Standings(game: GameId) -> impl IntoView {
    let (friends, overlays) = (use_friends(), expect_context::<Overlays>());
    let results = Memo::new(move |_| {
        if let Stage::Ended(results) = &friends.lobby.read().stage { Some(results.clone()) } else { None }
    });
    let row = move |Placing { occupant, place, score }| {
        let is_own = matches!(&occupant, Occupant::Person(person) if Some(person.id) == friends.lobby.read_untracked().you);
        let mood = if place == 1 {
            Mood::Pleased
        } else if score < 0 {
            Mood::Sore
        } else {
            Mood::Calm
        };
        view! {
            <li class:own=is_own>
                <span class="place">{t!(night::place, place)}</span>
                <Portrait face=occupant.portrait() mood />
                <span class="result-name">{say(&occupant)}</span>
                <span class="net" class:loss={score < 0}>{say(with_game!(game, G => G::score(score)))}</span>
            </li>
        }
    };
    let list = move |results: Results| {
        let Results { standings, hands, is_called_off, .. } = results.clone();
        view! {
            <section>
                <h2>{t!(night::standings)} {with_game!(game, G => G::game_length(hands)).map(|length| view! { " " <small>{say(length)}</small> })}</h2>
                <ol class="standings" aria-label=t!(night::standings)>{standings.into_iter().map(row).collect_view()}</ol>
                {is_called_off.then(|| view! { <p class="aside">{t!(friends::called_off, hand = hands + 1)}</p> })}
                {(!results.secrets.is_empty()).then(|| view! { <Keys results /> })}
            </section>
        }
    };
    view! {
        <FriendsPage eyebrow=say(text::club::title(game)) title=t!(friends::game_over)>
            <div class="column">
                {move || results.get().map(list)}
                <NextStep start=t!(friends::play_again) />
                {game.info().keeps_hands.then(|| view! { <Button label=t!(club::history) on_press=move || overlays.open_history(HistoryTab::Hands) /> })}
                <People />
            </div>
            <div class="column">
                <section><h2>{t!(friends::chat)}</h2><Chat /></section>
                <Invite />
                <OwnOptions />
            </div>
            <Sheets game />
        </FriendsPage>
    }
}

#[component]
fn Keys(results: Results) -> impl IntoView {
    let hands = results.hands;
    let key = |hand| view! { <div><dt>{t!(friends::key_of_hand, hand)}</dt><dd translate="no">{results.key_of(hand).map(|key| key.to_hex())}</dd></div> };
    view! {
        <details>
            <summary>{t!(friends::keys)}</summary>
            <p class="aside">{t!(friends::keys_explained)}</p>
            <dl class="proof">{(hands.saturating_sub(KEYS_LISTED) + 1..=hands).map(key).collect_view()}</dl>
        </details>
    }
}
