//! What the report calls the habits and the rates of a Hold'em player.

use super::holdings::position;
use crate::engine::holdem::Position;
use crate::table::Habit;
use crate::table::holdem::habits::*;
use crate::text::Phrase;
use crate::text::review::StyleTable;

pub(super) fn habit(habit: Habit) -> (Phrase, Phrase) {
    match habit {
        PLAYS_WEAK_HANDS => {
            (msg!(holdem::habit_plays_weak_hands), msg!(holdem::habit_plays_weak_hands_advice))
        }
        FOLDS_GOOD_HANDS => {
            (msg!(holdem::habit_folds_good_hands), msg!(holdem::habit_folds_good_hands_advice))
        }
        CALLS_INSTEAD_OF_RAISING => (
            msg!(holdem::habit_calls_instead_of_raising),
            msg!(holdem::habit_calls_instead_of_raising_advice),
        ),
        RAISES_TOO_LIGHT => {
            (msg!(holdem::habit_raises_too_light), msg!(holdem::habit_raises_too_light_advice))
        }
        CALLS_TOO_MUCH => (msg!(holdem::habit_calls_too_much), msg!(holdem::habit_calls_too_much_advice)),
        FOLDS_TOO_MUCH => (msg!(holdem::habit_folds_too_much), msg!(holdem::habit_folds_too_much_advice)),
        MISSES_VALUE => (msg!(holdem::habit_misses_value), msg!(holdem::habit_misses_value_advice)),
        MISSES_BLUFFS => (msg!(holdem::habit_misses_bluffs), msg!(holdem::habit_misses_bluffs_advice)),
        OVERPLAYS => (msg!(holdem::habit_overplays), msg!(holdem::habit_overplays_advice)),
        BLUFFS_TOO_MUCH => (msg!(holdem::habit_bluffs_too_much), msg!(holdem::habit_bluffs_too_much_advice)),
        ODD_SIZES => (msg!(holdem::habit_odd_sizes), msg!(holdem::habit_odd_sizes_advice)),
        _ => Default::default(),
    }
}

pub(super) fn style() -> StyleTable {
    use Position::*;
    StyleTable {
        by_position: vec![
            (VPIP_RATE, msg!(holdem::rate_vpip)),
            (PFR_RATE, msg!(holdem::rate_pfr)),
            (THREE_BET_RATE, msg!(holdem::rate_three_bet)),
        ],
        positions: [Early, Hijack, Cutoff, Button, SmallBlind, BigBlind]
            .map(|each| (each as u8, position(each)))
            .into(),
        overall: vec![
            (CONTINUATION_BET_RATE, msg!(holdem::rate_continuation_bet)),
            (FOLD_TO_BET_RATE, msg!(holdem::rate_fold_to_bet)),
        ],
    }
}
