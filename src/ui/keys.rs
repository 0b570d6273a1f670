//! What a key does. A control names its own shortcut in `aria-keyshortcuts`.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

use crate::platform::focus::{self, focus_is_on};
use crate::platform::host::is_framed;
use crate::platform::page::{find, find_all_in};

const CONTROLS: &str = ":is(button, a[href], input, select, textarea, [tabindex='0'])";
pub const TEXT_FIELDS: &str = "textarea, input[type='text']";

pub fn on_key(press: KeyboardEvent, letter_keys: bool) {
    if !(press.ctrl_key() || press.meta_key() || press.alt_key() || press.default_prevented()) {
        use_shortcut(&press, letter_keys);
    }
    if is_framed() && would_scroll_the_host(&press) {
        press.prevent_default();
    }
}

fn use_shortcut(press: &KeyboardEvent, letter_keys: bool) {
    let dialog = focus::top_dialog();
    let Some(scope) = dialog.clone().or_else(|| find("main")).filter(|_| find("main[inert]").is_none())
    else {
        return;
    };
    let key = match latin_key(press).as_str() {
        "Tab" if dialog.is_some() => {
            press.prevent_default();
            let stops = find_all_in(&scope, &format!("{CONTROLS}:not([type='radio']:not(:checked))"));
            return focus::cycle(&stops, if press.shift_key() { -1 } else { 1 });
        }
        // A held Enter would click its button again and again.
        "Enter" | " " if press.repeat() && focus_is_on("button") => return press.prevent_default(),
        "Enter" | " " if focus_is_on(CONTROLS) => return,
        "ArrowLeft" | "ArrowRight" if focus_is_on("input") => return,
        _ if focus_is_on("select") || focus_is_on(TEXT_FIELDS) => return,
        key if press.shift_key()
            && letter_keys
            && matches!(key.as_bytes(), [letter] if letter.is_ascii_alphabetic()) =>
        {
            format!("Shift+{key}")
        }
        // A French keyboard types its digits with Shift.
        key if press.shift_key() && key.parse::<u8>().is_err() => return,
        " " => "Space".to_owned(),
        key if key.len() == 1 && !letter_keys => return,
        key if key.chars().all(|letter| letter.is_ascii_alphanumeric()) => key.to_owned(),
        _ => return,
    };
    if let Some(control) = find_all_in(&scope, &format!("[aria-keyshortcuts~='{key}' i]")).pop() {
        press.prevent_default();
        if !press.repeat() {
            activate(&control);
        }
    }
}

/// The key's name, or else the Latin letter or the digit that is printed on it too. A key that types a Latin
/// letter keeps that, wherever the layout has put it.
fn latin_key(press: &KeyboardEvent) -> String {
    let (key, code) = (press.key(), press.code());
    let printed = match (code.strip_prefix("Digit"), code.strip_prefix("Key")) {
        (Some(digit), _) if !press.shift_key() && key.parse::<u8>().is_err() => digit,
        (_, Some(letter)) if !key.is_ascii() => letter,
        _ => return key,
    };
    printed.into()
}

fn activate(control: &Element) {
    if control.tag_name() == "INPUT" {
        focus::give(control);
    }
    control.unchecked_ref::<HtmlElement>().click();
}

/// The page never scrolls, so a browser passes a scrolling key that nothing here uses on to the host page.
fn would_scroll_the_host(press: &KeyboardEvent) -> bool {
    let key = press.key();
    let is_page_key = key.starts_with("Page");
    let down = match key.as_str() {
        _ if press.alt_key() || focus_is_on("select, input[type='range']") => return false,
        _ if focus_is_on(TEXT_FIELDS) && !is_page_key => return false,
        " " if focus_is_on("button, input") => return false,
        _ if key.starts_with("Arrow") && focus_is_on("input[type='radio']") => return false,
        // With the Command key, these are Back and Forward.
        "ArrowLeft" | "ArrowRight" => return !press.meta_key(),
        " " => !press.shift_key(),
        "ArrowDown" | "PageDown" | "End" => true,
        "ArrowUp" | "PageUp" | "Home" => false,
        _ => return false,
    };
    !focus::focus_can_scroll(down)
}
