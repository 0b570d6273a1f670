//! The lines in which play is told.

use super::{Phrase, Text};
use crate::engine::Seat;

/// Where a line goes, and how it looks there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    /// The line is only logged.
    Quiet,
    /// The line is logged and toasted.
    Toast,
    /// The line is logged so that it stands out, and toasted.
    Headline,
    /// The line is logged so that it stands out, but is too long for a toast.
    Result,
    /// The line is logged as something that a character says.
    Aside,
    /// The line is only shown in a bubble at this seat.
    Speech(Seat),
    /// The line is only toasted, being the short form of another line.
    Flash,
}

impl LineKind {
    pub fn is_logged(self) -> bool {
        !matches!(self, LineKind::Flash | LineKind::Speech(_))
    }

    pub fn is_toasted(self) -> bool {
        matches!(self, LineKind::Toast | LineKind::Headline | LineKind::Flash)
    }

    pub fn stands_out(self) -> bool {
        matches!(self, LineKind::Headline | LineKind::Result)
    }

    pub(super) fn line(self, phrase: Phrase) -> (LineKind, Phrase) {
        (self, phrase)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub kind: LineKind,
    pub text: String,
}

/// Lines that have yet to be put into words.
pub type Narration = Vec<(LineKind, Phrase)>;

impl Text<'_> {
    /// A line with nothing to say is left out.
    pub fn tell(self, narration: Narration) -> Vec<Line> {
        let lines = narration.into_iter().map(|(kind, phrase)| Line { kind, text: self.say(phrase) });
        lines.filter(|line| !line.text.is_empty()).collect()
    }
}
