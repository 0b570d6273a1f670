//! The player's preferences. Each is stored under its own key, so that one bad value spoils no other.

use leptos::prelude::*;

use crate::platform::storage::{self, NotKept};
use crate::table::Speed;

const SPEED: &str = "setting:speed";

/// A preference that is on or off.
#[derive(Clone, Copy)]
pub struct Switch {
    key: &'static str,
    on: RwSignal<bool>,
}

impl Switch {
    fn load(key: &'static str, default: bool) -> Switch {
        let on = match storage::read(key).as_deref() {
            Some("on") => true,
            Some("off") => false,
            _ => default,
        };
        Switch { key, on: RwSignal::new(on) }
    }

    pub fn is_on(self) -> bool {
        self.on.get()
    }

    pub fn toggle(self) -> Result<(), NotKept> {
        self.on.update(|on| *on = !*on);
        storage::write(self.key, if self.on.get_untracked() { "on" } else { "off" })
    }
}

#[derive(Clone, Copy)]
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
    pub fn load() -> Settings {
        Settings {
            speed: RwSignal::new(
                storage::read(SPEED).and_then(|slug| Speed::from_slug(&slug)).unwrap_or_default(),
            ),
            sound: Switch::load("setting:sound", true),
            four_colours: Switch::load("setting:four-colours", false),
            reduced_motion: Switch::load("setting:reduced-motion", false),
            letter_keys: Switch::load("setting:letter-keys", true),
            odds: Switch::load("setting:odds", false),
        }
    }

    pub fn speed(self) -> Speed {
        self.speed.get()
    }

    pub fn set_speed(self, speed: Speed) -> Result<(), NotKept> {
        self.speed.set(speed);
        storage::write(SPEED, speed.slug())
    }
}
