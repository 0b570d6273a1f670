use super::club::short_title;
use crate::text::{French, LessonText, Text, Wording};

impl Wording<French> for LessonText {
    fn word(self, _: Text) -> String {
        match self {
            LessonText::Heading { step, steps } => format!("Étape {step} sur {steps}"),
            LessonText::Next => "Suite".into(),
            LessonText::Leave => "Quitter".into(),
            LessonText::Finish => "À ma table".into(),
            LessonText::Invitation(game) => {
                format!("Tante Rose vous guide dans une main de {}. Votre table attend.", short_title(game))
            }
        }
    }
}
