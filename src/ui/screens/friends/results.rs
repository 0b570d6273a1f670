//! The standings at the end of a game.

use leptos::prelude::*;

use super::invite::Invite;
use super::lobby::{BetweenGames, NextStep};
use super::people::People;
use super::state::use_friends;
use crate::table::GameId;
use crate::table::friends::{Placing, Results, Stage};
use crate::text::GameText;
use crate::ui::components::{Mood, Portrait, say};

/// The keys of this many of the last hands are listed.
const KEYS_LISTED: u32 = 500;

#[component]
pub fn Standings(game: GameId) -> impl IntoView {
    let friends = use_friends();
    let results = Memo::new(move |_| {
        if let Stage::Ended(results) = &friends.lobby.read().stage { Some(results.clone()) } else { None }
    });
    let list = move |results: Results| {
        let length = with_game!(game, G => G::game_length(results.hands));
        view! {
            <section>
                <h2>{t!(night::standings)} {length.map(|length| view! { " " <small>{say(length)}</small> })}</h2>
                <StandingsList game results />
            </section>
        }
    };
    view! {
        <BetweenGames game>
            {move || results.get().map(list)}
            <NextStep game start=t!(friends::play_again) />
            <People />
            <Invite />
        </BetweenGames>
    }
}

/// The places of one game, with its keys if they are shown.
#[component]
pub fn StandingsList(game: GameId, results: Results) -> impl IntoView {
    let friends = use_friends();
    let row = move |Placing { occupant, place, score, .. }| {
        let is_own = occupant.person_id().is_some_and(|id| Some(id) == friends.lobby.read_untracked().you);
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
    let standings = results.standings.clone();
    view! {
        <ol class="standings" aria-label=t!(night::standings)>{standings.into_iter().map(row).collect_view()}</ol>
        {results.called_off().map(|hand| view! { <p class="aside">{t!(friends::called_off, hand)}</p> })}
        {(!results.secrets.is_empty()).then(|| view! { <Keys results /> })}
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
