//! Keeps the keyboard's focus on something useful as controls come and go.
//!
//! `data-focus-next` marks the control for the player's next move, and `data-focus-rest` marks where the
//! focus waits while there is none.

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, MutationObserver, MutationObserverInit};

use super::on_window;
use crate::platform::focus::{focus_is_on, focused, give, page_has_focus, top_dialog};
use crate::platform::page::{find, find_all};

#[derive(Clone, Copy)]
pub struct Focus {
    /// The focus is not taken before the player has come to the page, which may be inside someone else's.
    has_been_visited: StoredValue<bool>,
    /// The control that had the focus before a dialog opened.
    opener: StoredValue<Option<Element>, LocalStorage>,
}

impl Focus {
    /// Starts to watch the page, for good.
    pub fn watch() -> Focus {
        let focus = Focus { has_been_visited: StoredValue::new(false), opener: StoredValue::new_local(None) };
        on_window(ev::focusin, move |_| focus.has_been_visited.set_value(true));
        on_window(ev::keydown, move |_| focus.has_been_visited.set_value(true));
        let on_change = Closure::<dyn Fn()>::new(move || focus.hand_on()).into_js_value();
        if let Ok(observer) = MutationObserver::new(on_change.unchecked_ref()) {
            let changes = MutationObserverInit::new();
            changes.set_subtree(true);
            changes.set_child_list(true);
            changes.set_attribute_filter(&js_sys::Array::of1(&"data-focus-next".into()));
            let _ = observer.observe_with_options(&document(), &changes);
        }
        focus
    }

    /// Sends the focus on to the next move, from a control that nobody wants to press twice.
    pub fn move_on(self) {
        self.opener.set_value(None);
        find("main").iter().for_each(give);
        self.hand_on();
    }

    /// Takes the focus off a move that has just been made. To remove a control that has the focus, the
    /// browser would lay out a page that is only half changed.
    pub fn leave_move() {
        if focus_is_on(".moves .move, .hand .card") {
            find("[data-focus-rest]").iter().for_each(give);
        }
    }

    pub(super) fn remember_opener(self) {
        if let Some(opener) = focused().filter(|_| top_dialog().is_none()) {
            self.opener.set_value(Some(opener));
        }
    }

    fn hand_on(self) {
        if !self.has_been_visited.get_value() || !page_has_focus() {
            return;
        }
        // A dialog is in the page for a moment before it opens, so this takes closed ones too.
        if let Some(dialog) = find_all("dialog").pop() {
            if focused().is_none() {
                give(&dialog);
            }
            return;
        }
        let opener = self.opener.write_value().take();
        opener.iter().filter(|_| focused().is_none()).for_each(give);
        if focused().is_none() || focus_is_on("main, [data-focus-rest]") {
            ["[data-focus-next]", "[data-focus-rest]", "main"]
                .into_iter()
                .find_map(find)
                .iter()
                .for_each(give);
        }
    }
}
