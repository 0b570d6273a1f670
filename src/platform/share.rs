//! The device's share sheet.

use web_sys::ShareData;

use super::window;

fn share_data(text: &str) -> ShareData {
    let data = ShareData::new();
    data.set_text(text);
    data
}

/// Most desktop browsers have no share sheet, and a frame has one only if its host allows that.
pub fn can_share(text: &str) -> bool {
    let navigator = window().navigator();
    js_sys::Reflect::has(&navigator, &"canShare".into()).unwrap_or(false)
        && navigator.can_share_with_data(&share_data(text))
}

pub async fn share(text: String) {
    // It is refused when the player puts the sheet away, which needs no answer.
    let _ = window().navigator().share_with_data(&share_data(&text)).await;
}
