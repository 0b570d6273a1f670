//! The felt, and what lies in the middle of it.

use leptos::prelude::*;

use super::played_card::PlayedCard;
use super::seats::{Opponents, OwnSeat};
use crate::engine::Card;
use crate::engine::bourre::{Bourre, Phase, Stage, View};
use crate::text;
use crate::ui::components::{
    CardList, ChipPile, Deck, FlightLayer, Flourish, RichText, SuitIcon, ToastStrip, pile_size, say,
};
use crate::ui::session::{counting_up, use_scene};

/// With more players than this, the seats and the trick need a tighter layout.
const ROOMY_SEATS: usize = 5;

#[component]
pub fn Felt(
    /// Draws one of the viewer's own cards.
    #[prop(into)]
    held_card: Callback<(Card,), AnyView>,
    /// What lies under the message in the middle.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let scene = use_scene::<Bourre>();
    let trump = Memo::new(move |_| scene.with_view(View::trump));
    let message = scene.once_ready(move || scene.say(text::bourre::centre), String::new());
    let pot = counting_up(move || scene.with_view(|view| view.pot));
    let pile = move || pile_size(pot.get(), scene.with_view(|view| view.rules.ante));
    let seats = move || scene.with_view(|view| view.seats.len());
    view! {
        <section class="table" aria-label=t!(club::table)>
            <div class="felt bourre-felt" class:crowded=move || { seats() > ROOMY_SEATS } class:eight=move || seats() == 8>
                <p class="ornament" aria-hidden="true">
                    <RichText text=say(text::club::ornament()) />
                </p>
                <Opponents />
                <div class="middle">
                    <Deck />
                    // The status bar says the pot and the trump in words.
                    <div class="pot" aria-hidden="true">
                        <span class="pot-chips">
                            <ChipPile chips=Signal::derive(pile) />
                        </span>
                        <span class="pot-amount">{move || say(text::bourre::dollars(pot.get()))}</span>
                    </div>
                    <div class="trump-marker" class:named=move || trump.get().is_some() aria-hidden="true">
                        {move || trump.get().map(|suit| view! { <SuitIcon suit /> })}
                    </div>
                    <Trick />
                    <div class="centre-words">
                        <p class="centre-message">{move || message.get()}</p>
                        {children.map(|children| children())}
                    </div>
                    <Flourish />
                </div>
                <ToastStrip />
                <OwnSeat held_card />
                <p class="ornament" aria-hidden="true">{t!(bourre::good_luck)}</p>
                <FlightLayer />
            </div>
        </section>
    }
}

#[component]
fn Trick() -> impl IntoView {
    let scene = use_scene::<Bourre>();
    // Each player's place is kept from the start, so that no card moves to make room for the next.
    let places = Memo::new(move |_| {
        scene.with_view(|view| view.seats.iter().filter(|at| !at.stance.is_out()).count())
    });
    let cards =
        move || scene.with_view(|view| view.trick.plays.iter().map(|&(_, card)| card).collect::<Vec<_>>());
    // The `aria-label` is a hook, so it stays in English. A screen reader is given the other label.
    view! {
        <ol
            class="trick"
            class:long=move || { places.get() > ROOMY_SEATS }
            style=("--places", move || places.get().max(1).to_string())
            aria-label="Current trick"
            aria-labelledby="current-trick"
        >
            <CardList cards=Signal::derive(cards) draw=|card: Card| view! { <Play card /> }.into_any() />
        </ol>
        <span id="current-trick" hidden>{t!(bourre::current_trick)}</span>
    }
}

#[component]
fn Play(card: Card) -> impl IntoView {
    let scene = use_scene::<Bourre>();
    let played_by = |view: &View| view.trick.plays.iter().find(|play| play.1 == card).map(|play| play.0);
    let seat = untrack(|| scene.with_view(played_by)).unwrap_or_default();
    let name = untrack(|| scene.player(seat).name);
    let is_winning = move || {
        scene.with_view(|view| view.trump().and_then(|trump| view.trick.best(trump)) == Some((seat, card)))
    };
    view! {
        <li class:won=move || scene.with_view(|view| view.phase == Phase::InHand(Stage::TrickWon(seat))) class:winning=is_winning>
            <PlayedCard card />
            <span class="crown" role="img" aria-label=t!(bourre::winning) />
            <span class="played-by">{name}</span>
        </li>
    }
}
