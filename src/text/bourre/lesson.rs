//! What Tante Rose says in the lesson.

use crate::engine::Card;
use crate::text::Phrase;
use crate::text::cards::row;

/// What she says of a card that has been picked for the exchange by mistake.
pub fn put_back(card: Card) -> Phrase {
    msg!(bourre::lesson_put_back, card = row([card]))
}

/// A tip for each beat of the script that has one, in order.
pub fn lesson_tips() -> Vec<Phrase> {
    vec![
        msg!(bourre::lesson_goal),
        msg!(bourre::lesson_ante),
        msg!(bourre::lesson_trump),
        msg!(bourre::lesson_others_decide),
        msg!(bourre::lesson_stay),
        msg!(bourre::lesson_keep_all),
        msg!(bourre::lesson_exchange),
        msg!(bourre::lesson_follow_suit),
        msg!(bourre::lesson_lead),
        msg!(bourre::lesson_ruff),
        msg!(bourre::lesson_lead_trump),
        msg!(bourre::lesson_last_card),
        msg!(bourre::lesson_pot),
        msg!(bourre::lesson_bourred),
    ]
}
