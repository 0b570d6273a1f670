//! What "How to play" is made of.

use super::Phrase;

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
