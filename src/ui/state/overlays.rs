//! What is open over the table, or in its place.

use leptos::prelude::*;
use web_sys::File;

use super::study::ReplaySource;
use crate::records::library::Digest;
use crate::table::GameId;
use crate::text::Line;

#[derive(Clone, Copy, PartialEq)]
pub enum SheetName {
    HowToPlay,
    History,
    Settings,
    HouseRules,
    Stars,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum HistoryTab {
    #[default]
    Hands,
    ThisDeal,
    Statistics,
    Report,
}

/// A replay takes the table's place, so all of this lives outside the table, and History comes back as it was.
#[derive(Clone, Copy)]
pub struct Overlays {
    pub sheet: RwSignal<Option<SheetName>>,
    pub replay: RwSignal<Option<ReplaySource>>,
    /// Whether the game's lesson has taken the table's place.
    pub lesson: RwSignal<bool>,
    pub history_tab: RwSignal<HistoryTab>,
    /// How far down the list of hands its page starts.
    pub first_row: RwSignal<usize>,
    /// The row of that list that was last opened.
    pub focused_row: StoredValue<Option<(Digest, Option<usize>)>>,
    /// The game whose History opens away from a table of the player's own.
    pub history_game: RwSignal<Option<GameId>>,
    /// The slot and the log of the table whose place a replay or a lesson has taken.
    pub hidden_log: StoredValue<Option<(String, Vec<Line>)>>,
    /// Files that wait for a sheet to read them: a backup for Settings, or hands for History.
    files: RwSignal<Option<(SheetName, Vec<File>)>, LocalStorage>,
}

impl Overlays {
    pub fn new() -> Overlays {
        Overlays {
            sheet: RwSignal::default(),
            replay: RwSignal::default(),
            lesson: RwSignal::default(),
            history_tab: RwSignal::default(),
            first_row: RwSignal::default(),
            focused_row: StoredValue::default(),
            history_game: RwSignal::default(),
            hidden_log: StoredValue::default(),
            files: RwSignal::new_local(None),
        }
    }

    pub fn open(self, sheet: SheetName) {
        self.focused_row.set_value(None);
        self.sheet.set(Some(sheet));
    }

    pub fn open_history(self, tab: HistoryTab) {
        self.history_tab.set(tab);
        self.first_row.set(0);
        self.open(SheetName::History);
    }

    /// Opens a sheet, and hands it these files.
    pub fn open_files(self, sheet: SheetName, files: Vec<File>) {
        self.files.set(Some((sheet, files)));
        self.back_to_table();
        self.open(sheet);
    }

    /// The files that have been handed to this sheet. An effect that asks runs again when there are more.
    pub fn take_files(self, sheet: SheetName) -> Vec<File> {
        self.files.track();
        self.files
            .write_untracked()
            .take_if(|files| files.0 == sheet)
            .map(|files| files.1)
            .unwrap_or_default()
    }

    /// Whether a sheet is open, or is about to be. Behind a replay, History is only waiting to come back.
    pub fn has_sheet_open(self) -> bool {
        self.sheet.read().is_some() && self.replay.read().is_none()
    }

    /// Whether a replay or a lesson has taken the table's place.
    pub fn hides_table(self) -> bool {
        self.replay.read().is_some() || self.lesson.get()
    }

    pub fn back_to_table(self) {
        self.replay.set(None);
        self.lesson.set(false);
    }

    pub fn close_all(self) {
        self.sheet.set(None);
        self.back_to_table();
    }

    pub fn start_lesson(self) {
        self.close_all();
        self.lesson.set(true);
    }
}
