use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::platform::audio::{Sound, Speaker};

/// Making a speaker is slow, so it waits this many milliseconds for the tap to be answered on screen.
const OPENING_DELAY: u32 = 120;

/// The page's one speaker. The page is silent until it has been woken.
#[derive(Clone, Copy)]
pub struct Sounds {
    speaker: StoredValue<Option<Speaker>, LocalStorage>,
    is_opened: StoredValue<bool>,
}

impl Sounds {
    pub fn new() -> Sounds {
        Sounds { speaker: StoredValue::new_local(None), is_opened: StoredValue::new(false) }
    }

    /// Call this from a tap or a key, since browsers allow sound only after one.
    pub fn wake(self) {
        if !std::mem::replace(&mut self.is_opened.write_value(), true) {
            Timeout::new(OPENING_DELAY, move || self.speaker.set_value(Speaker::new().ok())).forget();
        }
        self.speaker.read_value().iter().for_each(Speaker::wake);
    }

    pub fn play(self, sound: Sound) {
        // A browser with no audio is only quieter.
        let _ = self.speaker.write_value().as_mut().map(|speaker| speaker.play(sound));
    }
}
