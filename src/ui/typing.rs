//! Typing that began in a field must never become a move, even if the field goes while the player types.

use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent};

use super::keys::TEXT_FIELDS;
use crate::platform::focus::{focus_is_on, focused};

/// The text field that the player has not yet chosen to leave.
#[derive(Clone, Copy, Default)]
pub struct Typing(StoredValue<Option<Element>, LocalStorage>);

impl Typing {
    pub fn on_focus(self) {
        if focus_is_on(TEXT_FIELDS) {
            self.0.set_value(focused());
        }
    }

    pub fn on_click(self) {
        if !focus_is_on(TEXT_FIELDS) {
            self.0.set_value(None);
        }
    }

    /// Notes a key, and returns whether it was meant for a field that has gone.
    pub fn is_stray(self, press: &KeyboardEvent) -> bool {
        let key = press.key();
        if matches!(&*key, "Escape" | "Tab") {
            self.0.set_value(None);
        } else if key == "Enter"
            && event_target::<Element>(press).matches("input:not([data-keeps-typing])") == Ok(true)
        {
            // The form is done with. In the chat, another line may follow.
            self.0.set_value(None);
        } else {
            self.on_focus();
        }
        let is_typed = key.chars().count() == 1 || key == "Enter";
        let is_for_the_browser = press.ctrl_key() || press.meta_key() || press.alt_key();
        is_typed
            && !is_for_the_browser
            && self.0.read_value().as_ref().is_some_and(|field| !field.is_connected())
    }
}
