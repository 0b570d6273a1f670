//! Fetching a language, and changing to it.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::components::{Notices, Words};
use super::part::LoadError;
use super::settings::Settings;
use crate::platform::{intl, site};
use crate::records::Language;
use crate::text::{Catalogue, Text, messages};

// The part is named `language_` and its code, by which `boot.js` and the offline worker know it.
#[cfg(feature = "split")]
#[wasm_split_helpers::wasm_split(language_fr, fallible)]
fn french() -> Result<&'static Catalogue, LoadError> {
    Ok(&messages::FR)
}

#[cfg(not(feature = "split"))]
async fn french() -> Result<&'static Catalogue, LoadError> {
    Ok(&messages::FR)
}

pub async fn load(language: Language) -> Result<Text<'static>, LoadError> {
    Ok(intl::text(match language {
        Language::English => None,
        Language::French => Some(french().await?),
    }))
}

/// Keeps the page in the language that is wanted. The last one stays until the next has arrived.
pub fn follow_the_setting() {
    let (settings, words, notices): (Settings, Words, Notices) =
        (expect_context(), expect_context(), expect_context());
    let wanted = Memo::new(move |_| settings.language());
    Effect::new(move || {
        let language = wanted.get();
        if language != words.0.get_untracked().language() {
            spawn_local(async move {
                match load(language).await {
                    _ if wanted.get_untracked() != language => {}
                    Ok(text) => words.0.set(text),
                    Err(_) => notices.add(words.say(msg!(club::language_not_loaded))),
                }
            });
        }
    });
    Effect::new(move || site::set_page_language(words.0.get().language()));
}
