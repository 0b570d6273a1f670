use leptos::prelude::*;

/// A pile of up to three stacks, which grows with `chips`.
pub fn chip_stack(chips: usize) -> AnyView {
    const STACK: usize = 6;
    let stacks =
        (0..3).map(|stack| chips.saturating_sub(stack * STACK).min(STACK)).filter(|&height| height > 0);
    let stacks =
        stacks.map(|height| view! { <span class="chip-stack" style:--height=height.to_string()></span> });
    view! { <span class="chip-pile" aria-hidden="true">{stacks.collect_view()}</span> }.into_any()
}

/// Where `motion` puts what it tosses across the table.
pub fn flight_layer() -> AnyView {
    view! { <div class="flights" aria-hidden="true"></div> }.into_any()
}
