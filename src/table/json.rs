//! As much JSON as the stored formats use: all of it but fractions. serde_json and its derived code
//! would add a tenth to the download.

use std::str::Chars;

use super::SaveError;
use super::save::damaged;

/// Far deeper than any format nests, and far too shallow to exhaust the stack.
const DEEPEST: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Json {
    Null,
    Number(i64),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
    /// True, false, or a number that is not a 64-bit integer. No format has one, but a newer one may.
    Other,
}

impl Json {
    pub fn read(text: &str) -> Result<Json, SaveError> {
        let mut reader = Reader(text.chars());
        let json = reader.value(0).filter(|_| reader.peek().is_none());
        json.ok_or_else(|| {
            let read = &text[..text.len() - reader.0.as_str().len()];
            let (line, column) =
                read.chars().fold(
                    (1, 0),
                    |(line, column), letter| if letter == '\n' { (line + 1, 0) } else { (line, column + 1) },
                );
            let cause = if read.len() == text.len() { "it stops short" } else { "its text is garbled" };
            damaged(&format!("{cause} at line {line}, column {column}"))
        })
    }

    /// None for a member that is missing or null.
    pub fn get(&self, name: &str) -> Option<&Json> {
        let Json::Object(members) = self else { return None };
        members
            .iter()
            .find(|(member, _)| member == name)
            .map(|(_, value)| value)
            .filter(|value| !matches!(value, Json::Null))
    }

    pub fn text(&self, name: &str) -> Result<&str, SaveError> {
        if let Some(Json::Text(text)) = self.get(name) { Ok(text) } else { Err(wrong(name)) }
    }

    pub fn list(&self, name: &str) -> Result<&[Json], SaveError> {
        if let Some(Json::List(items)) = self.get(name) { Ok(items) } else { Err(wrong(name)) }
    }

    /// Every text in the member, in order, however its lists nest.
    pub fn texts(&self, name: &str) -> Result<Vec<&str>, SaveError> {
        let mut texts = Vec::new();
        self.leaves(name, &mut |leaf| {
            if let Json::Text(text) = leaf {
                texts.push(text.as_str());
                true
            } else {
                false
            }
        })?;
        Ok(texts)
    }

    /// Every number in the member, in order, however its lists nest.
    pub fn signed_numbers(&self, name: &str) -> Result<Vec<i64>, SaveError> {
        let mut numbers = Vec::new();
        self.leaves(name, &mut |leaf| {
            if let Json::Number(number) = leaf {
                numbers.push(*number);
                true
            } else {
                false
            }
        })?;
        Ok(numbers)
    }

    /// Each must be from 0 to `most`.
    pub fn numbers(&self, name: &str, most: u64) -> Result<Vec<u64>, SaveError> {
        let numbers: Vec<u64> = self.signed_numbers(name)?.into_iter().map(|number| number as u64).collect();
        if numbers.iter().all(|&number| number <= most) { Ok(numbers) } else { Err(wrong(name)) }
    }

    pub fn exactly<const COUNT: usize>(&self, name: &str, most: u64) -> Result<[u64; COUNT], SaveError> {
        self.numbers(name, most)?.try_into().map_err(|_| wrong(name))
    }

    pub fn number(&self, name: &str, most: u64) -> Result<u64, SaveError> {
        self.exactly(name, most).map(|[number]| number)
    }

    fn leaves<'a>(&'a self, name: &str, take: &mut dyn FnMut(&'a Json) -> bool) -> Result<(), SaveError> {
        fn all<'a>(json: &'a Json, take: &mut dyn FnMut(&'a Json) -> bool) -> bool {
            if let Json::List(items) = json { items.iter().all(|item| all(item, take)) } else { take(json) }
        }
        if self.get(name).is_some_and(|member| all(member, take)) { Ok(()) } else { Err(wrong(name)) }
    }
}

pub(super) fn wrong(name: &str) -> SaveError {
    damaged(&format!("“{name}” is missing or of the wrong kind"))
}

struct Reader<'a>(Chars<'a>);

impl Reader<'_> {
    /// The next letter that is not a space.
    fn peek(&mut self) -> Option<char> {
        self.0 = self.0.as_str().trim_ascii_start().chars();
        self.0.clone().next()
    }

    fn take(&mut self, letter: char) -> Option<()> {
        (self.peek()? == letter).then(|| self.0.next()).map(drop)
    }

    fn value(&mut self, depth: usize) -> Option<Json> {
        let closer = match self.peek().filter(|_| depth < DEEPEST)? {
            '"' => return self.string().map(Json::Text),
            '[' => ']',
            '{' => '}',
            _ => return self.word(),
        };
        self.0.next();
        let (mut items, mut members) = (Vec::new(), Vec::new());
        while self.take(closer).is_none() {
            if items.len() + members.len() > 0 {
                self.take(',')?;
            }
            if closer == ']' {
                items.push(self.value(depth + 1)?);
            } else {
                let name = self.string()?;
                self.take(':')?;
                members.push((name, self.value(depth + 1)?));
            }
        }
        Some(if closer == ']' { Json::List(items) } else { Json::Object(members) })
    }

    fn word(&mut self) -> Option<Json> {
        let rest = self.0.as_str();
        let length =
            rest.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b"+-.".contains(byte)).count();
        let (word, rest) = rest.split_at(length);
        self.0 = rest.chars();
        match word {
            "null" => Some(Json::Null),
            "true" | "false" => Some(Json::Other),
            _ if word.starts_with(|first: char| first == '-' || first.is_ascii_digit()) => {
                Some(word.parse().map_or(Json::Other, Json::Number))
            }
            _ => None,
        }
    }

    fn string(&mut self) -> Option<String> {
        self.take('"')?;
        let mut text = String::new();
        loop {
            text.push(match self.0.next()? {
                '"' => return Some(text),
                '\\' => match self.0.next()? {
                    'u' => self.escaped_letter()?,
                    escape => char::from(
                        b"\"\\/\x08\x0c\n\r\t"["\"\\/bfnrt".chars().position(|known| known == escape)?],
                    ),
                },
                letter => letter,
            });
        }
    }

    fn escaped_letter(&mut self) -> Option<char> {
        let mut unit = |skipped: usize| {
            self.0
                .by_ref()
                .skip(skipped)
                .take(4)
                .try_fold(0, |unit, digit| Some(16 * unit + digit.to_digit(16)?))
        };
        match unit(0)? {
            // The first half of a pair. The second follows a `\u` of its own.
            high @ 0xd800..0xdc00 => {
                char::from_u32(0x10000 + ((high - 0xd800) << 10) + unit(2)?.checked_sub(0xdc00)?)
            }
            single => char::from_u32(single),
        }
    }
}

pub fn quote(text: &str) -> String {
    let mut quoted = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => quoted.extend(['\\', letter]),
            ..' ' => quoted += &format!("\\u{:04x}", u32::from(letter)),
            _ => quoted.push(letter),
        }
    }
    quoted + "\""
}

/// A list of items that are JSON already.
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    bracket(&mut items.into_iter())
}

pub fn numbers(numbers: impl IntoIterator<Item = u64>) -> String {
    list(numbers.into_iter().map(|number| number.to_string()))
}

fn bracket(items: &mut dyn Iterator<Item = String>) -> String {
    let mut list = String::from('[');
    for item in items {
        if list.len() > 1 {
            list.push(',');
        }
        list += &item;
    }
    list + "]"
}
