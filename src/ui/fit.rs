//! Shrinks the page to a window that is too small for its layout, as under a phone's toolbars or a high zoom.

use std::cell::Cell;

use super::dom::listen;
use crate::platform::page;

/// The tallest window that gets the short, wide layout. The style sheets have the same figures.
const SHORT: u32 = 540;
/// The narrowest whose header is one row, and so needs less height.
const ONE_ROW_HEADER: u32 = 760;

thread_local! {
    static THOUSANDTHS: Cell<u32> = const { Cell::new(1000) };
}

/// How large the page is drawn, from 0 to 1.
pub fn scale() -> f64 {
    f64::from(THOUSANDTHS.get()) / 1000.0
}

pub fn follow_window() {
    refit();
    listen("resize", |_| refit());
}

fn refit() {
    let (width, height) = page::window_size();
    let (least_width, least_height) = match width {
        _ if height <= SHORT && width > height => (640, 360),
        ..ONE_ROW_HEADER => (360, 640),
        _ => (ONE_ROW_HEADER, 600),
    };
    let thousandths = (1000 * width / least_width).min(1000 * height / least_height).clamp(100, 1000);
    THOUSANDTHS.set(thousandths);
    page::set_style("--fit", &if thousandths < 1000 { format!("0.{thousandths}") } else { String::new() });
}
