//! The oval, with the board and the pots in its middle.

use leptos::prelude::*;

use super::seats::{LitCard, Seats};
use crate::engine::Card;
use crate::engine::holdem::{BOARD_SIZE, Holdem};
use crate::text;
use crate::ui::components::{
    CardList, CardOutlines, ChipPile, FlightLayer, Flourish, RichText, ToastStrip, pile_size, say,
};
use crate::ui::session::{counting_up, use_scene};

#[component]
pub fn Felt() -> impl IntoView {
    let scene = use_scene::<Holdem>();
    let total = counting_up(move || scene.with_view(|view| view.pot));
    let gathered = counting_up(move || scene.with_view(|view| view.pots.iter().copied().sum()));
    let pile = move || pile_size(gathered.get(), scene.with_view(|view| view.stakes.big_blind));
    view! {
        <section class="table oval" aria-label=t!(club::table)>
            <div class="felt holdem-felt" data-seats=move || scene.with_view(|view| view.seats.len().to_string())>
                <Seats />
                <div class="centre">
                    <p class="ornament" aria-hidden="true">
                        <RichText text=say(text::club::ornament()) />
                    </p>
                    <div class="pots">
                        <span class="seat-anchor" />
                        <ChipPile chips=Signal::derive(pile) />
                        <p>{move || scene.say(|view| text::holdem::pot_sizes(view, total.get()))}</p>
                    </div>
                    <div class="board-places">
                        <div class="board">
                            <CardOutlines count=BOARD_SIZE />
                        </div>
                        <div class="board" role="group" aria-label=t!(holdem::board)>
                            <CardList
                                cards=Signal::derive(move || scene.with_view(|view| view.board.clone()))
                                draw=|card: Card| view! { <LitCard card /> }.into_any()
                            />
                        </div>
                        {use_context().map(|SecondBoard(board)| board.run())}
                    </div>
                    <ToastStrip><Flourish /></ToastStrip>
                </div>
                <FlightLayer />
            </div>
        </section>
    }
}

/// Draws a recorded hand's second board. A replay provides it as a context, so a live table need not load it.
#[derive(Clone)]
pub struct SecondBoard(pub ViewFn);
