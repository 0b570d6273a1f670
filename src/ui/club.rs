//! What outlasts any one table: the address, the settings, notices and pauses.

use std::cell::Cell;

use leptos::prelude::*;

use super::dom::{effect, handle, listen};
use super::errand::after;
use super::history::History;
use super::names::title;
use super::replay::Screening;
use super::settings::Settings;
use crate::platform::parent::{self, Command};
use crate::platform::{page, storage};
use crate::table::{Address, GameId, NotKept, Speed, TableOptions, Visit};

const LAST_GAME: &str = "last-game";
const NOTICE_MILLIS: u32 = 6000;

thread_local! {
    /// For dialogs, which can be drawn from anywhere.
    static THE_CLUB: Cell<Option<&'static Club>> = const { Cell::new(None) };
}

pub struct Club {
    pub address: RwSignal<Address>,
    pub settings: Settings,
    pub history: History,
    /// The hand being replayed in place of the table.
    pub screening: RwSignal<Option<Screening>>,
    /// It changes when everything must be read from storage again.
    pub epoch: RwSignal<u32>,
    pub paused_by_host: RwSignal<bool>,
    muted_by_host: RwSignal<bool>,
    /// Waiting to be read; the first is on show.
    notices: RwSignal<Vec<String>>,
    said_not_kept: RwSignal<bool>,
    open_dialogs: RwSignal<u32>,
    hidden: RwSignal<bool>,
}

impl Club {
    pub fn open() -> &'static Club {
        let club = handle(Club {
            address: RwSignal::default(),
            settings: Settings::new(),
            history: History::new(),
            screening: RwSignal::default(),
            epoch: RwSignal::default(),
            paused_by_host: RwSignal::default(),
            muted_by_host: RwSignal::default(),
            notices: RwSignal::default(),
            said_not_kept: RwSignal::default(),
            open_dialogs: RwSignal::default(),
            hidden: RwSignal::new(page::document().hidden()),
        });
        THE_CLUB.set(Some(club));
        club.follow_address();
        listen("hashchange", move |_| club.follow_address());
        listen("visibilitychange", move |_| club.hidden.set(page::document().hidden()));
        listen("message", move |message| match parent::command(&message) {
            Some(Command::Pause(paused)) => club.paused_by_host.set(paused),
            Some(Command::Mute(muted)) => club.muted_by_host.set(muted),
            None => {}
        });

        let mut on_show = (None, None);
        effect(move || {
            if on_show.0 != club.notice() {
                let dismiss = move || drop(club.notices.write().remove(0));
                on_show = (club.notice(), club.notice().map(|_| after(NOTICE_MILLIS, Box::new(dismiss))));
            }
        });
        club
    }

    fn follow_address(&'static self) {
        let fragment = page::fragment();
        // The address says which storage to use, and that says which game was played last.
        let store = Address::read(&fragment, GameId::default()).0.embedding.store;
        if self.epoch.get() == 0 || store != self.address.read().embedding.store {
            storage::use_namespace(&store);
            self.read_storage_again();
        }
        let last_played = storage::read(LAST_GAME).and_then(|slug| GameId::from_slug(&slug));
        let (mut address, notices) = Address::read(&fragment, last_played.unwrap_or_default());
        // `today` sorts after every date, and a date to come is no one's yet.
        let dated = matches!(&address.options.visit, Some(Visit::Daily(date)) if *date > page::today());
        if dated {
            address.options.visit = Some(Visit::Daily(page::today()));
        }
        if dated || !fragment.starts_with(&format!("#/{}", address.game.slug())) {
            // Back must return to this table, not to whichever is played last.
            page::replace_fragment(&address.to_fragment());
        }
        // The table's own save says so if storage fails.
        let _ = storage::write(LAST_GAME, address.game.slug());
        page::document().set_title(title(address.game));
        notices.into_iter().for_each(|notice| self.notify(notice));
        self.screening.set(None);
        self.history.open.set(false);
        self.address.set(address);
    }

    pub fn read_storage_again(&'static self) {
        self.settings.load();
        *self.epoch.write() += 1;
    }

    /// Goes to the player's own table at this game, or to one beside it.
    pub fn go_to(&'static self, game: GameId, visit: Option<Visit>) {
        self.history.open.set(false);
        page::go_to_fragment(&self.address.read().to(game, visit).to_fragment());
    }

    /// Makes the address say what is on the table, so that a reload asks nothing.
    pub fn show_options(&'static self, options: TableOptions) {
        self.amend_address(&|address| address.options = options.clone());
    }

    fn amend_address(&'static self, amend: &dyn Fn(&mut Address)) {
        amend(&mut self.address.write());
        page::replace_fragment(&self.address.read_untracked().to_fragment());
    }

    pub fn game(&'static self) -> GameId {
        self.address.read().game
    }

    pub fn visit(&'static self) -> Option<Visit> {
        self.address.read().options.visit.clone()
    }

    pub fn speed(&'static self) -> Speed {
        self.address.read().speed.unwrap_or_else(|| self.settings.speed())
    }

    /// The player's choice overrules the address's.
    pub fn choose_speed(&'static self, speed: Speed) {
        self.say_once_if_not_kept(self.settings.set_speed(speed));
        if self.address.read().speed.is_some() {
            self.amend_address(&|address| address.speed = None);
        }
    }

    pub fn has_sound(&'static self) -> bool {
        !self.muted_by_host.get()
            && self.address.read().embedding.sound.unwrap_or_else(|| self.settings.sound.is_on())
    }

    /// The player's choice overrules the address's and the host's.
    pub fn toggle_sound(&'static self) {
        self.say_once_if_not_kept(self.settings.sound.set(!self.has_sound()));
        self.muted_by_host.set(false);
        if self.address.read().embedding.sound.is_some() {
            self.amend_address(&|address| address.embedding.sound = None);
        }
    }

    pub fn is_still(&'static self) -> bool {
        self.speed() == Speed::Instant
            || self.settings.reduced_motion.is_on()
            || page::prefers_reduced_motion()
    }

    pub fn is_paused(&'static self) -> bool {
        self.hidden.get() || self.paused_by_host.get() || self.open_dialogs.get() > 0
    }

    /// Pauses play while the part being drawn is in the page.
    pub fn pause_while_open() {
        if let Some(club) = THE_CLUB.get() {
            *club.open_dialogs.write() += 1;
            on_cleanup(move || *club.open_dialogs.write() -= 1);
        }
    }

    pub fn notify(&'static self, notice: String) {
        if !self.notices.read_untracked().contains(&notice) {
            self.notices.write().push(notice);
        }
    }

    pub fn notice(&'static self) -> Option<String> {
        self.notices.read().first().cloned()
    }

    pub fn say_once_if_not_kept(&'static self, stored: Result<(), NotKept>) {
        let Err(reason) = stored else { return };
        if !self.said_not_kept.get_untracked() {
            self.said_not_kept.set(true);
            self.notify(format!("Storage is {}: progress is not being kept.", reason.state()));
        }
    }
}
