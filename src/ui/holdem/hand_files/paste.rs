//! Hands that are pasted or dragged in as text. History reads them, with code that loads later.

use leptos::ev;
use leptos::prelude::*;
use web_sys::{DataTransfer, Event};

use crate::platform::files;
use crate::records::hand_files::has_game_id;
use crate::ui::components::on_window;
use crate::ui::state::{Overlays, SheetName};

/// Text that is pasted on the page is taken for a hand if it has one of these. Stray text opens no dialog.
const SIGNS_OF_A_HAND: [&str; 6] = ["variant", "Hand #", "Game #", "hand #", "Seat ", "big blind"];

fn looks_like_a_hand(text: &str) -> bool {
    let text = text.replace('\u{a0}', " ");
    has_game_id(&text) || (text.contains('\n') && SIGNS_OF_A_HAND.iter().any(|sign| text.contains(sign)))
}

/// Takes hands that are pasted anywhere on the page, while the calling component is in it.
pub fn accept_pasted_hands() {
    let overlays = expect_context::<Overlays>();
    let take = move |event: &Event, carried: Option<DataTransfer>| {
        // The page takes dropped files before this hears of them.
        let Some(carried) = carried.filter(|_| !event.default_prevented()) else { return };
        let (mut opened, text) =
            (files::listed(carried.files()), carried.get_data("text/plain").unwrap_or_default());
        if opened.is_empty() && looks_like_a_hand(&text) {
            opened.extend(files::of_text(&text));
        }
        if !opened.is_empty() {
            overlays.open_files(SheetName::History, opened);
            event.prevent_default();
        }
    };
    on_window(ev::drop, move |drop| take(&drop, drop.data_transfer()));
    on_window(ev::paste, move |paste| take(&paste, paste.clipboard_data()));
}
