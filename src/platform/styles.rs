//! The style sheets that come with the later parts. `boot.js` knows where they are.

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = loadStyle)]
    fn load_style(name: &str) -> Promise;
}

/// The sheet that every screen but a table shares. The others are named for their games.
pub const SCREENS: &str = "screens";

/// Starts to fetch these sheets. The future says whether all came.
pub fn load(names: Vec<&'static str>) -> impl Future<Output = bool> {
    let all = Promise::all(&names.into_iter().map(load_style).collect::<Array>()).into_future();
    async { all.await.is_ok() }
}
