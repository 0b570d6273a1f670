//! The document and its address.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event, HtmlDocument, MediaQueryList};

use super::{document, window};

const OVERLAY_ENTRY: &str = "overlay";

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

/// Copies the selected text, and says whether that worked. Unlike the Clipboard API, it is allowed in a frame.
pub fn copy_selection() -> bool {
    document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false)
}

pub fn prefers_reduced_motion() -> bool {
    thread_local! {
        static QUERY: Option<MediaQueryList> = window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
    }
    QUERY.with(|query| query.as_ref().is_some_and(MediaQueryList::matches))
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// This page's whole address, with another fragment, unless nobody else could open it, as with a file.
pub fn address_with(fragment: &str) -> Option<String> {
    let address = window().location().href().unwrap_or_default();
    address
        .starts_with("http")
        .then(|| format!("{}{fragment}", address.split('#').next().unwrap_or_default()))
}

pub fn go_to_fragment(fragment: &str) {
    let _ = window().location().set_hash(fragment);
}

/// Rewrites the address without adding to the history. A sandboxed frame may refuse, which is harmless.
pub fn replace_fragment(fragment: &str) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&history.state().unwrap_or(JsValue::NULL), "", Some(fragment));
    }
}

/// Adds an entry with the same address to the browser's history, so that Back stays on this page.
pub fn push_overlay_entry() {
    let _ = window().history().and_then(|history| history.push_state(&OVERLAY_ENTRY.into(), ""));
}

pub fn is_at_overlay_entry() -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|state| state == OVERLAY_ENTRY)
}

pub fn go_back() {
    let _ = window().history().and_then(|history| history.back());
}

pub fn reload() {
    let _ = window().location().reload();
}

/// Whether the event happened inside something that matches the selector.
pub fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}
