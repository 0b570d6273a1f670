//! Controls that set something. Each shows its signal, so a change that is turned down goes back.

use std::sync::atomic::{AtomicU32, Ordering};

use leptos::prelude::*;

use crate::ui::live::live;

/// `options` are values with their labels.
pub fn dropdown(
    label: &'static str,
    options: Vec<(String, String)>,
    value: Signal<String>,
    choose: Callback<String>,
) -> AnyView {
    // The same field can be in a sidebar and in a sheet at once.
    static NEXT_ID: AtomicU32 = AtomicU32::new(0);
    let id = format!("field-{}", NEXT_ID.fetch_add(1, Ordering::Relaxed));
    let option = |(option, text): (String, String)| {
        let own = option.clone();
        view! { <option value=option prop:selected=live(move || value.get() == own)>{text}</option> }
    };
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <select id=id on:change=move |change| choose.run(event_target_value(&change))>
                {options.into_iter().map(option).collect_view()}
            </select>
        </div>
    }
    .into_any()
}

pub fn switch(label: &'static str, keys: &'static str, on: Signal<bool>, toggle: Callback<()>) -> AnyView {
    view! {
        <button
            type="button"
            class="switch"
            role="switch"
            aria-checked=live(move || on.get().to_string())
            aria-keyshortcuts=(!keys.is_empty()).then_some(keys)
            on:click=move |_| toggle.run(())
        >
            {label}
            <span class="switch-track"></span>
        </button>
    }
    .into_any()
}
