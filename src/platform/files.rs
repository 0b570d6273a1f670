//! Files in and out.

use gloo_file::{Blob, ObjectUrl};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{File, FileList, HtmlAnchorElement};

use super::document;
use crate::records::{FileError, LARGEST_FILE};

/// How long a download's address stays good. Some browsers read it only once the player has agreed.
const DOWNLOAD_MILLIS: u32 = 60_000;

/// Offers text as a download. A sandboxed frame may refuse, which loses nothing.
pub fn download(name: &str, media_type: &str, text: &str) {
    let Ok(link) = document().create_element("a") else { return };
    let link: HtmlAnchorElement = link.unchecked_into();
    let address = ObjectUrl::from(Blob::new_with_options(text, Some(media_type)));
    link.set_href(&address);
    link.set_download(name);
    link.click();
    Timeout::new(DOWNLOAD_MILLIS, move || drop(address)).forget();
}

pub fn listed(list: Option<FileList>) -> Vec<File> {
    list.iter().flat_map(|list| (0..list.length()).filter_map(|place| list.get(place))).collect()
}

pub async fn read(file: File) -> Result<Vec<u8>, FileError> {
    let file = gloo_file::File::from(file);
    if file.size() > LARGEST_FILE as u64 {
        return Err(FileError::TooLarge);
    }
    gloo_file::futures::read_as_bytes(&file).await.or(Err(FileError::Unreadable))
}
