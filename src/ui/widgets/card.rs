//! The one card that all the games use. Its size is the `--card` of wherever it lies.

use leptos::prelude::*;

use super::suit_icon;
use crate::engine::Card;
use crate::ui::live::rows;

/// A face-up card that cannot be pressed.
pub fn card(card: Card, name: String) -> AnyView {
    view! {
        <span class=card_class(card) role="img" aria-label=name data-card=card.to_string()>
            {card_faces(card)}
        </span>
    }
    .into_any()
}

/// A face-down card. It is given no value, so it can leak none.
pub fn card_back() -> AnyView {
    view! { <span class="card"><span class="card-back"></span></span> }.into_any()
}

/// Marks the places of cards that have not been dealt.
pub fn card_outlines(count: usize, shown: Memo<bool>) -> AnyView {
    let outline = |_| view! { <span class="card-outline"></span> }.into_any();
    rows(move || (0..if shown.get() { count as u32 } else { 0 }).collect(), |&place| place, outline)
}

pub fn deck() -> AnyView {
    view! { <div class="deck" aria-hidden="true">{card_back()}</div> }.into_any()
}

pub fn card_class(card: Card) -> String {
    format!("card card-{}", card.suit().letter())
}

/// The inside of a face-up card, with a back for turning over in 3D.
pub fn card_faces(card: Card) -> AnyView {
    let mark = |class: &'static str| {
        view! { <span class=class><b>{card.rank().label()}</b>{suit_icon(card.suit())}</span> }
    };
    view! {
        <span class="card-faces" aria-hidden="true">
            <span class="card-back"></span>
            <span class="card-face">
                {mark("card-index")}{mark("card-centre")}{mark("card-index card-index-foot")}
            </span>
        </span>
    }
    .into_any()
}
