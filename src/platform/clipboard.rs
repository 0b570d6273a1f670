//! Selecting a field's text, and copying it.

use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
extern "C" {
    /// An input or a text area.
    type TextField;
    #[wasm_bindgen(method, js_name = select)]
    fn select_all(this: &TextField);

    #[wasm_bindgen(js_namespace = document, js_name = execCommand)]
    fn exec_command(command: &str) -> bool;
}

pub fn select(field: &Element) {
    field.unchecked_ref::<TextField>().select_all();
}

/// Copies the selection. Unlike the newer call, this one is allowed in a frame.
pub fn copy() -> bool {
    exec_command("copy")
}
