//! The lines of a table's log.

use crate::engine::Chips;
use crate::table::friends::{Happening, Said};
use crate::text::Phrase;
use crate::text::figures::{in_chips, signed};

impl From<&Said> for Phrase {
    fn from(said: &Said) -> Phrase {
        match said {
            Said::Text(words) => words.into(),
            Said::Emote(emote) => (*emote).into(),
        }
    }
}

impl From<&Happening> for Phrase {
    fn from(what: &Happening) -> Phrase {
        in_chips(match what.clone() {
            Happening::Said(from, said) => msg!(friends::says, name = from.name, words = &said),
            Happening::Arrived(name) => msg!(table_log::arrived, name),
            Happening::Renamed { was, now } => msg!(table_log::renamed, was, now),
            Happening::Left(name) => msg!(table_log::left, name),
            Happening::Removed(name) => msg!(table_log::removed, name),
            Happening::Unseated(name) => msg!(table_log::unseated, name),
            Happening::SeatGiven { who: name, by } => msg!(table_log::seat_given, name, by),
            Happening::SeatTaken(name) => msg!(table_log::seat_taken, name),
            Happening::SeatKept(name) => msg!(table_log::seat_kept, name),
            Happening::NewHost(name) => msg!(table_log::new_host, name),
            Happening::TimedOut(name) => msg!(table_log::timed_out, name),
            Happening::TimeCalled { who: name, by } => msg!(table_log::time_called, name, by),
            Happening::SatOut(name) => msg!(table_log::sat_out, name),
            Happening::CameBack(name) => msg!(table_log::came_back, name),
            Happening::Bought(name, chips) => msg!(table_log::bought, name, chips),
            Happening::CashedOut(name, chips) => msg!(table_log::cashed_out, name, chips),
            Happening::RebuyAsked(name, chips) => msg!(bank::rebuy_asks, name, chips),
            Happening::RebuyAnswered { who: name, is_allowed } => {
                msg!(table_log::rebuy_answered, name, is_allowed)
            }
            Happening::Corrected(name, by) => {
                msg!(table_log::corrected, name, chips = signed(by, Chips(by.unsigned_abs())))
            }
            Happening::BankSet(bank) => {
                let usual = bank.buy_ins.is_none().then(|| msg!(bank::usual_buy_in));
                msg!(table_log::bank_set, terms = Phrase::sentences([usual, Some(bank.into())]))
            }
            Happening::BlindsSet(stakes) => msg!(table_log::blinds_set, stakes),
            Happening::SeatAdded { seats } => msg!(table_log::seat_added, seats),
            Happening::Level { number, stakes } => msg!(table_log::level, number, stakes),
            Happening::Break { minutes } => msg!(table_log::r#break, minutes = u32::from(minutes)),
            Happening::EntryClosed => msg!(table_log::entry_closed),
            Happening::SetUp(game) => msg!(table_log::set_up, game),
            Happening::Started { number, game } => msg!(table_log::started, number, game),
            Happening::Ended { called_off } => Phrase::sentences([
                called_off.map(|hand| msg!(friends::called_off, hand)),
                Some(msg!(table_log::ended)),
            ]),
            Happening::LastHand => msg!(friends::last_hand),
            Happening::Paused(is_paused) => msg!(table_log::paused, is_paused),
            Happening::Locked(is_locked) => msg!(table_log::locked, is_locked),
        })
    }
}
