//! Puts a phrase into words.
//!
//! The build script compiles each Fluent message to a string. A *number* in it is one character, and a *field*
//! is its length in bytes, as a number, and then its text.
//!
//! | Part | Is |
//! |---|---|
//! | A pattern | Plain text, in which `\u{1}` and a field make a placeable |
//! | A variable | `$` and the argument's number |
//! | A function | `(`, its name as a field, and its argument |
//! | A selection | `?`, its selector as a field, and two fields for each key and pattern, the default last |
//! | An attribute | `.`, its name as a field, and its pattern |
//!
//! An English message starts with its own number, which is its place among a catalogue's fields.

use std::iter;
use std::sync::OnceLock;

use super::Text;
use super::messages::ENGLISH_PLURALS;
use super::phrase::{Joiner, Phrase};
use crate::records::Language;

const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// All the words of a language other than English.
pub struct Catalogue {
    pub(super) code: &'static str,
    /// The plural category of each number below 200.
    pub(super) plurals: &'static str,
    /// English has no need of Unicode's tables, so they come with the catalogue.
    pub(super) to_uppercase: fn(&str) -> String,
    /// A field for each message. As one string it is a smaller download than a table of them.
    pub(super) messages: &'static str,
    pub(super) index: OnceLock<Vec<&'static str>>,
}

impl Catalogue {
    pub fn language(&self) -> Language {
        Language::from_code(self.code).unwrap_or_default()
    }
}

impl Text<'_> {
    /// The phrase in words. With `form`, that is the attribute of that name, wherever a message has one.
    pub(super) fn render(self, phrase: &Phrase, form: Option<&str>) -> String {
        match phrase {
            Phrase::Text(text) => text.to_string(),
            Phrase::Number(number) if form.is_none() => number.to_string(),
            Phrase::Number(number) => self.render(&msg!(common::number, number = *number), form),
            Phrase::Message(code, arguments) => {
                let pattern = self.pattern_of(code);
                self.fill(form.and_then(|name| attribute(pattern, name)).unwrap_or(pattern), arguments)
            }
            Phrase::List(joiner, items) => {
                let words = items.iter().map(|item| self.render(item, form));
                self.join(*joiner, words.filter(|words| !words.is_empty()).collect())
            }
            Phrase::Deferred(resolve) => self.render(&resolve(self), form),
        }
    }

    fn pattern_of(self, mut english: &'static str) -> &'static str {
        let number = take_number(&mut english);
        self.catalogue.map_or(english, |it| it.index.get_or_init(|| fields(it.messages).collect())[number])
    }

    fn join(self, joiner: Joiner, mut items: Vec<String>) -> String {
        let last = if items.len() > 1 && !matches!(joiner, Joiner::With(_)) { items.pop() } else { None };
        match (joiner, last) {
            (Joiner::With(between), _) => items.join(between),
            (_, None) => items.concat(),
            (Joiner::And, last) => self.say(msg!(common::and, rest = items.join(", "), last)),
            (Joiner::Or, last) => self.say(msg!(common::or, rest = items.join(", "), last)),
        }
    }

    fn fill(self, pattern: &str, arguments: &[Phrase]) -> String {
        let mut words = String::new();
        for (text, placeable) in pieces(pattern) {
            words += text;
            match placeable.split_at_checked(1) {
                None | Some((".", _)) => {}
                Some(("?", selection)) => words += &self.fill(self.choose(selection, arguments), arguments),
                Some(_) => words += &self.render(&self.evaluate(placeable, arguments), None),
            }
        }
        words
    }

    /// The value of a variable, or of a function.
    fn evaluate(self, expression: &str, arguments: &[Phrase]) -> Phrase {
        let mut rest = &expression[1..];
        if expression.starts_with('$') {
            return arguments[take_number(&mut rest)].clone();
        }
        let (function, argument) = (take_field(&mut rest), self.evaluate(rest, arguments));
        let to_uppercase =
            self.catalogue.map_or(str::to_ascii_uppercase as fn(&str) -> _, |it| it.to_uppercase);
        let words = || self.render(&argument, None);
        match (function, &argument) {
            ("number", &Phrase::Number(number)) => self.formatter.number(number.unsigned_abs()),
            ("upper", _) => to_uppercase(&words()),
            ("lower", _) => words().to_ascii_lowercase(),
            ("capital", _) => {
                let words = words();
                let (first, rest) = words.split_at(words.chars().next().map_or(0, char::len_utf8));
                to_uppercase(first) + rest
            }
            ("starts", _) if words().starts_with(|first| "aeiouéèAEIOUÉÈ".contains(first)) => {
                "vowel".into()
            }
            ("starts", _) => "consonant".into(),
            (form, _) => self.render(&argument, Some(form)),
        }
        .into()
    }

    /// The pattern of the variant that a selection picks.
    fn choose<'a>(self, mut selection: &'a str, arguments: &[Phrase]) -> &'a str {
        let mut selector = self.evaluate(take_field(&mut selection), arguments);
        while let Phrase::Deferred(resolve) = &selector {
            selector = resolve(self);
        }
        let (key, category) = match &selector {
            &Phrase::Number(number) => {
                (number.to_string(), Some(self.plural_category(number.unsigned_abs())))
            }
            Phrase::Message(code, own) => (
                attribute(self.pattern_of(code), "kind").map(|kind| self.fill(kind, own)).unwrap_or_default(),
                None,
            ),
            other => (self.render(other, None), None),
        };
        loop {
            let (variant, pattern) = (take_field(&mut selection), take_field(&mut selection));
            if variant == key || Some(variant) == category || selection.is_empty() {
                return pattern;
            }
        }
    }

    /// Past a hundred, every language's rule looks only at the last two digits.
    fn plural_category(self, number: u64) -> &'static str {
        let plurals = self.catalogue.map_or(ENGLISH_PLURALS, |catalogue| catalogue.plurals);
        let place = if number < 100 { number } else { 100 + number % 100 };
        PLURAL_CATEGORIES[usize::from(plurals.as_bytes()[place as usize])]
    }
}

fn attribute<'a>(pattern: &'a str, name: &str) -> Option<&'a str> {
    let mut attributes = pieces(pattern).filter_map(|(_, placeable)| placeable.strip_prefix('.'));
    attributes.find_map(|mut rest| (take_field(&mut rest) == name).then_some(rest))
}

/// Each run of plain text, with the placeable that follows it. That is empty after the last.
fn pieces(mut pattern: &str) -> impl Iterator<Item = (&str, &str)> {
    iter::from_fn(move || {
        let (text, rest) = pattern.split_once('\u{1}').or((!pattern.is_empty()).then_some((pattern, "")))?;
        pattern = rest;
        Some((text, take_field(&mut pattern)))
    })
}

fn fields(mut code: &str) -> impl Iterator<Item = &str> {
    iter::from_fn(move || (!code.is_empty()).then(|| take_field(&mut code)))
}

fn take_field<'a>(code: &mut &'a str) -> &'a str {
    let (length, field) = (take_number(code), *code);
    *code = &field[length..];
    &field[..length]
}

fn take_number(code: &mut &str) -> usize {
    let mut characters = code.chars();
    let number = characters.next().map_or(0, |character| character as usize);
    *code = characters.as_str();
    number
}
