//! Taking in files. They are only read into memory here: History parses them, with code that loads later.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{DataTransfer, Event, File};

use crate::platform::files;
use crate::records::{FileError, LARGEST_FILE};
use crate::ui::components::on_window;
use crate::ui::state::{HandFile, HandFilter, HistoryTab, Import, Overlays};

/// Text that is pasted on the page is taken for a hand if it has one of these. Stray text opens no dialog.
const SIGNS_OF_A_HAND: [&str; 6] = ["variant", "Hand #", "Game #", "hand #", "Seat ", "big blind"];

fn looks_like_a_hand(text: &str) -> bool {
    let text = text.replace('\u{a0}', " ");
    is_json(&text) || (text.contains('\n') && SIGNS_OF_A_HAND.iter().any(|sign| text.contains(sign)))
}

/// Poker Now's download is all on one line.
pub fn is_json(text: &str) -> bool {
    text.contains("\"gameId\"")
}

fn open(overlays: Overlays, files: Vec<HandFile>) {
    let study = overlays.study;
    let number = study.imports.try_update_value(|imports| {
        *imports += 1;
        *imports
    });
    study.import.set(Some(Import { number: number.unwrap_or_default(), files: files.into(), index: None }));
    study.player.set(None);
    study.filter.set(HandFilter::All);
    study.is_stopped.set(false);
    overlays.back_to_table();
    overlays.open_history(HistoryTab::Hands);
}

pub fn open_files(overlays: Overlays, picked: Vec<File>) {
    spawn_local(async move {
        let (mut files, mut room) = (Vec::new(), LARGEST_FILE);
        for file in picked {
            let (name, size) = (Some(file.name()), file.size() as usize);
            let is_one_too_many = (room + 1..=LARGEST_FILE).contains(&size);
            let bytes =
                if is_one_too_many { Err(FileError::TooLargeTogether) } else { files::read(file).await };
            room = room.saturating_sub(bytes.as_ref().map_or(0, Vec::len));
            files.push(HandFile { name, bytes });
        }
        open(overlays, files);
    });
}

pub fn open_text(overlays: Overlays, text: &str) {
    let bytes = if text.len() > LARGEST_FILE { Err(FileError::TooLarge) } else { Ok(text.into()) };
    open(overlays, vec![HandFile { name: None, bytes }]);
}

/// Takes files that are dropped or pasted anywhere on the page, while the calling component is in it.
pub fn accept_dropped_files() {
    let overlays = expect_context::<Overlays>();
    let take = move |event: &Event, carried: Option<DataTransfer>| {
        // The page takes a dropped backup before this hears of it.
        let Some(carried) = carried.filter(|_| !event.default_prevented()) else { return };
        let (dropped, text) =
            (files::listed(carried.files()), carried.get_data("text/plain").unwrap_or_default());
        if !dropped.is_empty() {
            open_files(overlays, dropped);
        } else if looks_like_a_hand(&text) {
            open_text(overlays, &text);
        } else {
            return;
        }
        event.prevent_default();
    };

    on_window(ev::drop, move |drop| take(&drop, drop.data_transfer()));
    on_window(ev::paste, move |paste| take(&paste, paste.clipboard_data()));
}
