//! The code that names a table in its link, and that can be read out over the phone.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::engine::Secret;

/// Crockford's base 32, which has no letter that looks like a digit.
const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 10;

/// Its first character names the server, and the other nine are 45 random bits.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct TableCode(String);

impl TableCode {
    /// Whether codes may start with this character.
    pub fn can_name_a_server(letter: char) -> bool {
        ALPHABET.contains(letter)
    }

    pub fn new(server: char, random: Secret) -> TableCode {
        let letters = random.0.iter().map(|byte| char::from(ALPHABET.as_bytes()[usize::from(byte % 32)]));
        TableCode([server].into_iter().chain(letters).take(LENGTH).collect())
    }

    /// Reads a code as people type it: in either case, with spaces or dashes, and with O for 0 or I for 1.
    pub fn read(typed: &str) -> Option<TableCode> {
        let letters = typed.chars().filter(|letter| letter.is_alphanumeric());
        let code: String = letters
            .map(|letter| match letter.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                letter => letter,
            })
            .collect();
        (code.len() == LENGTH && code.chars().all(|letter| ALPHABET.contains(letter)))
            .then_some(TableCode(code))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The code in two halves, which are easier to read.
    pub fn grouped(&self) -> String {
        let (first, second) = self.0.split_at(LENGTH / 2);
        format!("{first}-{second}")
    }
}

impl TryFrom<String> for TableCode {
    type Error = &'static str;

    fn try_from(text: String) -> Result<TableCode, &'static str> {
        TableCode::read(&text).ok_or("not a table's code")
    }
}

impl fmt::Display for TableCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
