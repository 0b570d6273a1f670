//! The size at which the page is drawn. `assets/fit.js` shrinks it to a window that is too small for its layout.

use super::document;

/// How large the page is drawn, from 0 to 1.
pub fn scale() -> f64 {
    // Reading the window's size again would lay the page out.
    let fit = document().body().and_then(|body| body.style().get_property_value("--fit").ok());
    let thousandths = fit.and_then(|fit| fit.strip_prefix("0.")?.parse::<u32>().ok());
    f64::from(thousandths.unwrap_or(1000)) / 1000.0
}

/// Enlarges the text, and every length with it, or puts it back.
pub fn set_large_text(is_large: bool) {
    if let Some(root) = document().document_element() {
        let _ = root.class_list().toggle_with_force("large-text", is_large);
    }
}
