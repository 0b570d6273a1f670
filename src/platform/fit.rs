//! Shrinks the page to a window that is too small for its layout, as under a phone's toolbars or a high zoom.

use super::document;

/// The tallest window that gets the short, wide layout. The style sheets have the same figures.
const SHORT: i32 = 540;
/// The narrowest window whose header is one row, and so needs less height.
const ONE_ROW_HEADER: i32 = 760;

/// How large the page is drawn, in thousandths of its full size.
fn thousandths() -> i32 {
    // Unlike `innerWidth`, the root's size does not follow a pinch.
    let Some(root) = document().document_element() else { return 1000 };
    let (width, height) = (root.client_width(), root.client_height());
    let (least_width, least_height) = match width {
        _ if height <= SHORT && width > height => (640, 360),
        ..ONE_ROW_HEADER => (360, 640),
        _ => (ONE_ROW_HEADER, 600),
    };
    (1000 * width / least_width).min(1000 * height / least_height).clamp(100, 1000)
}

/// How large the page is drawn, from 0 to 1.
pub fn scale() -> f64 {
    f64::from(thousandths()) / 1000.0
}

/// Gives the style sheets the scale for the window's present size, as `--fit`.
pub fn refit() {
    let value = Some(thousandths()).filter(|&part| part < 1000).map(|part| format!("0.{part}"));
    if let Some(body) = document().body() {
        let _ = body.style().set_property("--fit", &value.unwrap_or_default());
    }
}
