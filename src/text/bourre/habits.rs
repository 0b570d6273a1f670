//! What the report calls the habits and the rates of a Bourré player.

use crate::table::Habit;
use crate::table::bourre::habits::*;
use crate::text::Phrase;
use crate::text::review::StyleTable;

pub(super) fn habit(habit: Habit) -> (Phrase, Phrase) {
    match habit {
        STAYS_TOO_OFTEN => (msg!(bourre::habit_stays_too_often), msg!(bourre::habit_stays_too_often_advice)),
        FOLDS_TOO_OFTEN => (msg!(bourre::habit_folds_too_often), msg!(bourre::habit_folds_too_often_advice)),
        KEEPS_WEAK_CARDS => {
            (msg!(bourre::habit_keeps_weak_cards), msg!(bourre::habit_keeps_weak_cards_advice))
        }
        THROWS_GOOD_CARDS => {
            (msg!(bourre::habit_throws_good_cards), msg!(bourre::habit_throws_good_cards_advice))
        }
        POOR_LEADS => (msg!(bourre::habit_poor_leads), msg!(bourre::habit_poor_leads_advice)),
        SPENDS_HIGH_CARDS => {
            (msg!(bourre::habit_spends_high_cards), msg!(bourre::habit_spends_high_cards_advice))
        }
        HOLDS_BACK => (msg!(bourre::habit_holds_back), msg!(bourre::habit_holds_back_advice)),
        _ => Default::default(),
    }
}

pub(super) fn style() -> StyleTable {
    let positions = vec![
        (Position::First as u8, msg!(bourre::position_first)),
        (Position::Middle as u8, msg!(bourre::position_middle)),
        (Position::Dealer as u8, msg!(bourre::position_dealer)),
    ];
    StyleTable { positions, overall: vec![(STAY_RATE, msg!(bourre::stay_rate))], ..StyleTable::default() }
}
