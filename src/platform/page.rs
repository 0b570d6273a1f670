//! The document, its address and the time.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Document, Element};

use super::window;
use crate::table::Timestamp;

pub fn document() -> Document {
    window().document().expect("a window has a document")
}

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}

pub fn find_all(selector: &str) -> Vec<Element> {
    document().body().map(|body| find_all_in(&body, selector)).unwrap_or_default()
}

pub fn find_all_in(scope: &Element, selector: &str) -> Vec<Element> {
    let Ok(nodes) = scope.query_selector_all(selector) else { return Vec::new() };
    (0..nodes.length()).filter_map(|index| nodes.item(index)).map(JsCast::unchecked_into).collect()
}

/// Unlike `innerWidth`, it does not follow a pinch.
pub fn window_size() -> (u32, u32) {
    document()
        .document_element()
        .map_or((0, 0), |root| (root.client_width() as u32, root.client_height() as u32))
}

/// For the whole page. An empty value removes the property.
pub fn set_style(property: &str, value: &str) {
    if let Some(body) = document().body() {
        let _ = body.style().set_property(property, value);
    }
}

pub fn now() -> Timestamp {
    Timestamp(js_sys::Date::now() as u64)
}

/// The local time of day, as `14:05`.
pub fn clock_time(at: Timestamp) -> String {
    let date = js_sys::Date::new(&(at.0 as f64).into());
    format!("{:02}:{:02}", date.get_hours(), date.get_minutes())
}

/// The local day and time, as `25 Dec 14:05`.
pub fn day_and_time(at: Timestamp) -> String {
    let date = js_sys::Date::new(&(at.0 as f64).into());
    let month =
        "JanFebMarAprMayJunJulAugSepOctNovDec".get(3 * date.get_month() as usize..).unwrap_or_default();
    format!("{} {month:.3} {}", date.get_date(), clock_time(at))
}

/// The date in UTC, as `2026-12-25`.
pub fn today() -> String {
    String::from(js_sys::Date::new(&js_sys::Date::now().into()).to_iso_string()).chars().take(10).collect()
}

/// This page's whole address, with another fragment.
pub fn address_with(fragment: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    format!("{}{fragment}", address.split('#').next().unwrap_or_default())
}

pub fn prefers_reduced_motion() -> bool {
    matches!(window().match_media("(prefers-reduced-motion: reduce)"), Ok(Some(query)) if query.matches())
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn go_to_fragment(fragment: &str) {
    let _ = window().location().set_hash(fragment);
}

/// Rewrites the address without adding to the history. A sandboxed frame may refuse, which is harmless.
pub fn replace_fragment(fragment: &str) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(fragment));
    }
}

/// The release build has no panic messages, but a plain one does. `boot.js` tells the player in either.
pub fn log_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
