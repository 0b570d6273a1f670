//! What Tante Rose says in the lesson.

use crate::text::Phrase;

/// A tip for each beat of the script that has one, in order.
pub fn lesson_tips() -> Vec<Phrase> {
    vec![
        msg!(bourre::lesson_goal),
        msg!(bourre::lesson_trump),
        msg!(bourre::lesson_others_decide),
        msg!(bourre::lesson_stay),
        msg!(bourre::lesson_exchange),
        msg!(bourre::lesson_tricks),
        msg!(bourre::lesson_follow_suit),
        msg!(bourre::lesson_highest_wins),
        msg!(bourre::lesson_lead),
        msg!(bourre::lesson_trick_lost),
        msg!(bourre::lesson_ruff),
        msg!(bourre::lesson_ruff_wins),
        msg!(bourre::lesson_lead_trump),
        msg!(bourre::lesson_three_tricks),
        msg!(bourre::lesson_last_card),
        msg!(bourre::lesson_bourred),
    ]
}
