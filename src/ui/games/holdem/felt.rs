//! The oval, with the board and the pots in its middle.

use leptos::prelude::*;

use super::seats::{LitCard, Seats};
use crate::engine::Card;
use crate::engine::holdem::{BOARD_SIZE, Holdem, View};
use crate::text::ClubText;
use crate::text::holdem::HoldemText;
use crate::ui::components::{CardList, CardOutlines, ChipPile, FlightLayer, RichText, ToastStrip, say};
use crate::ui::session::use_scene;

#[component]
pub fn Felt() -> impl IntoView {
    let scene = use_scene::<Holdem>();
    view! {
        <section class="table oval" aria-label=say(ClubText::Table)>
            <div class="felt holdem-felt" data-seats=move || scene.with_view(|view| view.seats.len().to_string())>
                <Seats />
                <div class="centre">
                    <p class="ornament" aria-hidden="true">
                        <RichText text=say(ClubText::Ornament) />
                    </p>
                    <div class="pots">
                        <span class="seat-anchor" />
                        <ChipPile chips=Signal::derive(move || scene.with_view(pile_size)) />
                        <p>{move || scene.say(|text, view| text.say(HoldemText::PotSizes(view)))}</p>
                    </div>
                    <div class="board-places">
                        <div class="board">
                            <CardOutlines count=BOARD_SIZE />
                        </div>
                        <div class="board" role="group" aria-label=say(HoldemText::Board)>
                            <CardList
                                cards=Signal::derive(move || scene.with_view(|view| view.board.clone()))
                                draw=|card: Card| view! { <LitCard card /> }.into_any()
                            />
                        </div>
                    </div>
                    <ToastStrip />
                </div>
                <FlightLayer />
            </div>
        </section>
    }
}

/// The pile has two chips for each doubling of the pot, so that a huge one still fits.
fn pile_size(view: &View) -> usize {
    let blinds = view.pots.iter().map(|pot| pot.0).sum::<u64>().div_ceil(view.stakes.big_blind.0.max(1));
    (2 * blinds).checked_ilog2().map_or(0, |doublings| 2 * doublings as usize)
}
