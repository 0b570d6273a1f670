//! What is said at a table for friends.

pub mod ledger;
mod log;
mod refusals;
pub mod tournament;

use super::Phrase;
use super::figures::grouped;
use crate::table::friends::{Bank, Emote, Rebuys, Terms};

/// A table's name, or else its owner's.
pub fn table_name(name: Option<&str>, owner: &str) -> Phrase {
    name.map_or_else(|| msg!(friends::someones_table, owner), Phrase::from)
}

pub fn clock(turn_seconds: Option<u32>) -> Phrase {
    turn_seconds.map_or(msg!(friends::has_no_clock), |seconds| {
        Phrase::sentences([msg!(friends::turn_lasts, seconds), msg!(friends::time_bank_holds)])
    })
}

/// The terms but for the bank's. `has_coach` says whether the game has hints and folded cards.
pub fn terms(terms: Terms, has_decisions: bool) -> Vec<Phrase> {
    let play = [
        terms.allows_straddles.then(|| msg!(friends::straddles_allowed)),
        terms.allows_running_twice.then(|| msg!(friends::running_twice_allowed)),
        Some(msg!(friends::hints, allowed = terms.allows_hints)),
        Some(if terms.shows_keys { msg!(friends::keys_are_shown) } else { msg!(friends::keys_are_kept) }),
    ];
    let regulars = terms.bots.map_or(msg!(friends::no_regulars), |level| msg!(friends::regulars_play, level));
    [clock(terms.turn_seconds)]
        .into_iter()
        .chain([regulars, Phrase::sentences(play)].into_iter().filter(|_| has_decisions))
        .collect()
}

impl From<Bank> for Phrase {
    fn from(Bank { rebuys, buy_ins }: Bank) -> Phrase {
        let rebuys = match rebuys {
            Rebuys::Freely => msg!(bank::rebuys_are_free),
            Rebuys::OnApproval => msg!(bank::rebuys_need_approval),
            Rebuys::Never => msg!(bank::no_rebuys),
        };
        let range = buy_ins
            .map(|[least, most]| msg!(bank::buy_in_range, least = grouped(least.0), most = grouped(most.0)));
        Phrase::sentences([range.into(), rebuys])
    }
}

impl From<Rebuys> for Phrase {
    fn from(rebuys: Rebuys) -> Phrase {
        match rebuys {
            Rebuys::Freely => msg!(bank::rebuys_freely),
            Rebuys::OnApproval => msg!(bank::rebuys_on_approval),
            Rebuys::Never => msg!(bank::rebuys_never),
        }
    }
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
