//! PHH files: exporting the history, and opening someone's file by picker, drop or paste.

use std::ops::Range;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event, File};

use super::hands::{hand_row, pages, unreadable_row};
use super::{HANDS, note};
use crate::engine::holdem::Holdem;
use crate::engine::{Chips, breathe};
use crate::platform::files::{self, Contents};
use crate::platform::storage::{self, Latest};
use crate::table::phh::{self, PhhError, Replay, Section};
use crate::table::{GameId, Record, archive};
use crate::ui::club::Club;
use crate::ui::dom::{El, el, group, keep, listen, nothing, redrawn};
use crate::ui::errand::Errand;
use crate::ui::focus;
use crate::ui::names::{count, labels, name};
use crate::ui::replay::Screening;
use crate::ui::widgets::{button, file_button, value_of};

/// Where one hand lies in the file. It is read again when it is wanted, so that little is held.
struct Shelved {
    text: Range<usize>,
    first_line: usize,
}

#[derive(Default)]
struct Shelf {
    text: String,
    /// Those that cannot be opened are listed first, so that they are seen.
    bad: Vec<Shelved>,
    good: Vec<Shelved>,
    reading: Option<Errand>,
}

/// The file that is open, if one is.
pub struct Library {
    /// The file's name and how it stands; empty when there is none.
    status: RwSignal<String>,
    /// How many hands are listed. It stays 0 until all are read.
    listed: RwSignal<u32>,
    shelf: StoredValue<Shelf, LocalStorage>,
}

impl Library {
    pub(super) fn new() -> Library {
        Library {
            status: RwSignal::default(),
            listed: RwSignal::default(),
            shelf: StoredValue::new_local(Shelf::default()),
        }
    }

    fn clear(&'static self, status: String) {
        *self.shelf.write_value() = Shelf::default();
        self.listed.set(0);
        self.status.set(status);
    }
}

fn open(club: &'static Club, name: String, contents: Contents) {
    let library = &club.history.library;
    club.screening.set(None);
    club.history.show_tab(HANDS);
    let bytes = match contents {
        Ok(bytes) => bytes,
        Err(reason) => return library.clear(format!("{name} cannot be opened. {reason}")),
    };
    library.clear(format!("Reading {name}…"));
    library.shelf.write_value().reading = Some(Errand::soon(async move {
        let text = phh::decode(&bytes).await;
        drop(bytes);
        let (mut good, mut bad) = (Vec::new(), Vec::new());
        for section in phh::split(&text) {
            let shelved = Shelved {
                text: section.start..section.start + section.text.len(),
                first_line: section.first_line,
            };
            if replay(&section).is_ok() { &mut good } else { &mut bad }.push(shelved);
            if (good.len() + bad.len()).is_multiple_of(200) {
                library.status.set(format!("Reading {name}… {} hands", good.len() + bad.len()));
            }
            breathe().await;
        }
        library.status.set(match (good.len(), bad.len()) {
            (0, 0) => format!("{name} cannot be opened. {}.", phh::NO_HANDS),
            (good, 0) => format!("{name}: {}.", count(good, "hand")),
            (good, bad) => {
                format!("{name}: {} to replay, and {bad} that cannot be opened.", count(good, "hand"))
            }
        });
        if let ([only], [], true) =
            (&good[..], &bad[..], club.history.open.get() && club.game() == GameId::Holdem)
        {
            club.screening.set(Some(Screening::from_file(text[only.text.clone()].into())));
        }
        library.listed.set((good.len() + bad.len()) as u32);
        let shelf = &mut *library.shelf.write_value();
        (shelf.text, shelf.good, shelf.bad) = (text, good, bad);
    }));
}

/// A hand that can be shown on the felt.
fn replay(section: &Section) -> Result<Replay, PhhError> {
    let replay = phh::replay_section(section)?;
    replay
        .misfit()
        .map_or(Ok(replay), |cause| Err(PhhError { hand: section.name.map(Into::into), action: None, cause }))
}

fn open_file(club: &'static Club, file: File) {
    let name = phh::excerpt(&file.name());
    files::read(&file, Box::new(move |contents| open(club, name, contents)));
}

fn open_text(club: &'static Club, text: String) {
    open(club, "The pasted text".into(), files::check_size(text.len()).map(|()| text.into_bytes()));
}

/// Takes a file that is dropped or pasted anywhere on the page.
pub fn accept_files(club: &'static Club) {
    let take = move |event: &Event, carried: Option<DataTransfer>| {
        let Some(carried) = carried else { return };
        let text = carried.get_data("text/plain").unwrap_or_default();
        match carried.files().and_then(|files| files.get(0)) {
            Some(file) => open_file(club, file),
            // Stray text is no reason to open a dialog.
            None if text.contains("variant") => open_text(club, text),
            None => return,
        }
        event.prevent_default();
    };
    listen("dragover", |drag| drag.prevent_default());
    listen("drop", move |drop| take(&drop, drop.unchecked_ref::<DragEvent>().data_transfer()));
    listen("paste", move |paste| take(&paste, paste.unchecked_ref::<ClipboardEvent>().clipboard_data()));
}

/// The open file's hands, or else `own`.
pub(super) fn or(club: &'static Club, own: Box<dyn Fn() -> El>) -> El {
    let library = &club.history.library;
    let has_file = move || !library.status.read().is_empty();
    redrawn(has_file, move || {
        if !has_file() {
            return own();
        }
        let close = move || {
            library.clear(String::new());
            club.history.show_tab(HANDS);
        };
        let list = pages(
            club,
            Box::new(move || library.listed.get() as usize),
            Box::new(move |place| row(club, place)),
        );
        let actions = el(".actions").child(button("Back to my hands", close)).child(picker(club));
        group([actions, note("").attr("role", "status").says(move || library.status.get()), list])
    })
}

fn row(club: &'static Club, place: usize) -> El {
    let shelf = club.history.library.shelf.read_value();
    let Some(shelved) = shelf.bad.iter().chain(&shelf.good).nth(place) else { return nothing() };
    let text = &shelf.text[shelved.text.clone()];
    let Some(section) = phh::split(text).next() else { return nothing() };
    match replay(&Section { first_line: shelved.first_line + section.first_line - 1, ..section }) {
        Err(error) => unreadable_row(&error.to_string()),
        Ok(replay) => {
            let players = replay.hand.players().iter().zip(&replay.names);
            let gains =
                players.map(|(player, name)| (player.stack.saturating_sub(player.starting_stack), name));
            let (gain, winner) =
                gains.max_by_key(|&(gain, _)| gain).filter(|&(gain, _)| gain > Chips::ZERO).unzip();
            let what = format!(
                "{} {}",
                winner.map_or("No winner", String::as_str),
                labels(&replay.hand.board().collect::<Vec<_>>())
            );
            let gain = gain.map(|gain| format!("+{}", replay.units.show(gain))).unwrap_or_default();
            let title = format!("Hand {}", phh::excerpt(section.name.unwrap_or("1")));
            hand_row(club, [&title, &what, &gain], Screening::from_file(text.into()))
        }
    }
}

fn picker(club: &'static Club) -> El {
    file_button("Open a PHH file", Box::new(move |file| open_file(club, file)))
}

pub(super) fn buttons(club: &'static Club) -> El {
    let exports = RwSignal::new(0_u32);
    let export = move || {
        if exports.get() > 0 {
            keep(Errand::now(export_history()));
        }
        nothing()
    };
    let any = !archive::hands(&Latest, GameId::Holdem).is_empty();
    // For a phone, where there must be a field to paste into.
    let paste = el(
        "textarea.paste[rows=1][aria-label=Paste PHH text][placeholder=Or paste or drop PHH here]",
    )
    .on("input", move |input| {
        if value_of(&input).contains('\n') {
            focus::move_on();
            open_text(club, value_of(&input));
        }
    });
    let export_button = button("Export as .phhs", move || *exports.write() += 1).flag("hidden", move || !any);
    group([export_button, picker(club), paste, redrawn(move || exports.get(), export)])
}

async fn export_history() {
    let (mut text, mut number) = (String::new(), 0);
    for key in archive::hands(&Latest, GameId::Holdem).iter().rev() {
        if let Ok(record) = Record::<Holdem>::read(&storage::read(key).unwrap_or_default()) {
            number += 1;
            text += &format!("[{number}]\n{}\n", phh::export(&record, &name));
        }
        breathe().await;
    }
    let _ = files::download("bayou-club-hands.phhs", &text);
}
