//! How a component gets its words.

use leptos::prelude::*;

use crate::text::{Phrase, Text};

/// The page's language. A screen is made afresh when it changes, so only what outlives one need follow it.
#[derive(Clone, Copy)]
pub struct Words(pub RwSignal<Text<'static>>);

impl Words {
    pub fn say<P: Phrase>(self, phrase: P) -> P::Words {
        self.0.get_untracked().say(phrase)
    }
}

/// The language on show. Like any context, it must be fetched before a timer or a task needs it.
pub fn use_text() -> Text<'static> {
    expect_context::<Words>().0.get_untracked()
}

/// Words a phrase that names no player. For one that does, see `Scene::say`.
pub fn say<P: Phrase>(phrase: P) -> P::Words {
    use_text().say(phrase)
}
