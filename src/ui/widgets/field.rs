//! Controls that set something. Each shows its signal, so a change that is turned down goes back.

use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering};

use leptos::prelude::*;
use web_sys::{Event, File};

use super::button;
use crate::platform::{clipboard, files};
use crate::ui::dom::{El, el};
use crate::ui::focus;

/// The value of the field that an event is about.
pub fn value_of(event: &Event) -> String {
    let value = event.target().and_then(|field| js_sys::Reflect::get(&field, &"value".into()).ok());
    value.and_then(|value| value.as_string()).unwrap_or_default()
}

/// The same field can be in a sidebar and in a sheet at once.
fn fresh_id() -> String {
    static NEXT_ID: AtomicU32 = AtomicU32::new(0);
    format!("field-{}", NEXT_ID.fetch_add(1, Ordering::Relaxed))
}

/// `options` are values with their labels.
pub fn dropdown(
    label: &str,
    options: Vec<(String, String)>,
    value: Box<dyn Fn() -> String>,
    choose: Box<dyn Fn(&str)>,
) -> El {
    let id = fresh_id();
    let options = options.iter().map(|(value, label)| el("option").attr("value", value).text(label));
    let select = el("select")
        .attr("id", &id)
        .children(options)
        .bind_value(value)
        .on("change", move |change| choose(&value_of(&change)));
    el(".field").child(el("label").attr("for", &id).text(label)).child(select)
}

/// One of a few, side by side. They are known by their places in `labels`.
pub fn choices(legend: El, labels: &[&str], chosen: Rc<dyn Fn() -> usize>, choose: Rc<dyn Fn(usize)>) -> El {
    let name = fresh_id();
    let choice = |(place, label): (usize, &&str)| {
        let (chosen, choose) = (chosen.clone(), choose.clone());
        let radio = el("input[type=radio]")
            .attr("name", &name)
            .checked(move || chosen() == place)
            .on("change", move |_| choose(place));
        el("label").child(radio).child(el("span").text(label))
    };
    el("fieldset.choices").child(legend).children(labels.iter().enumerate().map(choice))
}

pub fn switch(label: &str, keys: &str, on: impl Fn() -> bool + 'static, toggle: impl Fn() + 'static) -> El {
    bare_switch(label, keys).state("aria-checked", on).on_click(toggle)
}

fn bare_switch(label: &str, keys: &str) -> El {
    el("button.switch[role=switch]")
        .attr_if_any("aria-keyshortcuts", keys)
        .text(label)
        .child(el("span.switch-track"))
}

/// Text to pass on. It stays on show, since a browser may refuse the clipboard.
pub fn copyable(label: &str, text: &str) -> El {
    let (field, outcome) = (
        el("textarea[readonly][rows=2]").attr("aria-label", label).text(text),
        RwSignal::new(String::from("Copy")),
    );
    let to_select = field.clone();
    let copy = move || {
        focus::give(to_select.element());
        clipboard::select(to_select.element());
        outcome.set(if clipboard::copy() { "Copied" } else { "Copy it by hand" }.into());
    };
    el(".copyable")
        .child(field)
        .child(button("", copy).attr("aria-live", "polite").says(move || outcome.get()))
}

/// A button that asks for a file.
pub fn file_button(label: &str, chosen: Box<dyn Fn(File)>) -> El {
    let picker = el("input[type=file]").attr("aria-label", label);
    let picked = picker.clone();
    el("span.button.file-button").child(el("span[aria-hidden=true]").text(label)).child(
        picker.on("change", move |_| files::take_picked(picked.element()).into_iter().for_each(&chosen)),
    )
}
