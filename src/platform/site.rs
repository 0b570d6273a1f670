//! What a site's owner has set in `index.html`. `assets/site.js` checks it, and leaves it on the root element.

use std::sync::OnceLock;

use super::document;
use crate::engine::Level;
use crate::records::Language;
use crate::table::read_query;

fn root_attribute(name: &str) -> Option<String> {
    document().document_element()?.get_attribute(name)
}

pub fn club_name() -> Option<&'static str> {
    static NAME: OnceLock<Option<String>> = OnceLock::new();
    NAME.get_or_init(|| root_attribute("data-club-name")).as_deref()
}

/// The club's name as the start of a file's.
pub fn file_prefix() -> String {
    let words =
        club_name().unwrap_or_default().split(|it: char| it.is_ascii() && !it.is_ascii_alphanumeric());
    let prefix = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-").to_ascii_lowercase();
    if prefix.is_empty() { "bayou-club".into() } else { prefix }
}

/// The address of the server that hosts this copy's tables for friends, which ends in a slash.
pub fn server() -> Option<String> {
    root_attribute("data-server")
}

/// The page that shared deals link to.
pub fn share_page() -> Option<String> {
    root_attribute("data-share")
}

/// The language for a player who has not chosen one: the site's, or else the browser's.
pub fn default_language() -> Language {
    root_attribute("data-default-language").and_then(|code| Language::from_code(&code)).unwrap_or_default()
}

/// The language that the page is in, or is about to start in.
pub fn page_language() -> Language {
    root_attribute("lang").and_then(|code| Language::from_code(&code)).unwrap_or_default()
}

pub fn set_page_language(language: Language) {
    let _ = document().document_element().map(|root| root.set_attribute("lang", language.code()));
}

pub fn default_level() -> Option<Level> {
    Level::from_slug(&root_attribute("data-default-level")?)
}

/// The slug of each game that the site has rules for, with those as an address would have them.
pub fn default_rules() -> Vec<(String, String)> {
    read_query(&root_attribute("data-default-rules").unwrap_or_default())
}

/// Tells the site's owner of a wrong value.
pub fn warn(message: &str) {
    web_sys::console::warn_1(&message.into());
}
