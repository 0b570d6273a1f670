//! Taking in a file. It is only read into memory here: History parses it, with code that loads later.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{DataTransfer, Event, File};

use crate::platform::files;
use crate::records::{FileError, LARGEST_FILE, decode_text};
use crate::ui::components::on_window;
use crate::ui::state::{HandFile, HistoryTab, Overlays};

fn open(overlays: Overlays, name: Option<String>, bytes: Result<Vec<u8>, FileError>) {
    let text = bytes.map(|bytes| decode_text(&bytes).into());
    overlays.hand_file.set(Some(HandFile { name, text, index: None }));
    overlays.back_to_table();
    overlays.open_history(HistoryTab::Hands);
}

pub fn open_file(overlays: Overlays, file: File) {
    spawn_local(async move { open(overlays, Some(file.name()), files::read(file).await) });
}

pub fn open_text(overlays: Overlays, text: String) {
    open(overlays, None, if text.len() > LARGEST_FILE { Err(FileError::TooLarge) } else { Ok(text.into()) });
}

/// Takes a file that is dropped or pasted anywhere on the page, while the calling component is in it.
pub fn accept_dropped_files() {
    let overlays = expect_context::<Overlays>();
    let take = move |event: &Event, carried: Option<DataTransfer>| {
        // The page takes a dropped backup before this hears of it.
        let Some(carried) = carried.filter(|_| !event.default_prevented()) else { return };
        let text = carried.get_data("text/plain").unwrap_or_default();
        match carried.files().and_then(|files| files.get(0)) {
            Some(file) => open_file(overlays, file),
            // Stray text is no reason to open a dialog.
            None if text.contains("variant") => open_text(overlays, text),
            None => return,
        }
        event.prevent_default();
    };

    on_window(ev::drop, move |drop| take(&drop, drop.data_transfer()));
    on_window(ev::paste, move |paste| take(&paste, paste.clipboard_data()));
}
