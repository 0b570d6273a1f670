//! The errors that hold one of a game's own refusals. That is worded first, so that a language need not know
//! every game's.

use super::{Phrase, Text};
use crate::table::{Rejection, RestoreError};

/// A saved step that the rules refuse.
pub struct BrokenRule {
    pub step: usize,
    pub reason: String,
}

pub struct Rejected(pub Rejection<String>);

impl<R: Phrase<Words = String>> Phrase for RestoreError<R> {
    type Words = String;

    fn say(self, text: Text) -> String {
        match self {
            RestoreError::Unreadable(error) => text.say(&error),
            RestoreError::BrokenRule { step, refusal } => {
                text.say(BrokenRule { step, reason: text.say(refusal) })
            }
        }
    }
}

impl<R: Phrase<Words = String>> Phrase for Rejection<R> {
    type Words = String;

    fn say(self, text: Text) -> String {
        text.say(Rejected(self.map_refusal(|refusal| text.say(refusal))))
    }
}
