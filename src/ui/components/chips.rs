use leptos::prelude::*;

const CHIPS_A_STACK: usize = 6;

/// A pile of up to three stacks, which grows with `chips`.
#[component]
pub fn ChipPile(#[prop(into)] chips: Signal<usize>) -> impl IntoView {
    let chips = Memo::new(move |_| chips.get());
    let stacks = move || {
        let heights =
            (0..3).map(|stack| chips.get().saturating_sub(stack * CHIPS_A_STACK).min(CHIPS_A_STACK));
        heights
            .filter(|&height| height > 0)
            .map(|height| view! { <span class="chip-stack" style=("--height", height.to_string()) /> })
            .collect_view()
    };
    view! { <span class="chip-pile" aria-hidden="true">{stacks}</span> }
}

/// Where the animator puts the chips and cards that it tosses across the table.
#[component]
pub fn FlightLayer() -> impl IntoView {
    view! { <div class="flights" aria-hidden="true" /> }
}
