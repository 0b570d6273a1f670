//! Controls that set something. Each shows its signal, so a change that is turned down goes back.

use std::sync::atomic::{AtomicU32, Ordering};

use leptos::html;
use leptos::prelude::*;

use super::say;
use crate::platform::{focus, page};

/// One field can be in a sidebar and in a sheet at once, so each needs an id of its own.
fn fresh_id() -> String {
    static NEXT_ID: AtomicU32 = AtomicU32::new(0);
    format!("field-{}", NEXT_ID.fetch_add(1, Ordering::Relaxed))
}

#[component]
pub fn Dropdown(
    label: String,
    /// Each option's value and its label.
    #[prop(into)]
    options: Signal<Vec<(String, String)>>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_change: Callback<(String,)>,
) -> impl IntoView {
    let (id, options) = (fresh_id(), Memo::new(move |_| options.get()));
    let select = NodeRef::<html::Select>::new();
    // A value can be chosen only once its option is there.
    Effect::new(move || {
        options.track();
        let value = value.get();
        if let Some(select) = select.get().filter(|select| select.value() != value) {
            select.set_value(&value);
        }
    });
    let option = move |(option, label): (String, String)| {
        let selected = option == value.get_untracked();
        view! { <option value=option prop:selected=selected>{label}</option> }
    };
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <select node_ref=select id=id on:change:target=move |change| on_change.run((change.target().value(),))>
                {move || options.get().into_iter().map(option).collect_view()}
            </select>
        </div>
    }
}

#[component]
pub fn TextField(
    label: String,
    typed: RwSignal<String>,
    #[prop(optional)] placeholder: Option<String>,
    /// The most characters that it takes, if it is for words. Otherwise it is for an amount.
    #[prop(optional)]
    longest: Option<usize>,
) -> impl IntoView {
    view! {
        <label class="text-field">
            {label}
            <input
                type="text"
                inputmode=longest.is_none().then_some("numeric")
                autocomplete="off"
                maxlength=longest.unwrap_or(12).to_string()
                placeholder=placeholder
                bind:value=typed
            />
        </label>
    }
}

/// One of a few, side by side. They are known by their places in `labels`.
#[component]
pub fn Choices(
    legend: String,
    /// Whether the legend is only for screen readers.
    #[prop(optional)]
    unseen_legend: bool,
    labels: Vec<String>,
    #[prop(into)] chosen: Signal<usize>,
    #[prop(into)] on_choose: Callback<(usize,)>,
) -> impl IntoView {
    let name = fresh_id();
    let choice = |(place, label): (usize, String)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=name.clone()
                    prop:checked=move || chosen.get() == place
                    on:change=move |_| on_choose.run((place,))
                />
                <span>{label}</span>
            </label>
        }
    };
    view! {
        <fieldset class="choices">
            <legend class:unseen=unseen_legend>{legend}</legend>
            {labels.into_iter().enumerate().map(choice).collect_view()}
        </fieldset>
    }
}

#[component]
pub fn Switch(
    label: String,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_toggle: Callback<()>,
    #[prop(optional)] keys: Option<&'static str>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="switch"
            role="switch"
            aria-keyshortcuts=keys
            aria-checked=move || checked.get().to_string()
            on:click=move |_| on_toggle.run(())
        >
            {label}
            <span class="switch-track" />
        </button>
    }
}

/// Text to pass on. It stays on show, since a browser may refuse the clipboard.
#[component]
pub fn Copyable(label: String, text: String) -> impl IntoView {
    let (field, outcome) = (NodeRef::<html::Textarea>::new(), RwSignal::new(msg!(club::copy)));
    let copy = move |_| {
        if let Some(field) = field.get_untracked() {
            focus::give(&field);
            field.select();
            outcome.set(if page::copy_selection() { msg!(club::copied) } else { msg!(club::copy_by_hand) });
        }
    };
    view! {
        <div class="copyable">
            <textarea node_ref=field readonly rows="2" aria-label=label>{text}</textarea>
            <button type="button" class="button" aria-live="polite" on:click=copy>
                {move || say(outcome.get())}
            </button>
        </div>
    }
}
