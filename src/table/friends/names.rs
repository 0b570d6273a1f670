//! Whether a name can be seen, and whether it could pass for another. Only the server links this, since
//! Unicode's tables are large.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::skeleton;

use super::Denial;
use crate::table::roster::tidy_name;

/// A character that is drawn as a space, although Unicode counts it as a symbol.
const BLANK_BRAILLE: char = '\u{2800}';
/// What the club calls the viewer, and a computer player with no name, in each of its languages.
pub(super) const RESERVED: [&str; 4] = ["You", "Vous", "Computer", "Ordinateur"];

/// The name as it is to be shown.
pub(super) fn read_name(typed: &str, longest: usize) -> Result<String, Denial> {
    let name = tidy_name(&typed.nfc().collect::<String>(), usize::MAX).ok_or(Denial::NoName)?;
    if shapes(&name).chars().all(is_combining_mark) {
        return Err(Denial::NoName);
    }
    if name.chars().count() > longest { Err(Denial::NameTooLong { most: longest }) } else { Ok(name) }
}

/// Whether two names look alike, whatever their case. "I" passes for "l" only as a capital, so both orders count.
pub(super) fn look_alike(one: &str, other: &str) -> bool {
    shapes(one).to_lowercase() == shapes(other).to_lowercase()
        || shapes(&one.to_lowercase()) == shapes(&other.to_lowercase())
}

/// The name's UTS 39 skeleton, which drops what is invisible and folds look-alikes, without its spaces.
fn shapes(name: &str) -> String {
    skeleton(&name.nfkc().collect::<String>())
        .filter(|&letter| !letter.is_whitespace() && letter != BLANK_BRAILLE)
        .collect()
}
