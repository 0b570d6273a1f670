//! Files in and out.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Element, File, FileList, HtmlAnchorElement, Url};

use super::page::document;
use crate::table::LARGEST_FILE;

#[wasm_bindgen]
extern "C" {
    type Thenable;
    #[wasm_bindgen(method)]
    fn then(this: &Thenable, either: &JsValue, or: &JsValue);

    type Picker;
    #[wasm_bindgen(method, getter)]
    fn files(this: &Picker) -> Option<FileList>;
    #[wasm_bindgen(method, setter)]
    fn set_value(this: &Picker, value: &str);
}

pub fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into()))?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&Url::create_object_url_with_blob(&blob)?);
    link.set_download(name);
    link.click();
    Ok(())
}

/// Takes the file from a picker, which can then be given the same one again.
pub fn take_picked(picker: &Element) -> Option<File> {
    let picker: &Picker = picker.unchecked_ref();
    let file = picker.files()?.get(0);
    picker.set_value("");
    file
}

pub fn check_size(bytes: usize) -> Result<(), &'static str> {
    if bytes > LARGEST_FILE { Err("It is over 20 MB, which is the most that can be opened.") } else { Ok(()) }
}

pub type Contents = Result<Vec<u8>, &'static str>;

/// Gives its bytes, or the reason why not.
pub fn read(file: &File, done: Box<dyn FnOnce(Contents)>) {
    if let Err(reason) = check_size(file.size() as usize) {
        return done(Err(reason));
    }
    let settled = Closure::once_into_js(move |result: JsValue| {
        let read = result.is_instance_of::<js_sys::ArrayBuffer>();
        done(read.then(|| Uint8Array::new(&result).to_vec()).ok_or("The browser could not read it."));
    });
    file.array_buffer().unchecked_ref::<Thenable>().then(&settled, &settled);
}
