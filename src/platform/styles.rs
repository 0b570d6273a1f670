//! The style sheets that come with the later parts. `boot.js` knows where they are.

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = loadStyle)]
    fn load_style(name: &str) -> Promise;
}

/// Starts to fetch these games' sheets, and the one that the screens share. The future says whether all came.
pub fn load(slugs: impl IntoIterator<Item = &'static str>) -> impl Future<Output = bool> {
    let all =
        Promise::all(&slugs.into_iter().chain(["screens"]).map(load_style).collect::<Array>()).into_future();
    async { all.await.is_ok() }
}
