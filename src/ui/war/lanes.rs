//! Each side's cards, and the pile between them.

use leptos::prelude::*;

use crate::engine::war::War;
use crate::engine::{Seat, Suit};
use crate::ui::components::{CardBack, CardBacks, Deck, FaceUpCard, Mood, Portrait, SeatMarks, SuitIcon};
use crate::ui::session::use_scene;
use crate::ui::settings::Settings;

#[component]
pub fn Lane(seat: Seat) -> impl IntoView {
    let (scene, side) = (use_scene::<War>(), seat.index());
    let position = scene.with_seating(|seating| seating.position(seat));
    let settings = expect_context::<Settings>();
    let is_viewer = scene.with_seating(|seating| seating.is_viewer(seat));
    let name = Memo::new(move |_| settings.person.get().name.filter(|_| is_viewer));
    let face = Memo::new(move |_| scene.player(seat).portrait);
    let mood = Signal::derive(move || {
        scene.with_view(|view| match view.spoils.filter(|_| view.wars > 0 || view.is_over()) {
            Some(spoils) if spoils.winner == seat => Mood::Pleased,
            Some(_) => Mood::Sore,
            None => Mood::Calm,
        })
    });
    let held = move || scene.with_view(|view| view.decks[side]);
    let shown = Memo::new(move |_| scene.with_view(|view| view.shown.map(|shown| shown[side])));
    let burned = move || scene.with_view(|view| if view.pile > 0 { view.burned[side] } else { 0 });
    view! {
        <section
            class=if position == 0 { "lane lane-you" } else { "lane lane-computer" }
            class:empty=move || held() == 0
            class:won=move || scene.with_view(|view| view.spoils.is_some_and(|spoils| spoils.winner == seat))
            aria-label=scene.say(|_| seat)
            data-seat=position.to_string()
            data-chips="0"
            data-bought="0"
        >
            <h2>
                {move || view! { <Portrait face=face.get() mood /> }}
                <span>{move || name.get().unwrap_or_else(|| scene.say(|_| msg!(war::lane, who = seat)))}</span>
            </h2>
            <p class="lane-status">{move || t!(war::card_count, cards = held())}</p>
            <Deck />
            <div class="slot">{move || shown.get().map(|card| view! { <FaceUpCard card /> })}</div>
            <div class="stake">
                <CardBacks count=Signal::derive(burned) />
            </div>
            <SeatMarks seat />
        </section>
    }
}

/// A sign for the pile. Its cards stand for no card in it.
#[component]
pub fn Pile() -> impl IntoView {
    let scene = use_scene::<War>();
    let pile = move || scene.with_view(|view| view.pile);
    view! {
        <div class="pile" class:empty=move || pile() == 0 aria-hidden="true">
            <div class="pile-cards">
                <CardBack />
                <span class="card card-h"><span class="card-face"><SuitIcon suit=Suit::Hearts /></span></span>
                <span class="card card-s"><span class="card-face"><SuitIcon suit=Suit::Spades /></span></span>
            </div>
            <p>{move || t!(war::pile_count, cards = pile())}</p>
        </div>
    }
}
