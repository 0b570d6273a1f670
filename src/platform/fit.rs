//! Shrinks the page to a window that is too small for its layout, as under a phone's toolbars or a high zoom.
//!
//! Phones lose that much to their toolbars, and a table that scrolled would hide the moves. Text and controls
//! fall below their usual least sizes there.

use web_sys::Element;

use super::{document, window};

/// The tallest window that gets the short, wide layout. The style sheets have the same figures.
const SHORT: i32 = 540;
/// The narrowest window whose felt is wide enough to need less height.
const WIDE: i32 = 760;

/// How much the root's font size enlarges the style sheets' lengths. `page.css` has a ruler for it.
fn font_scale(root: &Element) -> f64 {
    let style = window().get_computed_style(root).ok().flatten();
    let ruler = style.and_then(|style| style.get_property_value("scroll-margin-top").ok());
    // Parsing a float would bring in far more code than the fraction is worth.
    let pixels = ruler.and_then(|length| length.split(['.', 'p']).next()?.parse::<u32>().ok());
    pixels.filter(|&pixels| pixels > 0).map_or(1.0, |pixels| f64::from(pixels) / 1000.0)
}

/// How large the page is drawn, in thousandths of its full size.
fn thousandths() -> i32 {
    // Unlike `innerWidth`, the root's size does not follow a pinch.
    let Some(root) = document().document_element() else { return 1000 };
    // The layouts are made for a font size of 16 px, and a larger one leaves them less room in proportion.
    let in_layout = |length: i32| (f64::from(length) / font_scale(&root)) as i32;
    let (width, height) = (in_layout(root.client_width()), in_layout(root.client_height()));
    let (least_width, least_height) = match width {
        _ if height <= SHORT && width > height => (640, 360),
        ..WIDE => (360, 640),
        _ => (WIDE, 600),
    };
    (1000 * width / least_width).min(1000 * height / least_height).clamp(100, 1000)
}

/// How large the page is drawn, from 0 to 1.
pub fn scale() -> f64 {
    // Reading the window's size again would lay the page out.
    let fit = document().body().and_then(|body| body.style().get_property_value("--fit").ok());
    let thousandths = fit.and_then(|fit| fit.strip_prefix("0.")?.parse::<u32>().ok());
    f64::from(thousandths.unwrap_or(1000)) / 1000.0
}

/// Gives the style sheets the scale for the window's present size, as `--fit`.
pub fn refit() {
    let value = Some(thousandths()).filter(|&part| part < 1000).map(|part| format!("0.{part}"));
    if let Some(body) = document().body() {
        let _ = body.style().set_property("--fit", &value.unwrap_or_default());
    }
}

/// Enlarges the text, and every length with it, or puts it back.
pub fn set_large_text(is_large: bool) {
    if let Some(root) = document().document_element() {
        let _ = root.class_list().toggle_with_force("large-text", is_large);
    }
    refit();
}
