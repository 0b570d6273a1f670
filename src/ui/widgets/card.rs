//! The one card that all the games use. Its size is the `--card` of wherever it lies.

use super::suit_icon;
use crate::engine::Card;
use crate::ui::dom::{El, el, group};

/// A face-up card that cannot be pressed.
pub fn card(card: Card, name: &str) -> El {
    card_faces(el("span.card[role=img]").attr("aria-label", name), card)
}

/// A face-down card. It is given no value, so it can leak none.
pub fn card_back() -> El {
    el("span.card").child(el("span.card-back"))
}

/// Marks the places of cards that have not been dealt.
pub fn card_outlines(count: usize) -> El {
    group((0..count).map(|_| el("span.card-outline")))
}

pub fn deck() -> El {
    el(".deck[aria-hidden=true]").child(card_back())
}

/// Makes `holder` a face-up card, with a back for turning over in 3D.
pub fn card_faces(holder: El, card: Card) -> El {
    let mark =
        |mark: &'static str| el(mark).child(el("b").text(card.rank().label())).child(suit_icon(card.suit()));
    let marks = ["span.card-index", "span.card-centre", "span.card-index.card-index-foot"].map(mark);
    let faces = el("span.card-faces[aria-hidden=true]")
        .child(el("span.card-back"))
        .child(el("span.card-face").children(marks));
    holder.class(&format!("card-{}", card.suit().letter())).attr("data-card", &card.to_string()).child(faces)
}
