//! The player's preferences. Each is stored under its own key, so that one bad value spoils no other.

use leptos::ev;
use leptos::prelude::*;

use super::components::on_window;
use super::route::Route;
use super::state::ClubStorage;
use crate::platform::{page, site};
use crate::records::{Language, Store};
use crate::table::{GameId, Mascot, Person, Speed, VenueId};

const SPEED_KEY: &str = "setting:speed";
/// `assets/site.js` reads it too, so that the page is in the right language while it loads.
const LANGUAGE_KEY: &str = "setting:language";
const NAME_KEY: &str = "setting:name";
const PORTRAIT_KEY: &str = "setting:portrait";

fn deck_key(game: GameId) -> String {
    format!("setting:deck:{}", game.slug())
}

/// A setting that is on or off. A game declares any of its own.
#[derive(Clone, Copy, PartialEq)]
pub struct Preference {
    key: &'static str,
    default: bool,
}

impl Preference {
    pub const SOUND: Preference = Preference::new("setting:sound", true);
    pub const FOUR_COLOURS: Preference = Preference::new("setting:four-colours", false);
    pub const REDUCED_MOTION: Preference = Preference::new("setting:reduced-motion", false);
    pub const LARGE_TEXT: Preference = Preference::new("setting:large-text", false);
    /// Speech input sets off one-letter shortcuts by accident, so they can be switched off.
    pub const LETTER_KEYS: Preference = Preference::new("setting:letter-keys", true);
    /// Whether amounts are given in big blinds, at a table that has them.
    pub const BIG_BLINDS: Preference = Preference::new("setting:big-blinds", false);
    /// Whether other people's chat is hidden at tables for friends.
    pub const MUTE_CHAT: Preference = Preference::new("setting:mute-chat", false);

    /// `key` is where it is stored, and starts with `setting:`.
    pub const fn new(key: &'static str, default: bool) -> Preference {
        Preference { key, default }
    }
}

/// Something that can be had in the colours of a venue.
#[derive(Clone, Copy)]
pub enum Look {
    Felt,
    CardBack,
}

/// Each look's storage key, in the order of `Look`.
const LOOKS: [&str; 2] = ["setting:felt", "setting:card-back"];

#[derive(Clone, PartialEq)]
struct Stored {
    speed: Speed,
    language: Option<Language>,
    /// The preferences that the player has set, by their keys.
    switches: Vec<(String, bool)>,
    /// Whether each game has the Classic deck, in the order of `GameId`.
    classic_decks: [bool; GameId::ALL.len()],
    looks: [Option<VenueId>; LOOKS.len()],
}

impl Stored {
    fn read(store: &dyn Store) -> Stored {
        let switch = |key: String| match store.read(&key)?.as_str() {
            "on" => Some((key, true)),
            "off" => Some((key, false)),
            _ => None,
        };
        let speed = store.read(SPEED_KEY).and_then(|slug| Speed::from_slug(&slug));
        let is_classic = |game: GameId| match store.read(&deck_key(game)).as_deref() {
            Some("classic") => true,
            Some("club") => false,
            _ => game.info().prefers_classic_deck,
        };
        Stored {
            speed: speed.unwrap_or_default(),
            language: store.read(LANGUAGE_KEY).and_then(|code| Language::from_code(&code)),
            switches: store
                .keys()
                .into_iter()
                .filter(|key| key.starts_with("setting:"))
                .filter_map(switch)
                .collect(),
            classic_decks: GameId::ALL.map(is_classic),
            looks: LOOKS.map(|key| VenueId::from_slug(&store.read(key)?)),
        }
    }
}

/// The preferences in force. The address and the host page may overrule them until the player chooses.
#[derive(Clone, Copy)]
pub struct Settings {
    stored: Memo<Stored>,
    /// The name and the portrait that the player has chosen.
    pub person: Memo<Person>,
    /// A trigger for whenever a preference may have been written, here or in another tab.
    written: Trigger,
    pub muted_by_host: RwSignal<bool>,
    route: Route,
    storage: StoredValue<ClubStorage>,
}

impl Settings {
    pub fn new() -> Settings {
        let (storage, written) = (expect_context::<ClubStorage>(), Trigger::new());
        let route = expect_context::<Route>();
        let stored = Memo::new(move |_| {
            written.track();
            storage.epoch();
            Stored::read(&storage.get())
        });
        let person = Memo::new(move |_| {
            written.track();
            storage.epoch();
            let read = |key| storage.get().read(key).unwrap_or_default();
            let chosen_name = storage.get().read(NAME_KEY);
            Person {
                name: chosen_name.map_or_else(
                    || route.address.read().embedding.name.clone(),
                    |name| Person::tidy_name(&name),
                ),
                portrait: Mascot::from_slug(&read(PORTRAIT_KEY)),
                ..Person::default()
            }
        });
        on_window(ev::storage, move |_| written.notify());
        let storage = StoredValue::new(storage);
        Settings { stored, person, written, muted_by_host: RwSignal::new(false), route, storage }
    }

    fn write(self, key: &str, value: &str) {
        let storage = self.storage.get_value();
        storage.warn_if_failed(storage.get().write(key, value));
        self.written.notify();
    }

    pub fn is_on(self, preference: Preference) -> bool {
        let chosen =
            self.stored.read().switches.iter().find(|(key, _)| key == preference.key).map(|switch| switch.1);
        if preference != Preference::SOUND {
            return chosen.unwrap_or(preference.default);
        }
        !self.muted_by_host.get()
            && chosen.or(self.route.address.read().embedding.sound).unwrap_or(preference.default)
    }

    /// Runs `react` each time that this preference is switched, and not when another is.
    pub fn on_switch(self, preference: Preference, react: impl Fn() + 'static) {
        let is_on = Memo::new(move |_| self.is_on(preference));
        Effect::watch(move || is_on.get(), move |_, _, _| react(), false);
    }

    pub fn toggle(self, preference: Preference) {
        self.write(preference.key, if self.is_on(preference) { "off" } else { "on" });
        if preference == Preference::SOUND {
            self.muted_by_host.set(false);
        }
    }

    pub fn speed(self) -> Speed {
        self.route.address.read().speed.unwrap_or(self.stored.read().speed)
    }

    pub fn choose_speed(self, speed: Speed) {
        self.write(SPEED_KEY, speed.slug());
        if self.route.address.read().speed.is_some() {
            self.route.amend(|address| address.speed = None);
        }
    }

    pub fn language(self) -> Language {
        self.route
            .address
            .read()
            .language
            .or(self.stored.read().language)
            .unwrap_or_else(site::default_language)
    }

    pub fn choose_language(self, language: Language) {
        self.write(LANGUAGE_KEY, language.code());
        if self.route.address.read().language.is_some() {
            self.route.amend(|address| address.language = None);
        }
    }

    pub fn has_classic_deck(self, game: GameId) -> bool {
        self.stored.read().classic_decks[game as usize]
    }

    pub fn choose_deck(self, game: GameId, is_classic: bool) {
        self.write(&deck_key(game), if is_classic { "classic" } else { "club" });
    }

    /// The venue whose colours the player has chosen for this, if any.
    pub fn look(self, look: Look) -> Option<VenueId> {
        self.stored.read().looks[look as usize]
    }

    pub fn choose_look(self, look: Look, venue: Option<VenueId>) {
        self.write(LOOKS[look as usize], venue.map_or("", VenueId::slug));
    }

    pub fn choose_name(self, typed: &str) {
        self.write(NAME_KEY, &Person::tidy_name(typed).unwrap_or_default());
    }

    pub fn choose_portrait(self, mascot: Option<Mascot>) {
        self.write(PORTRAIT_KEY, mascot.map_or("", Mascot::slug));
    }

    /// Whether nothing is to be animated.
    pub fn is_still(self) -> bool {
        self.speed() == Speed::Instant
            || self.is_on(Preference::REDUCED_MOTION)
            || page::prefers_reduced_motion()
    }
}
