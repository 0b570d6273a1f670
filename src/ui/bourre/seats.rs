//! The players around the felt.

use leptos::prelude::*;

use super::{Page, hand, words};
use crate::engine::Seat;
use crate::engine::bourre::{HAND_SIZE, Phase, Stage, Stance, View};
use crate::ui::names::{YOU, count, name};
use crate::ui::widgets::{card, card_back};

pub fn opponents(page: Page) -> AnyView {
    let opponent = move |seat: Seat| frame(page, seat, "seat opponent", fan(page, seat));
    view! {
        <div class="opponents" data-opponents=move || (page.seats.get() - 1).to_string()>
            <For each=move || Seat::all(page.seats.get()).skip(1) key=|seat| *seat children=opponent />
        </div>
    }
    .into_any()
}

pub fn your_seat(page: Page) -> AnyView {
    let tricks = page.driver.watch(|view| {
        let at = view.at(YOU);
        (view.trick_number() > 0 && at.stance == Stance::Staying).then(|| count(at.tricks, "trick"))
    });
    let cards = view! { <span class="your-tricks">{tricks}</span>{hand::hand(page)} };
    frame(page, YOU, "seat you", cards.into_any())
}

fn frame(page: Page, seat: Seat, class: &'static str, cards: AnyView) -> AnyView {
    let driver = page.driver;
    let at = driver.watch(move |view| view.at(seat));
    let is_dealer = driver.watch(move |view| view.dealer == seat);
    let has_won = move |view: &View| {
        view.phase == Phase::InHand(Stage::TrickWon(seat))
            || view.outcome().is_some_and(|outcome| outcome.winners.contains(&seat))
    };
    view! {
        <div
            class=class
            class:active=move || driver.view(|view| view.to_act == Some(seat))
            class:folded=move || at.get().stance == Stance::Folded
            class:winner=move || driver.view(has_won)
            role="group"
            aria-label=name(seat)
            data-seat=seat.0.to_string()
            data-chips=move || at.get().purse.chips.0.to_string()
            data-bought=move || at.get().purse.bought.0.to_string()
        >
            <span class="seat-name"><span class="seat-dot"></span>{name(seat)}</span>
            <span class="seat-status">{driver.watch(move |view| words::seat_status(view, seat))}</span>
            <span class="seat-chips">{move || format!("${}", at.get().purse.chips)}</span>
            {move || is_dealer.get().then(|| view! { <span class="dealer-button" role="img" aria-label="Dealer" title="Dealer">"D"</span> })}
            <span class="seat-anchor"></span>
            {cards}
        </div>
    }
    .into_any()
}

/// An opponent's cards: backs, and the turned card while it lies face up at the dealer's seat.
fn fan(page: Page, seat: Seat) -> AnyView {
    let driver = page.driver;
    let face_up = driver.watch(move |view| {
        view.face_up()
            .filter(|_| view.dealer == seat)
            .map(|turned| (turned, words::card_in_play(turned, view)))
    });
    let held = driver.watch(move |view| view.at(seat).cards);
    let backs = move || 0..held.get().min(HAND_SIZE - usize::from(face_up.read().is_some()));
    view! {
        <div class="fan" class:empty=move || held.get() == 0>
            <For each=backs key=|place| *place children=|_| card_back() />
            {move || face_up.get().map(|(turned, name)| card(turned, name))}
        </div>
    }
    .into_any()
}
