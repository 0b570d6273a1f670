//! The table's log: as a list of its own, and among the play in Table talk.

use leptos::prelude::*;

use super::state::{Friends, use_friends};
use crate::table::friends::{Happening, LogEntry};
use crate::table::{PersonId, Timestamp};
use crate::text::{self, Line, LineKind, Text};
use crate::ui::components::{Announcements, say};
use crate::ui::settings::{Preference, Settings};

/// Whose chat the viewer wants.
#[derive(Clone, Copy)]
pub struct Ears {
    friends: Friends,
    settings: Settings,
}

impl Ears {
    pub fn new(friends: Friends) -> Ears {
        Ears { friends, settings: expect_context() }
    }

    pub fn hear(self, from: PersonId) -> bool {
        self.friends.lobby.read().you == Some(from)
            || !(self.settings.is_on(Preference::MUTE_CHAT) || self.friends.muted.read().contains(&from))
    }

    /// The log, without what those who are muted have said.
    pub fn entries(self) -> Vec<LogEntry> {
        let is_heard =
            |entry: &LogEntry| !matches!(&entry.what, Happening::Said(from, _) if !self.hear(from.id));
        self.friends.log.get().into_iter().filter(is_heard).collect()
    }
}

pub fn line_of(text: Text, what: &Happening) -> Line {
    Line {
        kind: if matches!(what, Happening::Said(..)) { LineKind::Aside } else { LineKind::Quiet },
        text: text.say(what),
    }
}

/// Writes Table talk afresh, from these lines of play and the log of this game, in the order of their times.
pub fn retell(announcements: Announcements, text: Text, entries: &[LogEntry], play: Vec<(Timestamp, Line)>) {
    let start = entries
        .iter()
        .rposition(|entry| matches!(entry.what, Happening::Ended { .. }))
        .map_or(0, |end| end + 1);
    let mut lines: Vec<_> =
        entries[start..].iter().map(|it| (it.at, line_of(text, &it.what))).chain(play).collect();
    lines.sort_by_key(|&(at, _)| at);
    announcements.clear_log();
    lines.into_iter().for_each(|(_, line)| announcements.log(line));
}

#[component]
pub fn TableLog() -> impl IntoView {
    let friends = use_friends();
    let entries = move || {
        let log = friends.log.get().into_iter().rev();
        log.filter(|entry| !matches!(entry.what, Happening::Said(..))).collect::<Vec<_>>()
    };
    view! {
        <section class="table-log">
            <h2>{t!(table_log::log)}</h2>
            <ol tabindex="0" aria-label=t!(table_log::log)>
                <For each=entries key=|entry| (entry.at, entry.number) let:entry>
                    <li><time>{say(text::figures::time(entry.at))}</time> <span>{say(&entry.what)}</span></li>
                </For>
            </ol>
        </section>
    }
}
