//! What "How to play" is made of.

use std::ops::Range;

use super::{GameText, Phrase};
use crate::table::GameId;

pub struct Guide {
    pub topics: Vec<Topic>,
    /// Each key, and what it does.
    pub keys: Vec<(Phrase, Phrase)>,
}

pub struct Topic {
    pub title: Phrase,
    pub text: Phrase,
    /// Cards such as `Qh`, with `??` for one face down. A `+` before a card marks it, and a `-` dims it.
    pub picture: &'static str,
    pub caption: Phrase,
}

/// A word of the game.
pub struct Term {
    /// Each way in which it is written, with commas between. The first is its heading.
    pub forms: Phrase,
    pub meaning: Phrase,
}

/// Lists a game's terms. Each is two messages in `glossary.ftl`: its forms, and its meaning.
macro_rules! terms {
    ($($forms:ident $meaning:ident),* $(,)?) => {
        vec![$($crate::text::guide::Term { forms: msg!(glossary::$forms), meaning: msg!(glossary::$meaning) }),*]
    };
}

pub(super) use terms;

pub fn glossary(game: GameId) -> Vec<Term> {
    with_game!(game, G => G::glossary())
}

/// Where the first of these `forms` stands in a text as a whole word, whatever its case.
pub fn find_term(text: &str, forms: &str) -> Option<Range<usize>> {
    let text = text.to_ascii_lowercase();
    // The terms are in Latin letters, so Unicode's tables are not worth their download.
    let is_in_word = |letter: char| letter.is_ascii_alphanumeric() || ('À'..='ž').contains(&letter);
    let is_whole = |place: &Range<usize>| {
        !text[..place.start].ends_with(is_in_word) && !text[place.end..].starts_with(is_in_word)
    };
    let find =
        |form: &str| text.match_indices(form).map(|(start, _)| start..start + form.len()).find(is_whole);
    forms.to_ascii_lowercase().split(", ").find_map(find)
}

/// The keys that work at every table.
pub fn club_keys() -> Vec<(Phrase, Phrase)> {
    let shift = |key: &str| msg!(guide::shift, key);
    vec![
        ("M".into(), msg!(club::mute)),
        (msg!(guide::escape), msg!(guide::close_a_dialog)),
        (shift("H"), msg!(guide::read_hand)),
        (shift("B"), msg!(guide::read_table)),
        (shift("P"), msg!(guide::read_pot)),
        (shift("S"), msg!(guide::read_stacks)),
        (shift("L"), msg!(guide::read_last_move)),
    ]
}

#[cfg(test)]
mod tests {
    use super::find_term;

    #[test]
    fn a_term_is_found_in_any_form_and_case_but_only_as_a_whole_word() {
        assert_eq!(find_term("An upset SET.", "Set"), Some(9..12));
        assert_eq!(find_term("Été, être bourré", "Bourrés, bourré"), Some(13..20));
        assert_eq!(find_term("a pair", "Air"), None);
    }
}
