//! What the viewer is saying in the chat. A line is theirs until the table has passed it on.

use leptos::prelude::*;

use crate::table::friends::Said;

#[derive(Clone, Copy, Default)]
pub struct Outgoing {
    /// What stands in the field. It outlasts the field, which goes whenever the screen changes.
    pub draft: RwSignal<String>,
    /// Why the last line did not go.
    pub problem: RwSignal<Option<String>>,
    /// The lines that have been sent and not yet heard back, oldest first.
    unconfirmed: StoredValue<Vec<Said>>,
}

impl Outgoing {
    pub fn note_sent(self, said: Said) {
        self.problem.set(None);
        self.unconfirmed.write_value().push(said);
    }

    pub fn confirm(self) {
        self.take_oldest();
    }

    /// Puts the oldest line back in the field, and returns false if there was none.
    pub fn refuse(self, reason: String) -> bool {
        let Some(said) = self.take_oldest() else { return false };
        if let Said::Text(words) = said {
            self.draft
                .update(|draft| *draft = if draft.is_empty() { words } else { format!("{words} {draft}") });
        }
        self.problem.set(Some(reason));
        true
    }

    /// Puts every line back in the field, since the connection broke before any was heard back.
    pub fn refuse_all(self, reason: &str) {
        self.unconfirmed.write_value().reverse();
        while self.refuse(reason.into()) {}
    }

    fn take_oldest(self) -> Option<Said> {
        let mut lines = self.unconfirmed.write_value();
        (!lines.is_empty()).then(|| lines.remove(0))
    }
}
