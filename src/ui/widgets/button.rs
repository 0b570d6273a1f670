use leptos::prelude::*;

use super::{Icon, icon};
use crate::ui::live::live;

/// A button that makes a move, or stands where one would.
pub struct MoveButton {
    pub label: Signal<String>,
    /// Its `data-move`, if it makes a move.
    pub hook: Option<&'static str>,
    pub keys: &'static str,
    /// The gold one, which focus goes to.
    pub primary: bool,
}

impl MoveButton {
    /// Unlike `disabled`, `aria-disabled` lets the button keep the focus while it waits.
    pub fn view(self, enabled: Signal<bool>, press: Callback<()>) -> AnyView {
        let MoveButton { label, hook, keys, primary } = self;
        view! {
            <button
                type="button"
                class=if primary { "button move primary" } else { "button move" }
                data-move=hook
                aria-keyshortcuts=keys
                aria-disabled=live(move || (!enabled.get()).to_string())
                data-focus-next=live(move || primary && enabled.get())
                on:click=move |_| {
                    if enabled.try_get_untracked() == Some(true) {
                        press.try_run(());
                    }
                }
            >
                {live(move || label.get())}
            </button>
        }
        .into_any()
    }
}

pub fn icon_button(class: &'static str, label: &'static str, shape: Icon, press: Callback<()>) -> AnyView {
    view! {
        <button
            type="button"
            class=format!("icon-button {class}")
            aria-label=label
            title=label
            on:click=move |_| {
                press.try_run(());
            }
        >
            {icon(shape)}
        </button>
    }
    .into_any()
}
