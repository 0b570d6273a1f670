//! The lines in which play is told.

use crate::engine::Seat;

/// Where a line goes, and how it looks there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    /// It is only logged.
    Quiet,
    /// It is logged and toasted.
    Toast,
    /// It is logged so that it stands out, and toasted.
    Headline,
    /// It is logged so that it stands out, but is too long for a toast.
    Result,
    /// It is logged as something that a character says.
    Aside,
    /// It is only shown in a bubble at this seat.
    Speech(Seat),
    /// It is only toasted, being the short form of another line.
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

    pub(super) fn line(self, text: impl Into<String>) -> Line {
        Line { kind: self, text: text.into() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub kind: LineKind,
    pub text: String,
}
