//! The felt, and what lies in the middle of it.

use leptos::prelude::*;

use super::{Page, seats, words};
use crate::engine::bourre::{Phase, Stage, Stance};
use crate::engine::{Card, Seat};
use crate::ui::live::{live, nothing, rows};
use crate::ui::names::name;
use crate::ui::widgets::{card, chip_stack, deck, flight_layer, suit_icon, text_with_icons, toast_strip};

pub fn felt(page: Page) -> AnyView {
    let driver = page.driver;
    let (pot, trump) = (driver.watch(|view| view.pot), driver.watch(|view| view.trump()));
    let crowded = move || page.seats.get() > 5;
    view! {
        <section class="table" aria-label="Table">
            <div class="felt bourre-felt" class:crowded=live(crowded)>
                <p class="ornament" aria-hidden="true">{text_with_icons("✦ BAYOU CLUB ✦")}</p>
                {seats::opponents(page)}
                <div class="middle">
                    {deck()}
                    // The status bar says both in words.
                    <div class="pot" aria-hidden="true">
                        <span class="pot-chips">{live(move || chip_stack(pot.get().0.div_ceil(page.rules.get().ante.0).min(99) as usize))}</span>
                        <span class="pot-amount">{live(move || format!("${}", pot.get()))}</span>
                    </div>
                    <div class="trump-marker" class:named=live(move || trump.get().is_some()) aria-hidden="true">
                        {live(move || trump.get().map_or_else(nothing, suit_icon))}
                    </div>
                    {trick(page)}
                    <p class="centre-message">{live(move || driver.view(words::centre))}</p>
                </div>
                {toast_strip(driver.story)}
                {seats::your_seat(page)}
                <p class="ornament" aria-hidden="true">"GOOD LUCK, CHER"</p>
                {flight_layer()}
            </div>
        </section>
    }
    .into_any()
}

pub fn played_card(page: Page, played: Card) -> AnyView {
    card(played, page.driver.view(|view| words::card_in_play(played, view)))
}

fn trick(page: Page) -> AnyView {
    let driver = page.driver;
    // Each player's place is kept from the start, so that no card moves to make room for the next.
    let places = driver.watch(|view| view.seats.iter().filter(|at| at.stance != Stance::Folded).count());
    let long = move || places.get() > 5;
    let play = move |(seat, played): (Seat, Card)| {
        let won = move || driver.view(|view| view.phase == Phase::InHand(Stage::TrickWon(seat)));
        view! {
            <li class:won=live(won)>
                {played_card(page, played)}
                <span class="played-by">{name(seat)}</span>
            </li>
        }
        .into_any()
    };
    view! {
        <ol class="trick" class:long=live(long) aria-label="Current trick" style:--places=live(move || places.get().max(1).to_string())>
            {rows(move || driver.view(|view| view.trick.plays.clone()), |play| play.1.id().into(), play)}
        </ol>
    }
    .into_any()
}
