//! The player's preferences. Each is stored under its own key, so that one bad value spoils no other.

use leptos::prelude::*;

use crate::platform::storage;
use crate::table::{NotKept, Speed};

const SPEED: &str = "setting:speed";

/// A preference that is on or off.
pub struct Switch {
    key: &'static str,
    default: bool,
    on: RwSignal<bool>,
}

impl Switch {
    fn new(key: &'static str, default: bool) -> Switch {
        Switch { key, default, on: RwSignal::new(default) }
    }

    fn load(&self) {
        self.on.set(match storage::read(self.key).as_deref() {
            Some("on") => true,
            Some("off") => false,
            _ => self.default,
        });
    }

    pub fn is_on(&self) -> bool {
        self.on.get()
    }

    pub fn toggle(&self) -> Result<(), NotKept> {
        self.set(!self.is_on())
    }

    pub fn set(&self, on: bool) -> Result<(), NotKept> {
        self.on.set(on);
        storage::write(self.key, if on { "on" } else { "off" })
    }
}

pub struct Settings {
    speed: RwSignal<Speed>,
    pub sound: Switch,
    pub four_colours: Switch,
    pub reduced_motion: Switch,
    /// Speech input sets off one-letter shortcuts by accident, so they can be switched off.
    pub letter_keys: Switch,
    pub odds: Switch,
}

impl Settings {
    pub fn new() -> Settings {
        Settings {
            speed: RwSignal::default(),
            sound: Switch::new("setting:sound", true),
            four_colours: Switch::new("setting:four-colours", false),
            reduced_motion: Switch::new("setting:reduced-motion", false),
            letter_keys: Switch::new("setting:letter-keys", true),
            odds: Switch::new("setting:odds", false),
        }
    }

    pub fn load(&self) {
        self.speed.set(storage::read(SPEED).and_then(|slug| Speed::from_slug(&slug)).unwrap_or_default());
        [&self.sound, &self.four_colours, &self.reduced_motion, &self.letter_keys, &self.odds]
            .into_iter()
            .for_each(Switch::load);
    }

    pub fn speed(&self) -> Speed {
        self.speed.get()
    }

    pub fn set_speed(&self, speed: Speed) -> Result<(), NotKept> {
        self.speed.set(speed);
        storage::write(SPEED, speed.slug())
    }
}
