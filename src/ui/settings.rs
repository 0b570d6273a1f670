//! The player's preferences. Each is stored under its own key, so that one bad value spoils no other.

use leptos::ev;
use leptos::prelude::*;

use super::components::on_window;
use super::route::Route;
use super::state::ClubStorage;
use crate::platform::page;
use crate::records::Store;
use crate::table::Speed;

const SPEED_KEY: &str = "setting:speed";

/// A preference that is on or off.
#[derive(Clone, Copy)]
pub enum Preference {
    Sound,
    FourColours,
    ReducedMotion,
    /// Speech input sets off one-letter shortcuts by accident, so they can be switched off.
    LetterKeys,
    Odds,
    AskBeforeBigBets,
}

/// Each preference's storage key and default, in the order of `Preference`.
const PREFERENCES: [(&str, bool); 6] = [
    ("setting:sound", true),
    ("setting:four-colours", false),
    ("setting:reduced-motion", false),
    ("setting:letter-keys", true),
    ("setting:odds", false),
    ("setting:ask-before-big-bets", true),
];

#[derive(Clone, Copy, PartialEq)]
struct Stored {
    speed: Speed,
    switches: [bool; PREFERENCES.len()],
}

impl Stored {
    fn read(store: &dyn Store) -> Stored {
        let switch = |(key, default): (&str, bool)| match store.read(key).as_deref() {
            Some("on") => true,
            Some("off") => false,
            _ => default,
        };
        let speed = store.read(SPEED_KEY).and_then(|slug| Speed::from_slug(&slug));
        Stored { speed: speed.unwrap_or_default(), switches: PREFERENCES.map(switch) }
    }
}

/// The preferences in force. The address and the host page may overrule them until the player chooses.
#[derive(Clone, Copy)]
pub struct Settings {
    stored: Memo<Stored>,
    /// It is notified whenever a preference may have been written, here or in another tab.
    written: Trigger,
    pub muted_by_host: RwSignal<bool>,
    route: Route,
    storage: StoredValue<ClubStorage>,
}

impl Settings {
    pub fn new() -> Settings {
        let (storage, written) = (expect_context::<ClubStorage>(), Trigger::new());
        let stored = Memo::new(move |_| {
            written.track();
            storage.epoch();
            Stored::read(&storage.get())
        });
        on_window(ev::storage, move |_| written.notify());
        let storage = StoredValue::new(storage);
        Settings { stored, written, muted_by_host: RwSignal::new(false), route: expect_context(), storage }
    }

    fn write(self, key: &str, value: &str) {
        let storage = self.storage.get_value();
        storage.warn_if_failed(storage.get().write(key, value));
        self.written.notify();
    }

    pub fn is_on(self, preference: Preference) -> bool {
        let stored = self.stored.get().switches[preference as usize];
        match preference {
            Preference::Sound => {
                !self.muted_by_host.get() && self.route.address.read().embedding.sound.unwrap_or(stored)
            }
            _ => stored,
        }
    }

    pub fn toggle(self, preference: Preference) {
        self.write(PREFERENCES[preference as usize].0, if self.is_on(preference) { "off" } else { "on" });
        if matches!(preference, Preference::Sound) {
            self.muted_by_host.set(false);
            if self.route.address.read().embedding.sound.is_some() {
                self.route.amend(|address| address.embedding.sound = None);
            }
        }
    }

    pub fn speed(self) -> Speed {
        self.route.address.read().speed.unwrap_or(self.stored.get().speed)
    }

    pub fn choose_speed(self, speed: Speed) {
        self.write(SPEED_KEY, speed.slug());
        if self.route.address.read().speed.is_some() {
            self.route.amend(|address| address.speed = None);
        }
    }

    /// Whether nothing is to be animated.
    pub fn is_still(self) -> bool {
        self.speed() == Speed::Instant
            || self.is_on(Preference::ReducedMotion)
            || page::prefers_reduced_motion()
    }
}
