//! A tournament's terms and its clock.

use crate::engine::Chips;
use crate::table::friends::{Bank, Preset, Tournament, TournamentFault};
use crate::text::Phrase;

impl From<Preset> for Phrase {
    fn from(preset: Preset) -> Phrase {
        let minutes = u32::from(preset.minutes());
        match preset {
            Preset::Turbo => msg!(tournament::turbo, minutes),
            Preset::Standard => msg!(tournament::standard, minutes),
            Preset::Long => msg!(tournament::long, minutes),
        }
    }
}

/// The levels, the late entry and the prizes, a line each.
pub fn terms(tournament: &Tournament, bank: Bank) -> [Phrase; 3] {
    let (stakes, minutes) = (tournament.stakes_from(0), tournament.period(0).minutes);
    let levels = match tournament.schedule.iter().all(|it| it.stakes.is_none() || it.minutes == minutes) {
        true => msg!(tournament::levels_last, stakes, minutes = u32::from(minutes)),
        false => msg!(tournament::levels_vary, stakes),
    };
    let entry = match tournament.late_levels {
        0 => msg!(tournament::entry_closes),
        level => Phrase::sentences([bank.into(), msg!(tournament::entry_stays_open, level)]),
    };
    let shares = Phrase::all_of(tournament.prizes.iter().map(|&figure| msg!(common::percent, figure)));
    let prizes = match tournament.prizes.len() {
        1 => msg!(tournament::winner_takes_all),
        2 => msg!(tournament::prize_shares, shares),
        _ => Phrase::sentences([msg!(tournament::prize_shares, shares), msg!(tournament::prizes_scale)]),
    };
    [levels, entry, prizes]
}

/// The name of the level or the break at this place in the schedule.
pub fn period_name(tournament: &Tournament, place: usize) -> Phrase {
    match tournament.period(place).stakes {
        Some(_) => msg!(tournament::level, number = tournament.level_at(place)),
        None => msg!(tournament::r#break),
    }
}

/// What follows the period at this place.
pub fn next(tournament: &Tournament, place: usize) -> Phrase {
    let stakes = tournament.stakes_from(place + 1);
    match tournament.period(place + 1).stakes {
        Some(_) => msg!(tournament::next_stakes, stakes),
        None => msg!(tournament::next_break, stakes),
    }
}

impl From<TournamentFault> for Phrase {
    fn from(fault: TournamentFault) -> Phrase {
        match fault {
            TournamentFault::TooManyRows => msg!(tournament::too_many_rows, most = Tournament::MOST_PERIODS),
            TournamentFault::NoLevel => msg!(tournament::no_level),
            TournamentFault::Minutes(level) => {
                msg!(tournament::wrong_minutes, level, most = u32::from(Tournament::MOST_MINUTES))
            }
            TournamentFault::Stakes(level) => msg!(tournament::wrong_stakes, level, most = Chips::MOST_SET),
            TournamentFault::FirstLevelTakesTheStack => msg!(tournament::first_level_too_high),
            TournamentFault::Prizes => msg!(tournament::wrong_prizes, most = Tournament::MOST_PRIZES),
        }
    }
}
