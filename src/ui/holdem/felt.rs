//! The oval, with the board and the pots in its middle.

use leptos::prelude::*;

use super::seats::{LitCard, Seats};
use crate::engine::Card;
use crate::engine::holdem::{BOARD_SIZE, Holdem, View};
use crate::text;
use crate::ui::components::{
    CardList, CardOutlines, ChipPile, FlightLayer, Flourish, RichText, Scope, ToastStrip, pile_size, say,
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
                                cards=Signal::derive(move || scene.with_view(first_board))
                                draw=|card: Card| view! { <LitCard card /> }.into_any()
                            />
                        </div>
                        <SecondRun />
                    </div>
                    <ToastStrip><Flourish /></ToastStrip>
                </div>
                <FlightLayer />
            </div>
        </section>
    }
}

fn first_board(view: &View) -> Vec<Card> {
    if view.first_board.is_empty() { view.board.clone() } else { view.first_board.clone() }
}

/// The second board of a hand from a file, which keeps step with its first. A replay provides it as a context.
#[derive(Clone)]
pub struct SecondBoard(pub Vec<Card>);

/// The cards in which a second board differs from the first.
#[component]
fn SecondRun() -> impl IntoView {
    let (scene, recorded) = (use_scene::<Holdem>(), use_context::<SecondBoard>());
    let dealt = Memo::new(move |_| {
        scene.with_view(|view| {
            let second =
                recorded.as_ref().map(|it| &it.0).or((!view.first_board.is_empty()).then_some(&view.board))?;
            let own = |(first, &second): (Card, &Card)| (first != second).then_some(second);
            Some(first_board(view).into_iter().zip(second).map(own).enumerate().collect::<Vec<_>>())
        })
    });
    let place = |(_, card): (usize, Option<Card>)| match card {
        Some(card) => view! { <Scope><LitCard card /></Scope> }.into_any(),
        None => view! { <span class="card" /> }.into_any(),
    };
    view! {
        <Show when=move || dealt.read().is_some()>
            <div class="board second-run" role="group" aria-label=t!(holdem::second_board)>
                <For each=move || dealt.get().unwrap_or_default() key=|&place| place children=place />
            </div>
        </Show>
    }
}
