//! What is said at a table for friends.

use super::Phrase;
use crate::table::GameId;
use crate::table::friends::{Denial, Emote, Goodbye, Said, Terms};

/// The name of the way back to a table.
pub fn back_to(game: Option<GameId>, code: &str) -> Phrase {
    Phrase::joined(" · ", [Phrase::from(game), code.into()])
}

/// `has_rebuys` says whether the game has any to allow.
pub fn terms(terms: Terms, has_rebuys: bool) -> Phrase {
    Phrase::sentences([
        msg!(friends::turn_lasts, seconds = terms.turn_seconds),
        has_rebuys.then(|| msg!(friends::rebuys, allowed = terms.allows_rebuys)).into(),
        msg!(friends::hints, allowed = terms.allows_hints),
        if terms.shows_keys { msg!(friends::keys_are_shown) } else { msg!(friends::keys_are_kept) },
    ])
}

pub fn free_seats(seats: usize, terms: Terms) -> Phrase {
    msg!(friends::free_seats, seats, has_bots = terms.bots.is_some())
}

impl From<Emote> for Phrase {
    fn from(emote: Emote) -> Phrase {
        match emote {
            Emote::Hello => msg!(friends::emote_hello),
            Emote::NiceHand => msg!(friends::emote_nice_hand),
            Emote::Ouch => msg!(friends::emote_ouch),
            Emote::Laugh => msg!(friends::emote_laugh),
            Emote::Thinking => msg!(friends::emote_thinking),
            Emote::GoodGame => msg!(friends::emote_good_game),
        }
    }
}

impl From<&Goodbye> for Phrase {
    fn from(reason: &Goodbye) -> Phrase {
        match *reason {
            Goodbye::Unreadable(ref cause) => msg!(friends::goodbye_unreadable, cause),
            Goodbye::NotText => msg!(friends::goodbye_not_text),
            Goodbye::NoSuchGame => msg!(friends::goodbye_no_such_game),
            Goodbye::TooLarge { most_bytes } => msg!(friends::goodbye_too_large, most_bytes),
            Goodbye::Denied(cause) => cause.into(),
            Goodbye::OtherVersion => msg!(friends::goodbye_other_version),
            Goodbye::TooFast => msg!(friends::goodbye_too_fast),
            Goodbye::NoSuchTable => msg!(friends::goodbye_no_such_table),
            Goodbye::TooManyTries => msg!(friends::goodbye_too_many_tries),
            Goodbye::TooManyTables => msg!(friends::goodbye_too_many_tables),
            Goodbye::TooManyConnections => msg!(friends::goodbye_too_many_connections),
            Goodbye::TooManyWatchers => msg!(friends::goodbye_too_many_watchers),
            Goodbye::Removed => msg!(friends::goodbye_removed),
            Goodbye::SeatMoved => msg!(friends::goodbye_seat_moved),
            Goodbye::TokenRetired => msg!(friends::goodbye_token_retired),
            Goodbye::CannotSave => msg!(friends::goodbye_cannot_save),
            Goodbye::Fault => msg!(friends::goodbye_fault),
        }
    }
}

impl From<Denial> for Phrase {
    fn from(denial: Denial) -> Phrase {
        match denial {
            Denial::NotTheHost => msg!(friends::denied_not_the_host),
            Denial::NotSeated => msg!(friends::denied_not_seated),
            Denial::NotNow => msg!(friends::denied_not_now),
            Denial::Locked => msg!(friends::denied_locked),
            Denial::Full => msg!(friends::denied_full),
            Denial::UnderWay => msg!(friends::denied_under_way),
            Denial::NoName => msg!(friends::denied_no_name),
            Denial::NameTaken => msg!(friends::denied_name_taken),
            Denial::TooFewPlayers => msg!(friends::denied_too_few_players),
            Denial::NoRebuys => msg!(friends::denied_no_rebuys),
            Denial::TooLateToCallOff => msg!(friends::denied_too_late_to_call_off),
            Denial::ChatTooFast => msg!(friends::denied_chat_too_fast),
            Denial::NameTooLong { most } => msg!(friends::denied_name_too_long, most),
            Denial::ChatTooLong => msg!(friends::denied_chat_too_long, most = Said::LONGEST),
            Denial::TurnClock => {
                let (least, most) = Terms::TURN_SECONDS.into_inner();
                msg!(friends::denied_turn_clock, least, most)
            }
            Denial::InvalidTable(cause) => msg!(friends::denied_invalid_table, cause),
        }
    }
}
