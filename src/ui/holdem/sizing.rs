//! Choosing how much to bet: presets, a slider and a typed amount.

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::state::use_table;
use crate::engine::Chips;
use crate::text::holdem::Preset;
use crate::ui::components::{Button, Focus, say};

/// Each preset's key, and the percentage of the pot that it adds to a call.
const PRESETS: [(Preset, &str, Option<usize>); 5] = [
    (Preset::Minimum, "1", Some(0)),
    (Preset::HalfPot, "2", Some(50)),
    (Preset::ThreeQuartersPot, "3", Some(75)),
    (Preset::Pot, "4", Some(100)),
    (Preset::AllIn, "5", None),
];

#[component]
pub fn Sizing() -> impl IntoView {
    let (table, focus) = (use_table(), expect_context::<Focus>());
    let scene = table.session.scene;
    let least = move || table.raise_range().unwrap_or_default().0;
    let most = move || table.raise_range().unwrap_or_default().1;
    let chosen = move || table.raise_amount().unwrap_or_else(least);

    let preset = move |(preset, keys, percent): (Preset, &'static str, Option<usize>)| {
        let size = move || table.options()?.raise_by_pot(scene.with_view(|view| view.pot), percent?);
        view! { <Button label=say(preset) keys on_press=move || table.choose_amount(size().unwrap_or_else(most)) /> }
    };
    // Between its ends, the slider moves in small blinds.
    let slide = move |value: String| {
        let (raw, unit) =
            (Chips(value.parse().unwrap_or(0)), scene.with_view(|view| view.stakes.small_blind));
        table.choose_amount(if raw == least() || raw == most() { raw } else { raw.rounded_to(unit) });
    };
    let on_key = move |key: KeyboardEvent, is_on_slider: bool| {
        let big_blind = scene.with_view(|view| view.stakes.big_blind);
        match (key.key().as_str(), is_on_slider) {
            ("ArrowUp", _) | ("ArrowRight", true) => table.choose_amount(chosen() + big_blind),
            ("ArrowDown", _) | ("ArrowLeft", true) => table.choose_amount(chosen().saturating_sub(big_blind)),
            ("Escape", _) => focus.move_on(),
            ("Enter", _) if !key.repeat() => table.raise(),
            _ => return,
        }
        key.prevent_default();
    };
    view! {
        <div class="sizing">
            <div class="presets">{PRESETS.into_iter().map(preset).collect_view()}</div>
            <input
                type="range"
                min=move || least().0.to_string()
                max=move || most().0.to_string()
                prop:value=move || chosen().0.to_string()
                aria-label=t!(holdem::bet_size)
                aria-keyshortcuts="S"
                on:input:target=move |input| slide(input.target().value())
                on:keydown=move |key| on_key(key, true)
            />
            <input
                type="text"
                inputmode=move || if table.unit().is_some() { "decimal" } else { "numeric" }
                autocomplete="off"
                maxlength="20"
                prop:value=move || table.typed.get().unwrap_or_else(|| table.write(chosen()))
                aria-label=t!(holdem::bet_amount)
                aria-keyshortcuts="T"
                aria-describedby="holdem-prompt"
                aria-invalid=move || table.raise_amount().is_none().to_string()
                on:input:target=move |input| table.typed.set(Some(input.target().value()))
                on:focus:target=|focus| focus.target().select()
                on:keydown=move |key| on_key(key, false)
            />
        </div>
    }
}
