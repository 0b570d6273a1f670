//! Moving the keyboard's focus without disturbing a page that hosts this one.

use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

use super::page::find_all;
use super::{document, host, window};

pub fn page_has_focus() -> bool {
    document().has_focus().unwrap_or(false)
}

pub fn focused() -> Option<Element> {
    document().active_element().filter(|element| element.tag_name() != "BODY")
}

pub fn focus_is_on(selector: &str) -> bool {
    focused().is_some_and(|element| element.matches(selector) == Ok(true))
}

/// Focuses an element without scrolling, which would move a host page too. In a frame, the focus is only
/// ever moved, and never taken from the host.
pub fn give(element: &Element) {
    // Focusing lays the page out, even if the element has the focus already.
    if focused().as_ref() != Some(element) && (!host::is_framed() || page_has_focus()) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = element.unchecked_ref::<HtmlElement>().focus_with_options(&options);
    }
}

/// Moves the focus `step` places among `elements`, wrapping round.
pub fn cycle(elements: &[Element], step: isize) {
    let here = elements.iter().position(|element| Some(element) == focused().as_ref());
    let next = here.map_or(step.min(0), |here| here as isize + step);
    if let Some(element) = elements.get(next.rem_euclid(elements.len().max(1) as isize) as usize) {
        give(element);
    }
}

/// The dialog that is open above all others.
pub fn top_dialog() -> Option<Element> {
    find_all("dialog[open]").pop()
}

/// Centres an element in the `scroller` that it lies in. The browser's own way would move a host page too.
pub fn scroll_into_view(element: &Element, scroller: &str) {
    if let Ok(Some(scroller)) = element.closest(scroller) {
        let (inner, outer) = (element.get_bounding_client_rect(), scroller.get_bounding_client_rect());
        let offset = inner.y() - outer.y() - (outer.height() - inner.height()) / 2.0;
        scroller.set_scroll_top(scroller.scroll_top() + offset as i32);
    }
}

/// Whether the focus is in a list or a sheet that has further to scroll this way.
pub fn focus_can_scroll(down: bool) -> bool {
    std::iter::successors(focused(), |element| element.parent_element()).any(|element| {
        let style = window().get_computed_style(&element).ok().flatten();
        let scrolls =
            style.is_some_and(|style| style.get_property_value("overflow-y").as_deref() == Ok("auto"));
        let below = element.scroll_height() - element.client_height() - element.scroll_top();
        scrolls && if down { below > 1 } else { element.scroll_top() > 0 }
    })
}
