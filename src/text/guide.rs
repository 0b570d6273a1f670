//! What "How to play" is made of.

use crate::table::Character;

pub struct Guide {
    pub topics: Vec<Topic>,
    /// Each key, and what it does.
    pub keys: &'static [(&'static str, &'static str)],
}

pub struct Topic {
    pub title: String,
    pub text: String,
    /// Cards such as `Qh`, with `??` for one face down. A `+` before a card marks it, and a `-` dims it.
    pub picture: &'static str,
    pub caption: &'static str,
}

/// The keys that work at every table.
#[derive(Clone, Copy)]
pub struct ClubKeys;

#[derive(Clone, Copy)]
pub enum GuideText {
    Keys,
    TheRegulars,
    Name(Character),
    Style(Character),
}
