//! A move that the player has begun and not yet made, such as the cards picked for an exchange.

use leptos::prelude::*;

use super::scene::Scene;
use super::{GameUi, Tutor};
use crate::records::Store;
use crate::ui::route::Route;
use crate::ui::state::ClubStorage;

/// Like [`Scene::per_frame`], but it is stored beside the table, and so lasts over a reload or a switch of
/// game. `read` is given stored text, which may be anything.
pub fn draft<G: GameUi, T: Default + Send + Sync + 'static>(
    scene: Scene<G>,
    read: impl FnOnce(&str) -> T,
    write: fn(&T) -> Option<String>,
) -> RwSignal<T> {
    // A lesson, a drill or a second try must leave the real table's draft as it is.
    if use_context::<Tutor<G>>().is_some() {
        return scene.per_frame();
    }
    let storage = expect_context::<ClubStorage>();
    let key = format!("{}:draft", expect_context::<Route>().address.read_untracked().slot());
    // The text starts with the frame that it belongs to, so that it can turn up at no other.
    let heading = move || {
        untrack(|| {
            scene.with_frame(|frame| {
                format!("{:.12} {} ", frame.status.fingerprint.as_deref().unwrap_or_default(), frame.seq)
            })
        })
    };
    let draft = scene.per_frame();
    if let Some(text) = storage.get().read(&key).as_deref().and_then(|stored| stored.strip_prefix(&heading()))
    {
        draft.set(untrack(|| read(text)));
    }
    let text = Memo::new(move |_| draft.with(write));
    Effect::new(move || match text.get() {
        // If storage fails, the table's own save says so.
        Some(text) => storage.get().write(&key, &(heading() + &text)).unwrap_or_default(),
        None => storage.get().remove(&key),
    });
    draft
}
