use super::club::short_title;
use crate::text::{English, LessonText, Text, Wording};

impl Wording<English> for LessonText {
    fn word(self, _: Text) -> String {
        match self {
            LessonText::Heading { step, steps } => format!("Step {step} of {steps}"),
            LessonText::Next => "Next".into(),
            LessonText::Leave => "Leave".into(),
            LessonText::Finish => "Go to my table".into(),
            LessonText::Invitation(game) => {
                format!("Tante Rose walks you through a hand of {}. Your own table waits.", short_title(game))
            }
        }
    }
}
