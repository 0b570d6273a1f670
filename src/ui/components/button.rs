use leptos::prelude::*;
use web_sys::File;

use super::{Icon, IconShape};
use crate::platform::files;

#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    /// Any classes besides `button`. The one that is `primary` is gold.
    #[prop(optional)]
    class: &'static str,
    /// Its shortcuts, as `aria-keyshortcuts` lists them.
    #[prop(optional)]
    keys: Option<&'static str>,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=format!("button {class}")
            aria-keyshortcuts=keys
            aria-disabled=move || disabled.get().then_some("true")
            on:click=move |_| {
                if !disabled.get_untracked() {
                    on_press.run(());
                }
            }
        >
            {move || label.get()}
        </button>
    }
}

/// A button that makes a move, or stands where one would.
#[component]
pub fn MoveButton(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] enabled: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
    keys: &'static str,
    /// Its `data-move` hook, if it makes a move.
    #[prop(optional_no_strip)]
    hook: Option<&'static str>,
    /// Whether it is the gold one, which the focus goes to.
    #[prop(optional)]
    primary: bool,
    /// Whether the focus goes to it although no move is gold.
    #[prop(optional)]
    takes_focus: bool,
    /// While a hint is on show, whether this is the advised move. That takes the place of `primary`.
    #[prop(optional, into)]
    advised: Signal<Option<bool>>,
) -> impl IntoView {
    // Unlike `disabled`, `aria-disabled` lets the button keep the focus while it waits.
    view! {
        <button
            type="button"
            class="button move"
            class:primary=move || advised.get().unwrap_or(primary)
            class:advised=move || advised.get() == Some(true)
            data-move=hook
            data-focus-next=move || advised.get().unwrap_or(primary || takes_focus) && enabled.get()
            aria-keyshortcuts=keys
            aria-disabled=move || (!enabled.get()).to_string()
            on:click=move |_| {
                if enabled.get_untracked() {
                    on_press.run(());
                }
            }
        >
            {move || label.get()}
        </button>
    }
}

#[component]
pub fn IconButton(
    label: String,
    shape: IconShape,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=format!("icon-button {class}")
            aria-label=label.clone()
            title=label
            on:click=move |_| on_press.run(())
        >
            <Icon shape />
        </button>
    }
}

/// A button that asks for a file or, if it is `multiple`, for several.
#[component]
pub fn FileButton(
    label: String,
    #[prop(optional)] multiple: bool,
    on_pick: impl Fn(Vec<File>) + 'static,
) -> impl IntoView {
    view! {
        <span class="button file-button">
            <span aria-hidden="true">{label.clone()}</span>
            <input
                type="file"
                multiple=multiple
                aria-label=label
                on:change:target=move |change| {
                    let picker = change.target();
                    let picked = files::listed(picker.files());
                    // Emptied, the picker can be given the same file again.
                    picker.set_value("");
                    if !picked.is_empty() {
                        on_pick(picked);
                    }
                }
            />
        </span>
    }
}
