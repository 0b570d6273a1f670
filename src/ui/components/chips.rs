use leptos::prelude::*;

use crate::engine::Chips;

/// How many chips a pile must have to be made of two stacks, of three, of four and of five.
const MORE_STACKS_AT: [usize; 4] = [5, 11, 19, 29];

/// The chips that stand for a pot. A small one has a chip for each `unit`, and a large one gains six for each
/// doubling, so that a huge one still fits.
pub fn pile_size(pot: Chips, unit: Chips) -> usize {
    match pot.0.div_ceil(unit.0.max(1)) {
        units @ ..=12 => units as usize,
        units => 12 + ((u128::from(units.min(320)).pow(6) / 12_u128.pow(6)).ilog2() as usize),
    }
}

/// A pile that grows both taller and wider with `chips`.
#[component]
pub fn ChipPile(#[prop(into)] chips: Signal<usize>) -> impl IntoView {
    let chips = Memo::new(move |_| chips.get());
    let stacks = move || {
        let chips = chips.get();
        let count = 1 + MORE_STACKS_AT.iter().filter(|&&least| chips >= least).count();
        // The stacks are left a little uneven, as a real pile's are.
        let height =
            |stack: usize| (chips + count - 1 - stack) / count + usize::from(count > 2 && stack == 1);
        (0..count.min(chips))
            .map(|stack| view! { <span class="chip-stack" style=("--height", height(stack).to_string()) /> })
            .collect_view()
    };
    view! { <span class="chip-pile" aria-hidden="true">{stacks}</span> }
}

/// Where the animator puts the chips and cards that it tosses across the table.
#[component]
pub fn FlightLayer() -> impl IntoView {
    view! { <div class="flights" aria-hidden="true" /> }
}
