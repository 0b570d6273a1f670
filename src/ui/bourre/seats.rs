//! The players around the felt.

use leptos::prelude::*;

use super::felt::played_card;
use super::{Page, hand, words};
use crate::engine::Seat;
use crate::engine::bourre::{HAND_SIZE, Phase, Stage, Stance, View};
use crate::ui::live::{live, nothing, redrawn, rows};
use crate::ui::names::{YOU, count, name};
use crate::ui::widgets::{card_back, card_outlines};

pub fn opponents(page: Page) -> AnyView {
    let opponent = move |seat: Seat| frame(page, seat, "seat opponent", fan(page, seat));
    view! {
        <div class="opponents" data-opponents=live(move || (page.seats.get() - 1).to_string())>
            {rows(move || Seat::all(page.seats.get()).skip(1).collect(), |seat| seat.0.into(), opponent)}
        </div>
    }
    .into_any()
}

pub fn your_seat(page: Page) -> AnyView {
    let tricks = page.driver.watch(|view| {
        let at = view.at(YOU);
        let in_play = view.trick_number() > 0 && at.stance == Stance::Staying;
        if in_play { count(at.tricks, "trick") } else { String::new() }
    });
    let cards = view! { <span class="your-tricks">{live(move || tricks.get())}</span>{hand::hand(page)} };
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
            class:active=live(move || driver.view(|view| view.to_act == Some(seat)))
            class:folded=live(move || at.get().stance == Stance::Folded)
            class:winner=live(move || driver.view(has_won))
            role="group"
            aria-label=name(seat)
            data-seat=seat.0.to_string()
            data-chips=live(move || at.get().purse.chips.0.to_string())
            data-bought=live(move || at.get().purse.bought.0.to_string())
        >
            <span class="seat-name"><span class="seat-dot"></span>{name(seat)}</span>
            <span class="seat-status">{live(move || driver.view(|view| words::seat_status(view, seat)))}</span>
            <span class="seat-chips">{live(move || format!("${}", at.get().purse.chips))}</span>
            <span class="dealer-button" role="img" aria-label="Dealer" title="Dealer" hidden=live(move || !is_dealer.get())>"D"</span>
            <span class="seat-anchor"></span>
            {cards}
        </div>
    }
    .into_any()
}

/// An opponent's cards: backs, and the turned card while it lies face up at the dealer's seat.
fn fan(page: Page, seat: Seat) -> AnyView {
    let driver = page.driver;
    let face_up = driver.watch(move |view| view.face_up().filter(|_| view.dealer == seat));
    let held = driver.watch(move |view| view.at(seat).cards);
    let backs = move || (0..held.get() as u32).skip(face_up.get().is_some().into()).collect();
    view! {
        <div class="fan compact">
            {card_outlines(HAND_SIZE, driver.watch(move |view| view.at(seat).cards == 0))}
            {rows(backs, |&place| place, |_| card_back())}
            {redrawn(move || face_up.get(), move |turned| turned.map_or_else(nothing, |turned| played_card(page, turned)))}
        </div>
    }
    .into_any()
}
