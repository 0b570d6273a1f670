//! Why the server has closed a connection, or a table has turned a request down.

use crate::engine::Chips;
use crate::table::friends::{Denial, Goodbye, Said, Terms};
use crate::text::Phrase;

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
            Denial::TooManyPeople { most } => msg!(friends::denied_too_many_people, most),
            Denial::StackAtLimit(most) => msg!(friends::denied_stack_at_limit, most),
            Denial::TopUpTrimmed { bought, most } => msg!(friends::denied_top_up_trimmed, bought, most),
            Denial::Amount([least, most]) => msg!(friends::denied_amount, least, most),
            Denial::BuyInRange => msg!(friends::denied_buy_in_range, most = Chips::MOST_SET),
            Denial::BuyInTooSmall => msg!(friends::denied_buy_in_too_small),
            Denial::NotAway => msg!(friends::denied_not_away),
            Denial::AlreadyClaimed => msg!(friends::denied_already_claimed),
            Denial::ClaimRefused => msg!(friends::denied_claim_refused),
            Denial::TooSoon => msg!(friends::denied_too_soon),
            Denial::Tournament(fault) => fault.into(),
            Denial::UnreadableSetup => msg!(friends::denied_unreadable_setup),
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
