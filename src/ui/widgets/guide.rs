//! The layout of "How to play".

use super::{card, card_back, with_icons};
use crate::ui::dom::{El, el};
use crate::ui::names::card_name;

pub struct Lesson {
    pub title: &'static str,
    pub text: &'static str,
    /// Cards such as `Qh`, with `??` for one face down. `+` before a card marks it, and `-` dims it.
    pub picture: &'static str,
    pub caption: &'static str,
}

/// Keys that work at every table.
const CLUB_KEYS: [(&str, &str); 2] = [("M", "Mute"), ("Esc", "Close a dialog")];

/// `more` goes between the lessons and the keys.
pub fn guide(lessons: &[Lesson], more: El, keys: &[(&str, &str)]) -> El {
    let lesson = |lesson: &Lesson| {
        let words = el("").child(el("h3").text(lesson.title)).child(with_icons(el("p"), lesson.text));
        let picture = el(".picture").children(lesson.picture.split(' ').map(pictured));
        el("li")
            .child(words)
            .child(el("figure").child(picture).child(with_icons(el("figcaption"), lesson.caption)))
    };
    let key = |&(key, does): &(&str, &str)| {
        el("").child(el("dt").child(el("kbd").text(key))).child(el("dd").text(does))
    };
    el(".guide")
        .child(el("ol").children(lessons.iter().map(lesson)))
        .child(more)
        .child(el("h3").text("Keys"))
        .child(el("dl.keys").children(keys.iter().chain(&CLUB_KEYS).map(key)))
}

fn pictured(text: &str) -> El {
    let (class, name) = match text.split_at_checked(1) {
        Some(("+", name)) => ("marked", name),
        Some(("-", name)) => ("dimmed", name),
        _ => ("", text),
    };
    el("span")
        .class(class)
        .child(name.parse().map_or_else(|_| card_back(), |shown| card(shown, &card_name(shown))))
}
