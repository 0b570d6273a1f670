//! How a component gets its words.

use leptos::prelude::*;

use crate::text::{Phrase, Text};

/// The words of a message that names no player: `t!(club::history)`. It takes what `msg!` does.
macro_rules! t {
    ($($message:tt)*) => {
        $crate::ui::components::say(msg!($($message)*))
    };
}

/// The page's language. A screen is made afresh when it changes, so only what outlives one need follow it.
#[derive(Clone, Copy)]
pub struct Words(pub RwSignal<Text<'static>>);

impl Words {
    pub fn say(self, phrase: impl Into<Phrase>) -> String {
        self.0.get_untracked().say(phrase)
    }
}

/// The language on show. Like any context, it must be fetched before a timer or a task needs it.
pub fn use_text() -> Text<'static> {
    expect_context::<Words>().0.get_untracked()
}

/// Words a phrase that names no player. For one that does, see `Scene::say`.
pub fn say(phrase: impl Into<Phrase>) -> String {
    use_text().say(phrase)
}
