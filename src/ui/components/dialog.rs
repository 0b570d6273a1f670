//! Modal dialogs. One is open for as long as it is in the page, and play pauses meanwhile.

use leptos::prelude::*;
use leptos::{ev, html};
use web_sys::{Event, HtmlDialogElement};

use super::{Button, Focus, IconButton, IconShape, Scope};
use crate::platform::focus;

/// How many dialogs are open.
#[derive(Clone, Copy, Default)]
pub struct OpenDialogs(RwSignal<u32>);

impl OpenDialogs {
    pub fn any(self) -> bool {
        self.0.get() > 0
    }
}

#[component]
pub fn Dialog(
    class: &'static str,
    /// Whether it brings good news, and is dressed for it.
    #[prop(optional)]
    is_win: bool,
    label: String,
    /// What Escape and a tap outside do. Without it, only the dialog's own buttons close it.
    #[prop(optional_no_strip)]
    on_dismiss: Option<Callback<()>>,
    /// Whether it is ignoring taps, having only just opened by itself.
    #[prop(optional, into)]
    is_guarded: Signal<bool>,
    children: Children,
) -> impl IntoView {
    let OpenDialogs(open) = expect_context();
    *open.write() += 1;
    on_cleanup(move || *open.write() -= 1);
    expect_context::<Focus>().remember_opener();

    let element = NodeRef::<html::Dialog>::new();
    Effect::new(move || element.get().iter().for_each(show_modal));
    let guard = move |click: ev::MouseEvent| {
        if is_guarded.get_untracked() {
            click.stop_propagation();
        }
    };
    // A file picker that is put away fires `cancel` too, which bubbles, as a click on the content does.
    let dismiss = move |event: &Event| {
        if event.target() == event.current_target() {
            event.prevent_default();
            on_dismiss.into_iter().for_each(|dismiss| dismiss.run(()));
        }
    };
    view! {
        <dialog
            node_ref=element
            class=class
            class:win=is_win
            class:guarded=move || is_guarded.get()
            tabindex="-1"
            aria-label=label
            on:click:capture=guard
            on:cancel=move |escape: Event| dismiss(&escape)
            on:click=move |click: ev::MouseEvent| dismiss(&click)
            // Browsers close a dialog on a second Escape, whatever the page says.
            on:close=move |_: Event| element.get_untracked().iter().for_each(show_modal)
        >
            <div class="dialog-box">
                <Scope>{children()}</Scope>
            </div>
        </dialog>
    }
}

fn show_modal(dialog: &HtmlDialogElement) {
    if dialog.open() {
        return;
    }
    // Opening would focus a control, and so scroll a host page or take its focus. Inert, it has no control.
    dialog.set_inert(true);
    let _ = dialog.show_modal();
    dialog.set_inert(false);
    let first = ["form:not([hidden]) [data-first-focus]", ".dialog-buttons .primary", "button"]
        .into_iter()
        .find_map(|control| dialog.query_selector(control).ok()?);
    focus::give(first.as_ref().unwrap_or(dialog));
}

/// One of a question's buttons.
#[derive(Clone)]
pub struct Answer {
    label: String,
    on_press: Callback<()>,
}

impl Answer {
    pub fn new(label: String, on_press: impl Fn() + Send + Sync + 'static) -> Answer {
        Answer { label, on_press: on_press.into() }
    }
}

#[component]
pub fn Question(
    title: String,
    text: String,
    /// The answer that loses nothing. It has the focus, and is what Escape means where there is a choice.
    safe: Answer,
    #[prop(optional)] other: Option<Answer>,
    /// Whether it only tells something, so that Escape closes it although there is no choice.
    #[prop(optional)]
    is_casual: bool,
) -> impl IntoView {
    let on_dismiss = (is_casual || other.is_some()).then_some(safe.on_press);
    view! {
        <Dialog class="question" label=title.clone() on_dismiss>
            <h2>{title}</h2>
            <p class="dialog-text">{text}</p>
            <div class="dialog-buttons">
                {other.map(|Answer { label, on_press }| view! { <Button label on_press /> })}
                <Button label=safe.label on_press=safe.on_press class="primary" />
            </div>
        </Dialog>
    }
}

/// A table for friends provides this as a context, to call a player back from any sheet. It is given the way to close that.
#[derive(Clone, Copy)]
pub struct SheetBanner(pub fn(Callback<()>) -> AnyView);

/// A page to read, or settings to change.
#[component]
pub fn Sheet(
    title: String,
    #[prop(into)] open: Signal<bool>,
    #[prop(into)] on_close: Callback<()>,
    children: ChildrenFn,
) -> impl IntoView {
    let (title, children) = (StoredValue::new(title), StoredValue::new(children));
    view! {
        <Show when=move || open.get()>
            <Dialog class="sheet" label=title.get_value() on_dismiss=Some(on_close)>
                <div class="sheet-head">
                    <h2>{title.get_value()}</h2>
                    <IconButton label=t!(club::close) shape=IconShape::Close on_press=on_close />
                </div>
                <div class="sheet-body" tabindex="0" role="group" aria-label=title.get_value()>
                    {children.read_value()()}
                </div>
                {use_context().map(|SheetBanner(banner)| banner(on_close))}
            </Dialog>
        </Show>
    }
}
