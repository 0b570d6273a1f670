//! One language's folder of Fluent files.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Message, Pattern};
use fluent_syntax::parser;

/// Every other file may refer to the messages and terms in this one.
const COMMON: &str = "common";

pub struct Locale {
    pub code: String,
    /// The files by name, without their `.ftl`.
    pub files: BTreeMap<String, File>,
}

#[derive(Default)]
pub struct File {
    pub messages: BTreeMap<String, Message<String>>,
    terms: BTreeMap<String, Pattern<String>>,
}

impl Locale {
    /// Returns English, and then the other languages.
    pub fn read_all(folder: &Path) -> Result<(Locale, Vec<Locale>), String> {
        let folders = paths_in(folder)?.into_iter().filter(|path| path.is_dir());
        let mut locales = folders.map(|path| Locale::read(&path)).collect::<Result<Vec<_>, _>>()?;
        let english = locales.iter().position(|locale| locale.code == "en").ok_or("locales/en is missing")?;
        Ok((locales.remove(english), locales))
    }

    fn read(folder: &Path) -> Result<Locale, String> {
        let paths =
            paths_in(folder)?.into_iter().filter(|path| path.extension().is_some_and(|it| it == "ftl"));
        let files = paths.map(|path| Ok((stem(&path), File::read(&path)?))).collect::<Result<_, String>>()?;
        Ok(Locale { code: stem(folder), files })
    }

    /// The pattern that a reference in this file stands for. A term's id starts with a hyphen.
    pub fn find(&self, file: &str, id: &str) -> Option<&Pattern<String>> {
        [file, COMMON].into_iter().filter_map(|name| self.files.get(name)).find_map(|file| {
            id.strip_prefix('-')
                .map_or_else(|| file.messages.get(id)?.value.as_ref(), |term| file.terms.get(term))
        })
    }

    pub fn has_attribute(&self, name: &str) -> bool {
        let mut messages = self.files.values().flat_map(|file| file.messages.values());
        messages.any(|message| message.attributes.iter().any(|attribute| attribute.id.name == name))
    }

    /// Says where a fault lies.
    pub fn locate(&self, file: &str, id: &str, fault: &str) -> String {
        format!("locales/{}/{file}.ftl: `{id}` {fault}", self.code)
    }
}

impl File {
    fn read(path: &Path) -> Result<File, String> {
        let place = path.display();
        let text = fs::read_to_string(path).map_err(|error| format!("{place}: {error}"))?;
        // Editors on Windows add a byte order mark and carriage returns.
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let resource = parser::parse(text.clone()).map_err(|(_, errors)| {
            let line = 1 + text.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count();
            format!("{place}:{line}: {}", errors[0])
        })?;
        let mut file = File::default();
        for entry in resource.body {
            let (id, is_repeat) = match entry {
                Entry::Message(message) => (
                    message.id.name.clone(),
                    file.messages.insert(message.id.name.clone(), message).is_some(),
                ),
                Entry::Term(term) => {
                    (term.id.name.clone(), file.terms.insert(term.id.name, term.value).is_some())
                }
                _ => continue,
            };
            if is_repeat {
                return Err(format!("{place}: `{id}` is there twice"));
            }
        }
        Ok(file)
    }
}

fn paths_in(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let paths = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = paths.map_err(|error| format!("{}: {error}", folder.display()))?;
    paths.sort();
    Ok(paths)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}
