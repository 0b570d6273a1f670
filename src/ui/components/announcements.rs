//! The play in words: the log, the toast, the table talk, and what a screen reader is told.

use leptos::prelude::*;
use leptos::tachys::view::keyed::keyed;

use super::Moment;
use super::timed_signal::TimedSignal;
use crate::engine::Seat;
use crate::text::{Line, LineKind};

const SPEECH_MILLIS: u32 = 2600;
const LOG_LENGTH: usize = 120;
/// This is enough for all that one move can set off before the player is asked again.
const SPOKEN_LENGTH: usize = 12;

/// Lines with the ids that tell them apart.
pub(super) type Lines = RwSignal<Vec<(u32, Line)>>;

#[derive(Clone, Copy, Default)]
pub struct Announcements {
    /// The log, newest line first.
    pub(super) log: Lines,
    /// The toast, which is at most one line.
    pub(super) toast: Lines,
    /// What has been said aloud, oldest line first.
    pub(super) spoken: Lines,
    /// The table talk that is on show, and who says it.
    pub(super) speech: TimedSignal<(Seat, String)>,
    pub moment: TimedSignal<Moment>,
    last_id: StoredValue<u32>,
}

/// Two handles are equal if they are to the same announcements.
impl PartialEq for Announcements {
    fn eq(&self, other: &Announcements) -> bool {
        self.log == other.log
    }
}

impl Announcements {
    pub fn log(self, line: Line) {
        if line.kind.is_logged() {
            let mut log = self.log.write();
            log.insert(0, self.number(line));
            log.truncate(LOG_LENGTH);
        }
    }

    pub fn toast(self, text: String) {
        self.toast.set(vec![self.number(Line { kind: LineKind::Toast, text })]);
    }

    pub fn speak(self, text: String) {
        if !text.is_empty() {
            let mut spoken = self.spoken.write();
            spoken.push(self.number(Line { kind: LineKind::Quiet, text }));
            if spoken.len() > SPOKEN_LENGTH {
                spoken.remove(0);
            }
        }
    }

    pub fn say_at(self, seat: Seat, text: String) {
        self.speech.show((seat, text), SPEECH_MILLIS);
    }

    /// Shows a person's own words, which stay longer than a regular's, and logs them as `line`.
    pub fn chat(self, seat: Option<Seat>, words: String, line: String) {
        seat.into_iter().for_each(|seat| self.speech.show((seat, words.clone()), 2 * SPEECH_MILLIS));
        self.speak(line.clone());
        self.log(Line { kind: LineKind::Aside, text: line });
    }

    /// The log, newest line first.
    pub fn lines(self) -> Vec<Line> {
        self.log.read_untracked().iter().map(|(_, line)| line.clone()).collect()
    }

    /// Puts back an earlier log, under any lines that are newer than it.
    pub fn restore(self, earlier: Vec<Line>) {
        let newer: Vec<Line> =
            self.lines().into_iter().take_while(|line| Some(line) != earlier.first()).collect();
        self.clear_log();
        newer.into_iter().chain(earlier).rev().for_each(|line| self.log(line));
    }

    pub fn clear_toast(self) {
        self.toast.write().clear();
    }

    pub fn clear_log(self) {
        self.log.write().clear();
    }

    pub fn clear(self) {
        self.speech.clear();
        self.moment.clear();
        self.clear_log();
        self.clear_toast();
    }

    fn number(self, line: Line) -> (u32, Line) {
        self.last_id.update_value(|id| *id = id.wrapping_add(1));
        (self.last_id.get_value(), line)
    }
}

/// Draws each line as an element of its own, which starts its own animation.
#[component]
pub(super) fn LineList(lines: Lines, draw: fn(Line) -> AnyView) -> impl IntoView {
    // This is `<For>` without an owner for each row. A line has no signals, and a long game has so many
    // lines that their owners would add up.
    move || keyed(lines.get(), |&(id, _)| id, move |_, (_, line)| (drop, draw(line)))
}
