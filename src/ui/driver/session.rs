//! Which table is in play: its save, its address, and the other tabs that may want it.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::Driver;
use crate::platform::entropy;
use crate::platform::save_slot::SaveSlot;
use crate::table::{Hosted, Table, TableOptions, Visit};
use crate::ui::errand::Errand;
use crate::ui::history;
use crate::ui::interruption::Interruption;
use crate::ui::names::YOU;
use crate::ui::scene::Presented;

pub(super) struct Session<G: Hosted> {
    pub table: Table<G>,
    pub slot: SaveSlot,
    /// Dropping it cancels it, so a closed table leaves nothing running.
    pub timer: Option<Timeout>,
    pub errand: Option<Errand>,
    /// Play stopped for a pause, and goes on when that ends.
    pub stalled: bool,
    pub unlock_timer: Option<Timeout>,
}

impl<G: Hosted> Session<G> {
    pub fn load(mut slot: SaveSlot, options: TableOptions) -> (Session<G>, Option<Interruption>) {
        let mut interruption = None;
        let restored = slot.read().and_then(|save| match Table::restore(&save, &[YOU]) {
            Ok(table) => Some(table),
            Err(error) => {
                slot.set_aside(&save);
                interruption = Some(Interruption::UnreadableSave { error, save });
                None
            }
        });
        let table = restored.unwrap_or_else(|| Table::open(options, entropy(), &[YOU]));
        (Session { table, slot, timer: None, errand: None, stalled: false, unlock_timer: None }, interruption)
    }

    /// Cancels whatever would have carried play on.
    pub fn stop(&mut self) {
        (self.stalled, self.timer, self.errand) = (false, None, None);
    }
}

impl<G: Presented> Driver<G> {
    pub fn replace(&'static self, game: G) {
        self.story.clear();
        self.act(|table| table.replace(game, entropy()));
    }

    pub fn open_fresh(&'static self, options: TableOptions) {
        self.interruption.set(None);
        self.story.clear();
        self.act(|table| table.reopen(options, entropy()));
    }

    pub fn keep_table(&'static self) {
        self.interruption.set(None);
        self.club.show_options(self.table(|table| table.options().clone()));
    }

    /// Takes the table back from another tab, as that tab left it.
    pub fn play_here(&'static self) {
        let options = self.club.address.read().options.clone();
        let slot = self.session.read_value().slot.reclaim();
        let (session, interruption) = Session::load(slot, options);
        self.club.show_options(session.table.options().clone());
        self.session.set_value(session);
        self.locked.set(false);
        self.interruption.set(interruption);
        self.story.clear();
        self.start();
    }

    pub(super) fn follow_address(&'static self) {
        let address = self.club.address.get();
        let asking = matches!(*self.interruption.read(), Some(Interruption::OtherOptions(_)));
        let options = self.session.read_value().table.options().clone();
        // A finished daily table gives way to a later one, but its result is not lost to an old link.
        let goes_back = match (&address.options.visit, &options.visit) {
            (Some(Visit::Daily(asked)), Some(Visit::Daily(played))) => asked < played,
            _ => false,
        };
        // A table in another slot is about to take this one's place.
        let is_leaving = address.slot() != self.session.read_value().slot.key();
        if is_leaving || address.options.resumes(&options) {
            if asking {
                self.interruption.set(None);
            }
        } else if self.has_play() || (goes_back && self.is_over()) {
            if !self.stop_if_taken_over() {
                self.interruption.set(Some(Interruption::OtherOptions(address.options)));
            }
        } else {
            self.story.clear();
            self.act(|table| table.reopen(address.options, entropy()));
        }
    }

    pub(super) fn save(&'static self) {
        let Session { table, slot, .. } = &mut *self.session.write_value();
        self.club.say_once_if_not_kept(slot.write(table.save()));
        table.take_finished(YOU).into_iter().for_each(|finished| history::keep(self.club, G::ID, finished));
    }

    pub(super) fn stop_if_taken_over(&'static self) -> bool {
        let taken_over = self.session.read_value().slot.is_taken_over();
        if taken_over && self.interruption.get() != Some(Interruption::OtherTab) {
            self.interruption.set(Some(Interruption::OtherTab));
        }
        taken_over
    }
}
