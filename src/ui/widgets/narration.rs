//! The story, on the page.

use leptos::prelude::*;

use super::with_icons;
use crate::ui::club::Club;
use crate::ui::dom::{El, el, nothing, redrawn, rows, when};
use crate::ui::story::{Line, Story, Weight};

/// Keyed, so that each line is a new element and starts its own animation.
fn lines(lines: RwSignal<Vec<Line>>, draw: fn(&Line) -> El) -> El {
    let ids = move || lines.read().iter().map(|line| line.id).collect();
    rows(ids, move |id| lines.read().iter().find(|line| line.id == id).map_or_else(nothing, draw))
}

pub fn talk(story: &'static Story, footer: El) -> El {
    let entry = |line: &Line| {
        with_icons(
            el("li")
                .class_if("headline", line.weight.stands_out())
                .class_if("aside", line.weight == Weight::Aside),
            &line.text,
        )
    };
    el("section.panel.talk")
        .child(el("h2").text("Table talk").child(el("span.live-dot[role=img][aria-label=live]")))
        .child(el("ol.log[tabindex=0][aria-label=Latest play first]").child(lines(story.log, entry)))
        .child(footer)
}

/// The strip that is kept free for toasts. A notice from the club goes ahead of the table's toast.
pub fn toast_strip(club: &'static Club, story: &'static Story) -> El {
    let notice = move || club.notice().map_or_else(nothing, |notice| el("p.toast.notice").text(&notice));
    let toast = move || lines(story.toast, |line| with_icons(el("p.toast[aria-hidden=true]"), &line.text));
    el(".toast-strip[role=status]")
        .child(redrawn(move || club.notice(), notice))
        .child(when(move || club.notice().is_none(), toast))
}

pub fn announcer(story: &'static Story) -> El {
    el(".unseen.announcer[aria-live=polite][aria-relevant=additions]")
        .child(lines(story.spoken, |line| el("p").text(&line.text)))
}
