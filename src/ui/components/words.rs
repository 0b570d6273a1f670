//! How a component gets its words.

use leptos::prelude::*;

use crate::platform::intl;
use crate::text::{Language, Phrase, Text};

/// The page's language. Like any context, it must be fetched before a timer or a task needs it.
pub fn use_text() -> Text<'static> {
    intl::text(expect_context::<Language>())
}

/// Words a phrase that names no player. For one that does, see `Scene::say`.
pub fn say<P: Phrase>(phrase: P) -> P::Words {
    use_text().say(phrase)
}
