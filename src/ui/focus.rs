//! Keeps the keyboard's focus on something useful as controls come and go.
//!
//! `data-focus-next` marks the control for the player's next move, and `data-focus-rest` where focus
//! waits while there is none.

use std::cell::{Cell, RefCell};

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, FocusOptions, HtmlElement, MutationObserver, MutationObserverInit};

use super::dom::{keep, listen};
use crate::platform::page::{document, find, find_all};
use crate::platform::parent::is_framed;

thread_local! {
    /// Focus is not taken before the player has come to the page, which may be inside someone else's.
    static VISITED: Cell<bool> = const { Cell::new(false) };
    static BEFORE_DIALOG: RefCell<Option<Element>> = const { RefCell::new(None) };
}

pub fn keep_useful() {
    listen("focusin", |_| VISITED.set(true));
    listen("keydown", |_| VISITED.set(true));
    let on_change = Closure::<dyn Fn(Event)>::new(|_| hand_on());
    let Ok(observer) = MutationObserver::new(on_change.as_ref().unchecked_ref()) else { return };
    let changes = MutationObserverInit::new();
    changes.set_subtree(true);
    changes.set_child_list(true);
    changes.set_attribute_filter(&js_sys::Array::of1(&"data-focus-next".into()));
    let _ = observer.observe_with_options(&document(), &changes);
    keep(on_change);
}

/// In a frame, focus is only ever moved, never taken from the host.
fn may_take() -> bool {
    !is_framed() || document().has_focus().unwrap_or(false)
}

/// Focuses without scrolling, which would move a host page too.
pub fn give(element: &Element) {
    if !may_take() {
        return;
    }
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.unchecked_ref::<HtmlElement>().focus_with_options(&options);
}

/// Sends focus on to the next move, from a control that nobody wants to press twice.
pub fn move_on() {
    BEFORE_DIALOG.set(None);
    if let Some(main) = find("main") {
        give(&main);
    }
}

pub fn remember_for_after_dialog() {
    if let Some(opener) = focused().filter(|_| top_dialog().is_none()) {
        BEFORE_DIALOG.set(Some(opener));
    }
}

pub fn scroll_to_top(selector: &str) {
    find(selector).into_iter().for_each(|scroller| scroller.set_scroll_top(0));
}

/// Centres it in the `scroller` that it lies in, if any. The browser's own way would move a host page too.
pub fn scroll_into_view(element: &Element, scroller: &str) {
    if let Ok(Some(scroller)) = element.closest(scroller) {
        let (inner, outer) = (element.get_bounding_client_rect(), scroller.get_bounding_client_rect());
        scroller.set_scroll_top((inner.y() - outer.y() - (outer.height() - inner.height()) / 2.0) as i32);
    }
}

pub fn top_dialog() -> Option<Element> {
    find_all("dialog[open]").pop()
}

pub fn focused() -> Option<Element> {
    document().active_element().filter(|element| element.tag_name() != "BODY")
}

/// Moves focus `step` places among `elements`, wrapping round.
pub fn cycle(elements: &[Element], step: isize) {
    let here = elements.iter().position(|element| Some(element) == focused().as_ref());
    let next = here.map_or(step.min(0), |here| here as isize + step);
    if let Some(element) = elements.get(next.rem_euclid(elements.len().max(1) as isize) as usize) {
        give(element);
    }
}

fn hand_on() {
    if !VISITED.get() || !document().has_focus().unwrap_or(false) {
        return;
    }
    // Open or not: a dialog is in the page for a moment before it opens.
    if let Some(dialog) = find_all("dialog").pop() {
        if focused().is_none() {
            give(&dialog);
        }
        return;
    }
    if let Some(opener) = BEFORE_DIALOG.take().filter(|_| focused().is_none()) {
        give(&opener);
    }
    let resting = focused().is_none_or(|element| element.matches("main, [data-focus-rest]") == Ok(true));
    if let Some(next) =
        ["[data-focus-next]", "[data-focus-rest]", "main"].into_iter().find_map(find).filter(|_| resting)
    {
        give(&next);
    }
}
