use leptos::prelude::*;

use crate::engine::holdem::Value;
use crate::engine::parse_cards;
use crate::ui::components::{FaceUpCard, say};

/// One hand of each rank, best first, with how many of its cards make it. The rest are kickers.
const EXAMPLES: [(&str, usize); 10] = [
    ("As Ks Qs Js Ts", 5),
    ("9h 8h 7h 6h 5h", 5),
    ("Qc Qd Qh Qs 4c", 4),
    ("Kh Kd Ks 9c 9s", 5),
    ("Ad Jd 8d 5d 2d", 5),
    ("Tc 9d 8s 7h 6c", 5),
    ("7c 7d 7s Kh 3s", 3),
    ("Jh Js 4c 4d Ac", 4),
    ("As Ah Qd 8c 5s", 2),
    ("Ac Jh 9s 6d 3c", 1),
];

#[component]
pub fn HandRanks() -> impl IntoView {
    let row = |(cards, counted): (&str, usize)| {
        let cards = parse_cards(cards).unwrap_or_default();
        let name = say(Value::of(cards.iter().copied().collect()).category());
        let card = |(place, card)| view! { <span class:dimmed={place >= counted}><FaceUpCard card /></span> };
        view! {
            <li>
                <span class="rank-name">{name}</span>
                <span class="compact">{cards.into_iter().enumerate().map(card).collect_view()}</span>
            </li>
        }
    };
    view! { <ol class="hand-ranks">{EXAMPLES.into_iter().map(row).collect_view()}</ol> }
}
