//! What a lesson says besides its pointers, which are phrases themselves.

use crate::table::GameId;

#[derive(Clone, Copy)]
pub enum LessonText {
    Heading {
        step: usize,
        steps: usize,
    },
    Next,
    Leave,
    Finish,
    /// What How to play says beside its offer of the lesson.
    Invitation(GameId),
}
