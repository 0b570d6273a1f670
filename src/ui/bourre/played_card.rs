//! A face-up card at the Bourré table.

use leptos::prelude::*;

use crate::engine::Card;
use crate::engine::bourre::Bourre;
use crate::text;
use crate::ui::components::{CardFace, card_class, say};
use crate::ui::session::use_scene;

/// What the table makes of a face-up card. It changes once or twice a hand, so other frames leave the card alone.
#[derive(PartialEq)]
pub struct Marks {
    pub is_trump: bool,
    pub is_turned: bool,
}

pub fn marks_of(card: Card) -> Memo<Marks> {
    let scene = use_scene::<Bourre>();
    Memo::new(move |_| {
        scene.with_view(|view| Marks {
            is_trump: view.trump() == Some(card.suit()),
            is_turned: view.face_up() == Some(card),
        })
    })
}

/// A face-up card that cannot be pressed. Its name says whether it is a trump.
#[component]
pub fn PlayedCard(
    card: Card,
    /// Whether it is in the viewer's hand, where trumps and the turned card are marked.
    #[prop(optional)]
    in_hand: bool,
) -> impl IntoView {
    let marks = marks_of(card);
    view! {
        <span
            class=card_class(card)
            class:trump=move || in_hand && marks.read().is_trump
            class:turned=move || in_hand && marks.read().is_turned
            data-turned=t!(bourre::turned)
            role="img"
            aria-label=move || say(text::bourre::card_name(card, marks.read().is_trump))
            data-card=card.to_string()
        >
            <CardFace card />
        </span>
    }
}
