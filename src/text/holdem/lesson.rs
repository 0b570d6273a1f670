//! What Tante Rose says in the lesson.

use crate::text::Phrase;

/// A tip for each beat of the script that has one, in order.
pub fn lesson_tips() -> Vec<Phrase> {
    vec![
        msg!(holdem::lesson_goal),
        msg!(holdem::lesson_hole_cards),
        msg!(holdem::lesson_raise),
        msg!(holdem::lesson_answers),
        msg!(holdem::lesson_flop),
        msg!(holdem::lesson_call),
        msg!(holdem::lesson_check),
        msg!(holdem::lesson_bet),
        msg!(holdem::lesson_showdown),
        msg!(holdem::lesson_won),
    ]
}
