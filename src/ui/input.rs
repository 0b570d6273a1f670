//! Keys and taps, for every game. A control names its own shortcut in `aria-keyshortcuts`.

use std::cell::RefCell;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent, MouseEvent};

use super::club::Club;
use super::dom::{listen, listen_first};
use super::focus;
use crate::platform::audio;
use crate::platform::page::{find, find_all_in};
use crate::platform::parent::is_framed;
use crate::table::Speed;

const CONTROLS: &str = ":is(button, a[href], input, select, textarea, [tabindex='0'])";

pub fn watch(club: &'static Club) {
    // Browsers allow sound only from a tap or a key.
    let wake_sound = move || {
        if club.has_sound() {
            audio::wake();
        }
    };
    listen("click", move |_| wake_sound());
    listen("keydown", move |press| {
        wake_sound();
        on_key(press.unchecked_into(), club.settings.letter_keys.is_on());
    });

    // The second tap of a double tap must not answer a dialog that the first opened, nor land on
    // whatever lay under one that the first closed.
    let dialog_at_last_tap = RefCell::new(None);
    listen_first("click", move |click| {
        let scene_changed = dialog_at_last_tap.replace(focus::top_dialog()) != focus::top_dialog();
        let is_tail = scene_changed && click.unchecked_ref::<MouseEvent>().detail() > 1;
        if (is_tail && club.speed() != Speed::Instant) || club.paused_by_host.get() {
            click.stop_propagation();
            click.prevent_default();
        }
    });
}

fn on_key(press: KeyboardEvent, letter_keys: bool) {
    if press.ctrl_key() || press.meta_key() || press.alt_key() || press.default_prevented() {
        return;
    }
    let focus_is =
        |selector: &str| focus::focused().is_some_and(|element| element.matches(selector) == Ok(true));
    let dialog = focus::top_dialog();
    let Some(scope) = dialog.clone().or_else(|| find("main")) else { return };
    let key = match press.key().as_str() {
        "Tab" if dialog.is_some() => {
            press.prevent_default();
            let stops = find_all_in(&scope, &format!("{CONTROLS}:not([type='radio']:not(:checked))"));
            return focus::cycle(&stops, if press.shift_key() { -1 } else { 1 });
        }
        // A held Enter would click its button again and again.
        "Enter" | " " if press.repeat() && focus_is("button") => return press.prevent_default(),
        "Enter" | " " if focus_is(CONTROLS) => return,
        "ArrowLeft" | "ArrowRight" if focus_is("input") => return,
        _ if focus_is("select, textarea, input[type='text']") => return,
        " " => "Space".to_owned(),
        key if key.len() == 1 && !letter_keys => return,
        key if key.chars().all(|letter| letter.is_ascii_alphanumeric()) => key.to_owned(),
        _ => return,
    };
    if let Some(control) =
        find_all_in(&scope, &format!("[aria-keyshortcuts~='{key}' i]")).pop().filter(|_| !press.shift_key())
    {
        press.prevent_default();
        if !press.repeat() {
            activate(&control);
        }
    } else if is_framed()
        && (key.starts_with("Arrow") || key == "Space")
        && !focus_is("input, [tabindex='0']")
        && dialog.is_none()
    {
        // The page never scrolls, so the key would go on to scroll its host.
        press.prevent_default();
    }
}

fn activate(control: &Element) {
    if control.tag_name() == "INPUT" {
        focus::give(control);
    }
    control.unchecked_ref::<HtmlElement>().click();
}
