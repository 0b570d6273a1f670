//! Writes the Rust that `src/text/messages.rs` includes.

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use crate::check;
use crate::compile::{self, Compiled, field, number};
use crate::locale::Locale;

struct Entry<'a> {
    file: &'a str,
    id: &'a str,
    compiled: Compiled,
}

pub fn module(english: &Locale, translations: &[Locale]) -> Result<String, String> {
    let faults: Vec<String> = translations.iter().flat_map(|it| check::same_messages(english, it)).collect();
    if !faults.is_empty() {
        return Err(faults.join("\n"));
    }
    let mut entries = Vec::new();
    for (file, contents) in &english.files {
        for (id, message) in &contents.messages {
            let mut offered = check::variables_in_comment(message);
            offered.sort();
            offered.dedup();
            let compiled = compile::message(english, file, message, offered);
            entries.push(Entry { file, id, compiled: compiled.map_err(|it| english.locate(file, id, &it))? });
        }
    }
    let mut code = format!("pub const ENGLISH_PLURALS: &str = {:?};\n", plurals(english)?);
    for file in english.files.keys() {
        let own = entries.iter().enumerate().filter(|(_, entry)| entry.file == file);
        let structs: String = own.map(|(place, entry)| constructor(place, entry, &entries)).collect();
        code += &format!("pub mod {} {{ use crate::text::Phrase;\n{structs}}}\n", file.replace('-', "_"));
    }
    for translation in translations {
        code += &catalogue(translation, &entries)?;
    }
    Ok(code)
}

/// A struct with a field for each variable, so that a call which lacks one does not compile.
fn constructor(place: usize, Entry { id, compiled, .. }: &Entry, all: &[Entry]) -> String {
    let (name, code) = (id.replace('-', "_"), format!("{}{}", number(place), compiled.code));
    let fields: String = compiled.variables.iter().map(|it| format!("pub r#{it}: Phrase,")).collect();
    let arguments: String = compiled.variables.iter().map(|it| format!("self.r#{it},")).collect();
    // The compiler reports a message that nothing uses, but cannot see a use by another message.
    let is_quoted = all.iter().any(|other| other.compiled.references.contains(*id));
    let allow = if is_quoted { "#[allow(dead_code)]" } else { "" };
    format!(
        "{allow} pub struct r#{name} {{ {fields} }} {allow} impl r#{name} {{ \
         #[inline] pub fn phrase(self) -> Phrase {{ Phrase::message({code:?}, [{arguments}]) }} }}\n"
    )
}

fn catalogue(locale: &Locale, english: &[Entry]) -> Result<String, String> {
    let translate = |Entry { file, id, compiled }: &Entry| {
        let message = &locale.files[*file].messages[*id];
        compile::message(locale, file, message, compiled.variables.clone())
            .and_then(|translated| {
                check::same_variables(compiled, &translated, message).map(|()| field(&translated.code))
            })
            .map_err(|fault| locale.locate(file, id, &fault))
    };
    let messages = english.iter().map(translate).collect::<Result<String, String>>()?;
    Ok(format!(
        "pub static {}: super::Catalogue = super::Catalogue \
         {{ code: {:?}, plurals: {:?}, to_uppercase: str::to_uppercase, messages: {messages:?}, \
         index: std::sync::OnceLock::new() }};\n",
        locale.code.to_uppercase().replace('-', "_"),
        locale.code,
        plurals(locale)?
    ))
}

/// The plural category of each number below 200, as its place in CLDR's order.
fn plurals(locale: &Locale) -> Result<String, String> {
    use PluralCategory::{FEW, MANY, ONE, OTHER, TWO, ZERO};
    let unknown = || format!("locales/{}: the plural rules of that language are not known", locale.code);
    let language: LanguageIdentifier = locale.code.parse().map_err(|_| unknown())?;
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL).map_err(|_| unknown())?;
    let category = |count: usize| {
        let category = rules.select(count).unwrap_or(OTHER);
        number([ZERO, ONE, TWO, FEW, MANY].iter().take_while(|&other| *other != category).count())
    };
    Ok((0..200).map(category).collect())
}
