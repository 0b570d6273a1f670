//! The layout of "How to play".

use leptos::prelude::*;

use super::{card, card_back, text_with_icons};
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

pub fn guide(lessons: &[Lesson], keys: &[(&'static str, &'static str)]) -> AnyView {
    let lesson = |lesson: &Lesson| {
        view! {
            <li>
                <div><h3>{lesson.title}</h3><p>{text_with_icons(lesson.text)}</p></div>
                <figure>
                    <div class="picture">{lesson.picture.split(' ').map(pictured).collect_view()}</div>
                    <figcaption>{text_with_icons(lesson.caption)}</figcaption>
                </figure>
            </li>
        }
    };
    let key = |&(key, does): &(&'static str, &'static str)| view! { <div><dt><kbd>{key}</kbd></dt><dd>{does}</dd></div> };
    view! {
        <div class="guide">
            <ol>{lessons.iter().map(lesson).collect_view()}</ol>
            <h3>"Keys"</h3>
            <dl class="keys">{keys.iter().chain(&CLUB_KEYS).map(key).collect_view()}</dl>
        </div>
    }
    .into_any()
}

fn pictured(text: &str) -> AnyView {
    let (class, name) = match text.split_at_checked(1) {
        Some(("+", name)) => ("marked", name),
        Some(("-", name)) => ("dimmed", name),
        _ => ("", text),
    };
    let shown = name.parse().map_or_else(|_| card_back(), |shown| card(shown, card_name(shown)));
    view! { <span class=class>{shown}</span> }.into_any()
}
