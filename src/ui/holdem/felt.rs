//! The oval, with the board and the pots in its middle.

use leptos::prelude::*;

use super::{Page, seats, words};
use crate::engine::holdem::{BOARD_SIZE, View};
use crate::engine::{Card, CardSet};
use crate::ui::live::{live, rows};
use crate::ui::names::card_name;
use crate::ui::widgets::{card, card_outlines, chip_stack, flight_layer, text_with_icons, toast_strip};

pub fn felt(page: Page) -> AnyView {
    let driver = page.driver;
    let winning = driver.watch(View::winning_cards);
    let board = move || driver.view(|view| view.board.clone());
    // Two chips for each doubling, so that a huge pot still fits.
    let pile = driver.watch(|view| {
        let blinds = view.pots.iter().map(|pot| pot.0).sum::<u64>().div_ceil(view.stakes.big_blind.0);
        (2 * blinds).checked_ilog2().map_or(0, |doublings| 2 * doublings as usize)
    });
    view! {
        <section class="table oval" aria-label="Table">
            <div class="felt holdem-felt">
                {seats::seats(page, winning)}
                <div class="centre">
                    <p class="ornament" aria-hidden="true">{text_with_icons("✦ BAYOU CLUB ✦")}</p>
                    <div class="pots">
                        <span class="seat-anchor"></span>
                        {live(move || chip_stack(pile.get()))}
                        <p>{live(move || driver.view(words::pots))}</p>
                    </div>
                    <div class="board-places">
                        <div class="board">{card_outlines(BOARD_SIZE, driver.watch(|_| true))}</div>
                        <div class="board" role="group" aria-label="Board">
                            {rows(board, |shown| shown.id().into(), move |shown| lit_card(shown, winning))}
                        </div>
                    </div>
                    {toast_strip(driver.story)}
                </div>
                {flight_layer()}
            </div>
        </section>
    }
    .into_any()
}

/// A face-up card that lights up when it is one of the winning five.
pub fn lit_card(shown: Card, winning: Memo<CardSet>) -> AnyView {
    let dimmed = move || !winning.get().is_empty() && !winning.get().contains(shown);
    view! {
        <span class:marked=live(move || winning.get().contains(shown)) class:dimmed=live(dimmed)>
            {card(shown, card_name(shown))}
        </span>
    }
    .into_any()
}
