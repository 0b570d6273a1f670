//! Keys and taps, for every game. A control names its own shortcut in `aria-keyshortcuts`.

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent, MouseEvent};

use super::components::on_window;
use super::settings::{Preference, Settings};
use super::state::Sounds;
use crate::platform::focus::{self, focus_is_on};
use crate::platform::host::is_framed;
use crate::platform::page::{find, find_all_in};
use crate::table::Speed;

const CONTROLS: &str = ":is(button, a[href], input, select, textarea, [tabindex='0'])";

/// Handles the shortcuts of whatever is inside it, and guards that against double taps.
#[component]
pub fn Input(children: Children) -> impl IntoView {
    let (settings, sounds) = (expect_context::<Settings>(), expect_context::<Sounds>());
    let wake_sound = move || {
        if settings.is_on(Preference::Sound) {
            sounds.wake();
        }
    };
    on_window(ev::click, move |_| wake_sound());
    on_window(ev::keydown, move |press| {
        wake_sound();
        on_key(press, settings.is_on(Preference::LetterKeys));
    });

    // The second tap of a double tap must not answer a dialog that the first opened, nor land on
    // whatever lay under one that the first closed.
    let dialog_at_last_tap = StoredValue::new_local(None);
    let guard = move |click: MouseEvent| {
        let dialog = focus::top_dialog();
        let has_changed = std::mem::replace(&mut *dialog_at_last_tap.write_value(), dialog.clone()) != dialog;
        if has_changed && click.detail() > 1 && settings.speed() != Speed::Instant {
            click.stop_propagation();
            click.prevent_default();
        }
    };
    view! { <div on:click:capture=guard>{children()}</div> }
}

fn on_key(press: KeyboardEvent, letter_keys: bool) {
    if press.ctrl_key() || press.meta_key() || press.alt_key() || press.default_prevented() {
        return;
    }
    let dialog = focus::top_dialog();
    let Some(scope) = dialog.clone().or_else(|| find("main")).filter(|_| find("main[inert]").is_none())
    else {
        return;
    };
    let key = match press.key().as_str() {
        "Tab" if dialog.is_some() => {
            press.prevent_default();
            let stops = find_all_in(&scope, &format!("{CONTROLS}:not([type='radio']:not(:checked))"));
            return focus::cycle(&stops, if press.shift_key() { -1 } else { 1 });
        }
        // A held Enter would click its button again and again.
        "Enter" | " " if press.repeat() && focus_is_on("button") => return press.prevent_default(),
        "Enter" | " " if focus_is_on(CONTROLS) => return,
        "ArrowLeft" | "ArrowRight" if focus_is_on("input") => return,
        _ if focus_is_on("select, textarea, input[type='text']") => return,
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
        && !focus_is_on("input, [tabindex='0']")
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
