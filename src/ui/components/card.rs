//! The one card that all the games use. Its size is the `--card` of wherever it lies.

use leptos::prelude::*;

use super::{Scope, SuitIcon, say};
use crate::engine::Card;
use crate::text;

/// The classes of the element that holds a card's face.
pub fn card_class(card: Card) -> String {
    format!("card card-{}", card.suit().letter())
}

/// A face-up card that cannot be pressed.
#[component]
pub fn FaceUpCard(
    card: Card,
    /// What a screen reader calls it, if that is more than its own name.
    #[prop(optional)]
    name: Option<String>,
) -> impl IntoView {
    let name = name.unwrap_or_else(|| say(text::cards::name(card)));
    view! {
        <span class=card_class(card) role="img" aria-label=name data-card=card.to_string()>
            <CardFace card />
        </span>
    }
}

/// The inside of a face-up card. It has a back only while the animator turns it over.
#[component]
pub fn CardFace(card: Card) -> impl IntoView {
    // The style sheet prints the rank. As text it would count as a label that the card's name does not contain.
    let rank = say(text::cards::index(card.rank()));
    let mark = |class: &'static str| {
        view! {
            <span class=class data-rank=rank.clone()>
                <SuitIcon suit=card.suit() />
            </span>
        }
    };
    view! {
        <span class="card-face" aria-hidden="true" translate="no">
            {["card-index", "card-centre", "card-index card-index-foot"].map(mark)}
        </span>
    }
}

/// A face-down card. It is given no value, so it can leak none.
#[component]
pub fn CardBack() -> impl IntoView {
    view! {
        <span class="card">
            <span class="card-back" />
        </span>
    }
}

#[component]
pub fn CardBacks(#[prop(into)] count: Signal<usize>) -> impl IntoView {
    let count = Memo::new(move |_| count.get());
    move || (0..count.get()).map(|_| view! { <CardBack /> }).collect_view()
}

/// Marks the places of cards that have not been dealt.
#[component]
pub fn CardOutlines(count: usize) -> impl IntoView {
    (0..count).map(|_| view! { <span class="card-outline" /> }).collect_view()
}

#[component]
pub fn Deck() -> impl IntoView {
    view! {
        <div class="deck" aria-hidden="true">
            <CardBack />
        </div>
    }
}

/// Face-up cards that come and go. Each keeps its element, with its focus and its animation, while it stays.
#[component]
pub fn CardList(
    #[prop(into)] cards: Signal<Vec<Card>>,
    #[prop(into)] draw: Callback<(Card,), AnyView>,
) -> impl IntoView {
    // A `<For>` remembers a little of every row that it has had, so each deal gets a new one.
    view! {
        <Show when=move || !cards.read().is_empty()>
            <Scope>
                <DealtCards cards draw />
            </Scope>
        </Show>
    }
}

#[component]
fn DealtCards(cards: Signal<Vec<Card>>, draw: Callback<(Card,), AnyView>) -> impl IntoView {
    let cards = Memo::new(move |_| cards.get());
    view! { <For each=move || cards.get() key=|&card| card children=move |card| draw.run((card,)) /> }
}
