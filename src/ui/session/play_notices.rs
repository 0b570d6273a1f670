//! Telling a host page when play starts and stops, which is when a game portal may show something of its own.

use leptos::prelude::*;

use crate::platform::host::{self, Notice};
use crate::table::GameId;

/// Follows `is_playing` for as long as the calling component is in the page.
pub fn tell_host_of_play(game: GameId, is_playing: Signal<bool>) {
    if !host::is_framed() {
        return;
    }
    let has_started = ArcStoredValue::new(false);
    let tell = move |is_playing: bool| {
        if std::mem::replace(&mut *has_started.write_value(), is_playing) != is_playing {
            host::tell(game, if is_playing { Notice::PlayStarted } else { Notice::PlayStopped });
        }
    };
    let on_leaving = tell.clone();
    Effect::new(move || tell(is_playing.get()));
    on_cleanup(move || on_leaving(false));
}
