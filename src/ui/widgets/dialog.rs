//! Modal dialogs. One is open for as long as it is in the page, and play pauses meanwhile.

use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::{Icon, button, icon_button};
use crate::ui::club::Club;
use crate::ui::dom::{El, after_drawing, el, group, nothing, when};
use crate::ui::focus;

/// Escape and a tap outside both `dismiss` it. Without `dismiss`, only its own buttons close it.
pub fn dialog(class: &str, label: &str, dismiss: Option<Rc<dyn Fn()>>, content: El) -> El {
    Club::pause_while_open();
    focus::remember_for_after_dialog();
    let dialog = el("dialog[tabindex=-1]")
        .class(class)
        .attr("aria-label", label)
        .child(el(".dialog-box").child(content));
    let element: HtmlDialogElement = dialog.element().clone().unchecked_into();
    let show = move || {
        if element.open() {
            return;
        }
        // Opening would focus a control, scrolling the host to it or taking its focus. Inert, it has none.
        element.set_inert(true);
        let _ = element.show_modal();
        element.set_inert(false);
        let first = [".focus-first button", ".dialog-buttons .primary", "button"]
            .into_iter()
            .find_map(|control| element.query_selector(control).ok()?);
        let first = first.as_ref().unwrap_or(&element);
        focus::give(first);
        focus::scroll_into_view(first, ".history-tab");
    };
    after_drawing(show.clone());
    let on_escape = dismiss.unwrap_or_else(|| Rc::new(|| {}));
    let on_tap_outside = on_escape.clone();
    dialog
        .on("cancel", move |escape| {
            // A file picker that is put away fires one too, which bubbles.
            if escape.target() == escape.current_target() {
                escape.prevent_default();
                on_escape();
            }
        })
        // Browsers close a dialog on a second Escape, whatever the page says.
        .on("close", move |_| show())
        .on("click", move |click| {
            if click.target() == click.current_target() {
                on_tap_outside();
            }
        })
}

#[derive(Clone)]
pub struct Answer {
    label: &'static str,
    press: Rc<dyn Fn()>,
}

impl Answer {
    pub fn new(label: &'static str, press: impl Fn() + 'static) -> Answer {
        Answer { label, press: Rc::new(press) }
    }

    pub fn press(&self) {
        (self.press)();
    }

    pub fn button(self, primary: bool) -> El {
        button(self.label, move || self.press()).class_if("primary", primary)
    }
}

/// `safe` loses nothing, so it has the focus, and is what Escape means where there is a choice.
pub fn question(title: &str, text: &str, safe: Answer, other: Option<Answer>) -> El {
    let dismiss = other.as_ref().map(|_| safe.press.clone());
    let buttons = el(".dialog-buttons")
        .child(other.map_or_else(nothing, |other| other.button(false)))
        .child(safe.button(true));
    dialog("question", title, dismiss, group([el("h2").text(title), el("p.dialog-text").text(text), buttons]))
}

/// A page to read or settings to change, open while `open` is true.
pub fn sheet(title: &'static str, open: RwSignal<bool>, content: impl Fn() -> El + 'static) -> El {
    boxed_sheet(title, open, Box::new(content))
}

fn boxed_sheet(title: &'static str, open: RwSignal<bool>, content: Box<dyn Fn() -> El>) -> El {
    let draw = move || {
        let close = move || open.set(false);
        let head = el(".sheet-head")
            .child(el("h2").text(title))
            .child(icon_button("Close", Icon::Close).on_click(close));
        let body = el(".sheet-body[tabindex=0][role=group]").attr("aria-label", title).child(content());
        dialog("sheet", title, Some(Rc::new(close)), group([head, body]))
    };
    when(move || open.get(), draw)
}
