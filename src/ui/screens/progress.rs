//! Progress that the host page keeps, in place of the browser. `docs/embedding.md` has the messages.

use gloo_timers::callback::Interval;
use leptos::ev;
use leptos::prelude::*;

use super::loader::Background;
use crate::engine::block_on;
use crate::platform::host::{self, Notice, Request};
use crate::platform::save_slot;
use crate::records::{Backup, LARGEST_PROGRESS, seats};
use crate::table::SaveError;
use crate::ui::components::{Notices, Words, on_window};
use crate::ui::part::Part;
use crate::ui::route::Route;
use crate::ui::state::{ClubStorage, Overlays};

/// How often the host is sent the progress, while it keeps changing.
const SEND_MILLIS: u32 = 500;

/// What the host last handed back. It is empty if the host has nothing yet.
#[derive(Clone, Copy)]
struct Offer(RwSignal<Option<String>>);

/// Waits for a host to offer, and only then fetches the code that reads and writes backups.
#[component]
pub fn HostKeepsProgress() -> impl IntoView {
    let offer = Offer(RwSignal::new(None));
    provide_context(offer);
    on_window(ev::message, move |message| {
        if let Some(Request::LoadProgress { progress }) = host::read_request(&message) {
            offer.0.set(Some(progress.unwrap_or_default()));
        }
    });
    view! { <Background part=Part::Progress is_wanted=Signal::derive(move || offer.0.read().is_some()) /> }
}

#[component]
pub fn ProgressSync() -> impl IntoView {
    let (Offer(offer), storage, route): (Offer, ClubStorage, Route) =
        (expect_context(), expect_context(), expect_context());
    let (notices, words, overlays): (Notices, Words, Overlays) =
        (expect_context(), expect_context(), expect_context());
    let restore = move |text: &str| -> Result<(), SaveError> {
        let backup = if text.len() > LARGEST_PROGRESS {
            Err(SaveError::TooLargeToStore)
        } else {
            block_on(Backup::read(text.into()))
        }?;
        // The host may have changed players, so the frame's seats go with the rest.
        seats::remove_all(&mut storage.get());
        storage.warn_if_failed(backup.restore(&mut storage.get()));
        save_slot::stop_open_tables(&mut storage.get());
        overlays.close_all();
        storage.read_again();
        Ok(())
    };
    // An effect holds on to what it returns, and a timer that is dropped is cancelled.
    Effect::new(move |_| {
        let text = offer.get()?;
        untrack(|| storage.rely_on_the_host());
        // Nothing is sent after this, so that the host does not write over what a later version may open.
        if let Err(error) = if text.is_empty() { Ok(()) } else { untrack(|| restore(&text)) } {
            notices.add(words.say(msg!(history::hosts_progress_unreadable, reason = &error)));
            return None;
        }
        let mut sent = None;
        Some(Interval::new(SEND_MILLIS, move || {
            let storage = storage.get();
            if sent.replace(storage.changes()) != Some(storage.changes()) {
                let progress = Backup::of(&storage).write();
                host::tell(route.address.read_untracked().game, Notice::SaveProgress { progress });
            }
        }))
    });
}
