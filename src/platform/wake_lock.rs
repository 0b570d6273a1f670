//! Keeping the screen awake.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type WakeLockSentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"], js_name = request)]
    async fn request_lock(kind: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method)]
    fn release(this: &WakeLockSentinel);
}

/// The screen stays awake until this is dropped, or the page is hidden.
pub struct WakeLock(WakeLockSentinel);

impl WakeLock {
    /// A browser may have no such lock, as on plain HTTP, or may refuse it, as on a low battery.
    pub async fn request() -> Option<WakeLock> {
        request_lock("screen").await.ok().map(|sentinel| WakeLock(sentinel.unchecked_into()))
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        self.0.release();
    }
}
