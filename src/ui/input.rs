//! Keys and taps, for every game. A control names its own shortcut in `aria-keyshortcuts`.

use leptos::ev;
use leptos::prelude::*;
use web_sys::{Element, MouseEvent};

use super::components::{Focus, Notices, Words, on_window};
use super::keys::on_key;
use super::settings::{Preference, Settings};
use super::state::Sounds;
use super::typing::Typing;
use crate::platform::focus::{self, focus_is_on};
use crate::platform::page::{find, is_within};
use crate::table::{DOUBLE_TAP_GUARD, Speed};

/// The controls that switch something on and off, but for the cards, which are picked several in a row.
const TOGGLES: &str = ":is([role='switch'], [aria-pressed]):not(.card)";
/// How many pixels apart the two taps of a double tap may be.
const FINGER_SLIP: u32 = 16;

/// Handles the shortcuts of whatever is inside it, and guards that against double taps.
#[component]
pub fn Input(children: Children) -> impl IntoView {
    let (settings, sounds) = (expect_context::<Settings>(), expect_context::<Sounds>());
    let wake_sound = move || {
        if settings.is_on(Preference::SOUND) {
            sounds.wake();
        }
    };
    let focus = expect_context::<Focus>();
    let (typing, notices, words) =
        (Typing::default(), expect_context::<Notices>(), expect_context::<Words>());
    on_window(ev::focusin, move |_| typing.on_focus());
    on_window(ev::click, move |click| {
        wake_sound();
        typing.on_click();
        // A toggle that was clicked does not keep the focus, or Space would switch it back and not make a move.
        if click.detail() > 0 && focus_is_on(TOGGLES) && focus::top_dialog().is_none() {
            focus.move_on();
        }
    });
    // Nor does a drop-down list, which would take the game's keys, unless it is being worked by keyboard.
    let is_by_key = StoredValue::new(false);
    on_window(ev::pointerdown, move |_| is_by_key.set_value(false));
    on_window(ev::change, move |_| {
        if !is_by_key.get_value() && focus_is_on("main[data-game] select:not(dialog *)") {
            focus.move_on();
        }
    });
    on_window(ev::keydown, move |press| {
        is_by_key.set_value(true);
        wake_sound();
        if typing.is_stray(&press) {
            press.prevent_default();
            notices.add(words.say(msg!(club::typing_ignored)));
        } else {
            on_key(press, settings.is_on(Preference::LETTER_KEYS));
        }
    });

    // The second tap of a double tap must not answer a dialog that the first opened, nor land on whatever lay
    // under a dialog, a lesson or a replay that the first closed.
    let last_tap = StoredValue::new_local(None::<(MouseEvent, Option<Element>)>);
    let guard = move |click: MouseEvent| {
        let layer = focus::top_dialog().or_else(|| find("main"));
        let last = last_tap.write_value().replace((click.clone(), layer.clone()));
        if last.is_some_and(|(first, was_on)| was_on != layer && is_double_tap(&first, &click))
            && settings.speed() != Speed::Instant
        {
            click.stop_propagation();
            click.prevent_default();
        }
    };
    // Nor must a double click on a button select the words that have come up in its place.
    on_window(ev::mousedown, move |press| {
        let was_on_button =
            last_tap.read_value().as_ref().is_some_and(|(first, _)| is_within(first, "button"));
        if press.detail() > 1 && was_on_button {
            press.prevent_default();
        }
    });
    // Typing between two taps shows that they were meant apart.
    view! { <div on:click:capture=guard on:input:capture=move |_| last_tap.set_value(None)>{children()}</div> }
}

/// A browser counts a mouse's double clicks, but may report each of a finger's taps as a first.
fn is_double_tap(first: &MouseEvent, second: &MouseEvent) -> bool {
    let apart =
        first.client_x().abs_diff(second.client_x()).max(first.client_y().abs_diff(second.client_y()));
    let is_soon = second.time_stamp() - first.time_stamp() < DOUBLE_TAP_GUARD.into();
    second.detail() > 1 || (first.detail() == 1 && second.detail() == 1 && is_soon && apart <= FINGER_SLIP)
}
