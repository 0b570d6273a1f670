//! What outlasts any one table: the address, the settings, notices and pauses.

use leptos::prelude::*;

use super::dom::{effect, listen};
use super::errand::after;
use super::names::title;
use super::settings::Settings;
use crate::platform::page;
use crate::platform::storage::{self, NotKept};
use crate::table::{Address, GameId, Speed, TableOptions};

const LAST_GAME: &str = "last-game";
const NOTICE_MILLIS: u32 = 6000;

#[derive(Clone, Copy)]
pub struct Club {
    pub address: RwSignal<Address>,
    pub settings: Settings,
    /// Waiting to be read; the first is on show.
    notices: RwSignal<Vec<String>>,
    said_not_kept: StoredValue<bool>,
    open_dialogs: RwSignal<u32>,
    hidden: RwSignal<bool>,
}

impl Club {
    pub fn open() -> Club {
        let club = Club {
            address: RwSignal::default(),
            settings: Settings::load(),
            notices: RwSignal::default(),
            said_not_kept: StoredValue::new(false),
            open_dialogs: RwSignal::new(0),
            hidden: RwSignal::new(page::document().hidden()),
        };
        provide_context(club);
        club.follow_address();
        listen("hashchange", move |_| club.follow_address());
        listen("visibilitychange", move |_| club.hidden.set(page::document().hidden()));
        let mut on_show = (None, None);
        effect(move || {
            if on_show.0 != club.notice() {
                let dismiss = move || drop(club.notices.write().remove(0));
                on_show = (club.notice(), club.notice().map(|_| after(NOTICE_MILLIS, Box::new(dismiss))));
            }
        });
        club
    }

    fn follow_address(self) {
        let last_played = storage::read(LAST_GAME).and_then(|slug| GameId::from_slug(&slug));
        let fragment = page::fragment();
        let (address, notices) = Address::read(&fragment, last_played.unwrap_or_default());
        if !fragment.starts_with(&format!("#/{}", address.game.slug())) {
            // Back must return to this game, not to whichever is played last.
            page::replace_fragment(&address.to_fragment());
        }
        // The table's own save says so if storage fails.
        let _ = storage::write(LAST_GAME, address.game.slug());
        page::document().set_title(title(address.game));
        notices.into_iter().for_each(|notice| self.notify(notice));
        self.address.set(address);
    }

    /// Makes the address say what is on the table, so that a reload asks nothing.
    pub fn show_options(self, options: TableOptions) {
        self.address.write().options = options;
        page::replace_fragment(&self.address.read_untracked().to_fragment());
    }

    pub fn speed(self) -> Speed {
        self.address.with(|address| address.speed).unwrap_or_else(|| self.settings.speed())
    }

    /// The player's choice overrules the address's.
    pub fn choose_speed(self, speed: Speed) {
        self.say_once_if_not_kept(self.settings.set_speed(speed));
        if self.address.read_untracked().speed.is_some() {
            self.address.write().speed = None;
            page::replace_fragment(&self.address.read_untracked().to_fragment());
        }
    }

    pub fn has_sound(self) -> bool {
        self.settings.sound.is_on()
    }

    pub fn toggle_sound(self) {
        self.say_once_if_not_kept(self.settings.sound.toggle());
    }

    pub fn is_still(self) -> bool {
        self.speed() == Speed::Instant
            || self.settings.reduced_motion.is_on()
            || page::prefers_reduced_motion()
    }

    pub fn is_paused(self) -> bool {
        self.hidden.get() || self.open_dialogs.get() > 0
    }

    /// Pauses play while the part being drawn is in the page.
    pub fn pause_while_open(self) {
        self.open_dialogs.update(|open| *open += 1);
        on_cleanup(move || self.open_dialogs.update(|open| *open -= 1));
    }

    pub fn notify(self, notice: String) {
        if !self.notices.read_untracked().contains(&notice) {
            self.notices.write().push(notice);
        }
    }

    pub fn notice(self) -> Option<String> {
        self.notices.read().first().cloned()
    }

    pub fn say_once_if_not_kept(self, stored: Result<(), NotKept>) {
        let Err(reason) = stored else { return };
        if !self.said_not_kept.get_value() {
            self.said_not_kept.set_value(true);
            let state = if reason == NotKept::Full { "full" } else { "blocked" };
            self.notify(format!("Storage is {state}: progress is not being kept."));
        }
    }
}
