//! The one card that all the games use. Its size is the `--card` of wherever it lies.

use leptos::prelude::*;

use super::{Scope, SuitIcon, say};
use crate::engine::Card;
use crate::text::CardText;

/// The classes of the element that holds a card's faces.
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
    let name = name.unwrap_or_else(|| say(CardText::Name(card)));
    view! {
        <span class=card_class(card) role="img" aria-label=name data-card=card.to_string()>
            <CardFaces card />
        </span>
    }
}

/// The inside of a face-up card: its face, and a back so that it can turn over in 3D.
#[component]
pub fn CardFaces(card: Card) -> impl IntoView {
    // The style sheet prints the rank. As text it would count as a label that the card's name does not contain.
    let mark = |class: &'static str| {
        view! {
            <span class=class>
                <b data-rank=say(CardText::Index(card.rank())) />
                <SuitIcon suit=card.suit() />
            </span>
        }
    };
    view! {
        <span class="card-faces" aria-hidden="true" translate="no">
            <span class="card-back" />
            <span class="card-face">{["card-index", "card-centre", "card-index card-index-foot"].into_iter().map(mark).collect_view()}</span>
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
