//! The standings at the end of a game.

use leptos::prelude::*;

use super::chat::Chat;
use super::frame::Parlour;
use super::invite::Invite;
use super::lobby::NextStep;
use super::people::{OwnOptions, People};
use super::state::use_friends;
use crate::table::friends::{Placing, Results, Stage};
use crate::table::{GameId, Occupant};
use crate::text::friends::FriendsText;
use crate::text::night::NightText;
use crate::text::{ClubText, Figure};
use crate::ui::components::{Mood, Portrait, say};

/// The keys of this many of the last hands are listed.
const KEYS_LISTED: u32 = 500;

#[component]
pub fn Standings(game: GameId) -> impl IntoView {
    let friends = use_friends();
    let results = Memo::new(move |_| {
        if let Stage::Ended(results) = &friends.company.read().stage { Some(results.clone()) } else { None }
    });
    let has_chips = game.descriptor().keeps_hands;
    let row = move |Placing { occupant, place, score }| {
        let is_own = matches!(&occupant, Occupant::Person(person) if Some(person.id) == friends.company.read_untracked().you);
        let mood = if place == 1 {
            Mood::Pleased
        } else if score < 0 {
            Mood::Sore
        } else {
            Mood::Calm
        };
        view! {
            <li class:own=is_own>
                <span class="place">{say(NightText::Place(place))}</span>
                <Portrait face=occupant.portrait() mood />
                <span class="result-name">{say(FriendsText::Occupant(&occupant))}</span>
                <span class="net" class:loss={score < 0}>{if has_chips { say(Figure::Net(game, score)) } else { say(FriendsText::Cards(score)) }}</span>
            </li>
        }
    };
    let list = move |results: Results| {
        let Results { standings, hands, is_called_off, .. } = results.clone();
        view! {
            <section>
                <h2>{say(NightText::Standings)} {has_chips.then(|| view! { " " <small>{say(FriendsText::HandsPlayed(hands))}</small> })}</h2>
                <ol class="standings" aria-label=say(NightText::Standings)>{standings.into_iter().map(row).collect_view()}</ol>
                {is_called_off.then(|| view! { <p class="aside">{say(FriendsText::CalledOff(hands + 1))}</p> })}
                {(!results.secrets.is_empty()).then(|| view! { <Keys results /> })}
            </section>
        }
    };
    view! {
        <Parlour eyebrow=say(ClubText::Title(game)) title=say(FriendsText::GameOver)>
            <div class="column">
                {move || results.get().map(list)}
                <NextStep start=FriendsText::PlayAgain />
                <People />
            </div>
            <div class="column">
                <section><h2>{say(FriendsText::Chat)}</h2><Chat /></section>
                <Invite />
                <OwnOptions />
            </div>
        </Parlour>
    }
}

#[component]
fn Keys(results: Results) -> impl IntoView {
    let hands = results.hands;
    let key = |hand| view! { <div><dt>{say(FriendsText::KeyOfHand(hand))}</dt><dd translate="no">{results.key_of(hand).map(|key| key.to_hex())}</dd></div> };
    view! {
        <details>
            <summary>{say(FriendsText::Keys)}</summary>
            <p class="aside">{say(FriendsText::KeysExplained)}</p>
            <dl class="proof">{(hands.saturating_sub(KEYS_LISTED) + 1..=hands).map(key).collect_view()}</dl>
        </details>
    }
}
