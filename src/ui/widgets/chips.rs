use crate::ui::dom::{El, el, group, redrawn};

/// A pile of up to three stacks, which grows with `chips`.
pub fn chip_pile(chips: impl Fn() -> usize + Copy + 'static) -> El {
    el("span.chip-pile[aria-hidden=true]").child(redrawn(chips, move || stacks(chips())))
}

fn stacks(chips: usize) -> El {
    const STACK: usize = 6;
    let heights =
        (0..3).map(|stack| chips.saturating_sub(stack * STACK).min(STACK)).filter(|&height| height > 0);
    group(heights.map(|height| el("span.chip-stack").style("--height", &height.to_string())))
}

/// Where `motion` puts what it tosses across the table.
pub fn flight_layer() -> El {
    el(".flights[aria-hidden=true]")
}
