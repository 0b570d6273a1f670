//! A file that is dropped on the page. Left alone, the browser would open it in the game's place.

use leptos::ev;
use leptos::prelude::*;

use super::components::{Notices, Words, on_window};
use super::route::Route;
use super::state::{Overlays, SheetName};
use crate::platform::files;
use crate::text;

/// Takes a backup at any table. A table that opens hand files takes the rest, and any other says where to go.
pub fn answer_dropped_files() {
    let (route, overlays, notices): (Route, Overlays, Notices) =
        (expect_context(), expect_context(), expect_context());
    let words = expect_context::<Words>();
    on_window(ev::dragover, |drag| drag.prevent_default());
    on_window(ev::drop, move |drop| {
        let files = files::listed(drop.data_transfer().and_then(|carried| carried.files()));
        let Some(first) = files.first() else { return };
        // A phone may have put `.txt` after the name's own ending.
        if files.len() == 1 && first.name().to_ascii_lowercase().contains(".json") {
            overlays.open_files(SheetName::Settings, files);
        } else if route.history_game(overlays).info().opens_hand_files {
            overlays.open_files(SheetName::History, files);
        } else {
            notices.add(words.say(text::club::file_not_wanted(route.game_for_hand_files())));
        }
        drop.prevent_default();
    });
}
