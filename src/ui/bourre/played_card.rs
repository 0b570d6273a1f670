//! A face-up card at the Bourré table.

use leptos::prelude::*;

use crate::engine::Card;
use crate::engine::bourre::Bourre;
use crate::text;
use crate::ui::components::{CardFace, card_class};
use crate::ui::session::use_scene;

/// A face-up card that cannot be pressed. Its name says whether it is a trump.
#[component]
pub fn PlayedCard(
    card: Card,
    /// Whether it is in the viewer's hand, where trumps and the turned card are marked.
    #[prop(optional)]
    in_hand: bool,
) -> impl IntoView {
    let scene = use_scene::<Bourre>();
    view! {
        <span
            class=card_class(card)
            class:trump=move || in_hand && scene.with_view(|view| view.trump() == Some(card.suit()))
            class:turned=move || in_hand && scene.with_view(|view| view.face_up() == Some(card))
            data-turned=t!(bourre::turned)
            role="img"
            aria-label=move || scene.say(|view| text::bourre::card_name(view, card))
            data-card=card.to_string()
        >
            <CardFace card />
        </span>
    }
}
