//! Files in and out.

use std::ops::Range;

use gloo_file::{Blob, ObjectUrl};
use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{BlobPropertyBag, File, FileList, HtmlAnchorElement};

use super::document;
use crate::records::FileError;

/// How long a download's address stays good. Some browsers read it only once the player has agreed.
const DOWNLOAD_MILLIS: u32 = 60_000;

/// Offers text as a download. A sandboxed frame may refuse, which loses nothing.
pub fn download(name: &str, media_type: &str, text: &str) {
    offer(name, Blob::new_with_options(text, Some(media_type)));
}

fn offer(name: &str, file: Blob) {
    let Ok(link) = document().create_element("a") else { return };
    let (link, address): (HtmlAnchorElement, _) = (link.unchecked_into(), ObjectUrl::from(file));
    link.set_href(&address);
    link.set_download(name);
    link.click();
    Timeout::new(DOWNLOAD_MILLIS, move || drop(address)).forget();
}

/// A long file that is written in parts. The browser holds them, and not the program's memory.
#[derive(Default)]
pub struct Download(Vec<Blob>);

impl Download {
    pub fn push(&mut self, text: &str) {
        self.0.push(Blob::new(text));
    }

    pub fn offer(self, name: &str, media_type: &str) {
        let (parts, options) =
            (self.0.into_iter().map(web_sys::Blob::from).collect::<Array>(), BlobPropertyBag::new());
        options.set_type(media_type);
        if let Ok(file) = web_sys::Blob::new_with_blob_sequence_and_options(&parts, &options) {
            offer(name, file.into());
        }
    }
}

/// Pasted text, as a file with no name.
pub fn of_text(text: &str) -> Option<File> {
    File::new_with_str_sequence(&Array::of1(&text.into()), "").ok()
}

pub fn listed(list: Option<FileList>) -> Vec<File> {
    list.iter().flat_map(|list| (0..list.length()).filter_map(|place| list.get(place))).collect()
}

/// Reads these bytes of a file, or as many of them as it has.
pub async fn read(file: &File, bytes: Range<usize>) -> Result<Vec<u8>, FileError> {
    let part =
        file.slice_with_f64_and_f64(bytes.start as f64, bytes.end as f64).or(Err(FileError::Unreadable))?;
    let buffer = part.array_buffer().await.or(Err(FileError::Unreadable))?;
    Ok(Uint8Array::new(&buffer).to_vec())
}
