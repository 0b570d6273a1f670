//! Modal dialogs. One is open for as long as its view exists, and play pauses meanwhile.

use leptos::html;
use leptos::prelude::*;

use super::{Icon, icon_button};
use crate::ui::club::Club;
use crate::ui::focus;
use crate::ui::live::when;

/// Escape and a tap outside both `dismiss` it. Without `dismiss`, only its own buttons close it.
pub fn dialog(
    class: &'static str,
    label: String,
    dismiss: Option<Callback<()>>,
    content: AnyView,
) -> AnyView {
    expect_context::<Club>().pause_while_open();
    focus::remember_for_after_dialog();
    let node = NodeRef::<html::Dialog>::new();
    let show = move || {
        if let Some(dialog) = node.try_get_untracked().flatten().filter(|dialog| !dialog.open()) {
            let _ = dialog.show_modal();
            if let Ok(Some(primary)) = dialog.query_selector(".dialog-buttons .primary") {
                focus::give(&primary);
            }
        }
    };
    Effect::new(move |_| {
        node.track();
        show();
    });
    let dismiss = move || {
        dismiss.and_then(|dismiss| dismiss.try_run(()));
    };
    view! {
        <dialog
            node_ref=node
            class=class
            aria-label=label
            tabindex="-1"
            on:cancel=move |escape: web_sys::Event| {
                escape.prevent_default();
                dismiss();
            }
            // Browsers close a dialog on a second Escape, whatever the page says.
            on:close=move |_: web_sys::Event| show()
            on:click=move |click| {
                if click.target() == click.current_target() {
                    dismiss();
                }
            }
        >
            <div class="dialog-box">{content}</div>
        </dialog>
    }
    .into_any()
}

#[derive(Clone, Copy)]
pub struct Answer {
    label: &'static str,
    press: Callback<()>,
}

impl Answer {
    pub fn new(label: &'static str, press: impl Fn() + Send + Sync + 'static) -> Answer {
        Answer { label, press: Callback::new(move |()| press()) }
    }

    pub fn button(self, primary: bool) -> AnyView {
        view! {
            <button
                type="button"
                class=if primary { "button primary" } else { "button" }
                on:click=move |_| {
                    self.press.try_run(());
                }
            >
                {self.label}
            </button>
        }
        .into_any()
    }
}

/// `safe` loses nothing, so it has the focus, and is what Escape means where there is a choice.
pub fn question(title: &'static str, text: String, safe: Answer, other: Option<Answer>) -> AnyView {
    let content = view! {
        <h2>{title}</h2>
        <p class="dialog-text">{text}</p>
        <div class="dialog-buttons">{other.map(|other| other.button(false))}{safe.button(true)}</div>
    };
    dialog("question", title.into(), other.map(|_| safe.press), content.into_any())
}

/// A page to read or settings to change, open while `open` is true.
pub fn sheet(
    title: &'static str,
    open: RwSignal<bool>,
    content: impl Fn() -> AnyView + Copy + Send + 'static,
) -> AnyView {
    let open_sheet = move || {
        let close = Callback::new(move |()| open.set(false));
        let content = view! {
            <div class="sheet-head"><h2>{title}</h2>{icon_button("", "Close", Icon::Close, close)}</div>
            <div class="sheet-body" tabindex="0" role="group" aria-label=title>{content()}</div>
        };
        dialog("sheet", title.into(), Some(close), content.into_any())
    };
    when(move || open.get(), open_sheet)
}
