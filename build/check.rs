//! What a translation must have in common with the English.

use fluent_syntax::ast::Message;

use crate::compile::Compiled;
use crate::locale::Locale;

/// The variables that a message's comment names. In English those are on offer to translations, and in a
/// translation they are left out on purpose.
pub fn variables_in_comment(message: &Message<String>) -> Vec<String> {
    let comment = message.comment.as_ref().map(|comment| comment.content.join(" ")).unwrap_or_default();
    let name = |rest: &str| rest.chars().take_while(|&it| it.is_ascii_alphanumeric() || it == '_').collect();
    let names = comment.split('$').skip(1).map(name);
    names.filter(|name: &String| name.starts_with(|first: char| first.is_ascii_alphabetic())).collect()
}

pub fn same_variables(
    english: &Compiled,
    translated: &Compiled,
    message: &Message<String>,
) -> Result<(), String> {
    if let Some(unknown) = translated.variables.get(english.variables.len()) {
        return Err(format!("uses ${unknown}, which the English neither uses nor names in its comment"));
    }
    let left_out = variables_in_comment(message);
    match english.shown.difference(&translated.shown).find(|name| !left_out.contains(name)) {
        Some(missing) => Err(format!("leaves out ${missing}; if that is meant, name it in a comment above")),
        None => Ok(()),
    }
}

/// A fault for each message that one language has and the other lacks.
pub fn same_messages(english: &Locale, translation: &Locale) -> Vec<String> {
    let only_in = |one: &Locale, other: &Locale, fault: &str| -> Vec<String> {
        let all = one.files.iter().flat_map(|(name, file)| file.messages.keys().map(move |id| (name, id)));
        all.filter(|&(name, id)| !other.files.get(name).is_some_and(|file| file.messages.contains_key(id)))
            .map(|(name, id)| translation.locate(name, id, fault))
            .collect()
    };
    [only_in(english, translation, "is missing"), only_in(translation, english, "is not in the English")]
        .concat()
}
