//! The past hands that are being studied: which is on the felt, the files that are open, and the coach's review.

use std::collections::BTreeMap;
use std::sync::Arc;

use leptos::prelude::*;

use crate::records::FileError;
use crate::records::hand_files::{Format, Section, TextFile};
use crate::records::review::{HandReview, StudyReport};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ReplaySource {
    pub hand: PastHand,
    pub opening: Opening,
}

/// A hand to replay, as text.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum PastHand {
    Own(String),
    File(FileHand),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct FileHand {
    pub file: Option<String>,
    pub text: String,
    pub format: Format,
    /// The player to review. With none, it is the one whose history this is.
    pub player: Option<String>,
    /// Whose history the file is, if any of its hands shows that.
    pub owner: Option<String>,
}

/// Where a replay opens. A decision is known by the place of its frame.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Opening {
    Start,
    /// At the first decision that the coach differs on.
    FirstTip,
    Decision(usize),
    /// The player takes the hand over at this decision. Each attempt is a screen of its own.
    Retry {
        place: usize,
        attempt: u32,
    },
}

/// The files of hands that the player has opened.
#[derive(Clone)]
pub struct Import {
    /// A number that tells one opening of files from the next.
    pub number: u32,
    /// The files as they came. They are let go once the index holds their texts.
    pub files: Arc<[HandFile]>,
    /// Where their hands are, once they have all been read.
    pub index: Option<Arc<HandIndex>>,
}

pub struct HandFile {
    /// Pasted text has no name.
    pub name: Option<String>,
    pub bytes: Result<Vec<u8>, FileError>,
}

/// A hand is read again whenever it is wanted, so that a large file takes little memory.
#[derive(Default)]
pub struct HandIndex {
    pub files: Vec<TextFile>,
    pub good: Vec<HandLocation>,
    pub bad: Vec<HandLocation>,
    /// How many hands were left out as copies of others.
    pub repeats: usize,
    /// Whose history each file is, if its hands show that.
    pub owners: Vec<Option<String>>,
    /// The players whose cards are known most often.
    pub players: Vec<String>,
}

pub struct HandLocation {
    pub file: usize,
    pub section: Section,
    pub is_big_pot: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum HandFilter {
    #[default]
    All,
    Mistakes,
    BigPots,
}

/// How far the coach has got through a list of hands.
#[derive(Default)]
pub struct Progress {
    /// The id of the list.
    pub list: String,
    /// How many mistakes each hand so far has, and their cost.
    pub marks: Vec<(usize, f32)>,
    pub report: StudyReport,
}

#[derive(Clone, Copy, Default)]
pub struct StudyState {
    pub import: RwSignal<Option<Import>>,
    /// How many times files have been opened.
    pub imports: StoredValue<u32>,
    /// The player in the open files who has been picked for review.
    pub player: RwSignal<Option<String>>,
    pub filter: RwSignal<HandFilter>,
    pub progress: RwSignal<Progress>,
    pub is_stopped: RwSignal<bool>,
    /// The reviews of the player's own hands, so that a new hand need not mean reviewing them all again.
    pub own_reviews: StoredValue<BTreeMap<String, HandReview>>,
}
