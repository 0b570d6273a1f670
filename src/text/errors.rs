//! Why something cannot be opened or done.

use super::{GameText, Phrase};
use crate::engine::InvalidTable;
use crate::records::{AddressError, CodeError, FileError, Language};
use crate::table::{Damage, GameId, OptionError, Rejection, RestoreError, SaveError, VenueId};

impl From<&SaveError> for Phrase {
    fn from(error: &SaveError) -> Phrase {
        match *error {
            SaveError::Newer { format, ours } => msg!(errors::save_newer, format, ours),
            SaveError::Damaged(ref cause) => msg!(errors::save_damaged, cause),
            SaveError::TooLargeToStore => msg!(errors::save_too_large_to_store),
            SaveError::NotABackup => msg!(errors::save_not_a_backup),
        }
    }
}

impl From<&Damage> for Phrase {
    fn from(damage: &Damage) -> Phrase {
        match *damage {
            Damage::StopsShort { line, column } => msg!(errors::damage_stops_short, line, column),
            Damage::Garbled { line, column } => msg!(errors::damage_garbled, line, column),
            Damage::WrongField(ref detail) => msg!(errors::damage_wrong_field, detail = detail.as_str()),
            Damage::UnreadableStep(step) => msg!(errors::damage_unreadable_step, step),
            Damage::InvalidTable(cause) => cause.into(),
            Damage::NoSuchFormat => msg!(errors::damage_no_such_format),
            Damage::OtherGame => msg!(errors::damage_other_game),
            Damage::UnknownRules => msg!(errors::damage_unknown_rules),
            Damage::UnknownLevel => msg!(errors::damage_unknown_level),
            Damage::UnfinishedHand => msg!(errors::damage_unfinished_hand),
            Damage::MistypedLink => msg!(errors::damage_mistyped_link),
            Damage::NotReadyToDeal => msg!(errors::damage_not_ready_to_deal),
            Damage::ChangedSinceExport => msg!(errors::damage_changed_since_export),
        }
    }
}

impl From<InvalidTable> for Phrase {
    fn from(cause: InvalidTable) -> Phrase {
        match cause {
            InvalidTable::NumberOfPlayers => msg!(errors::invalid_number_of_players),
            InvalidTable::SeatsDoNotMatch => msg!(errors::invalid_seats_do_not_match),
            InvalidTable::NoSuchDealer => msg!(errors::invalid_no_such_dealer),
            InvalidTable::Rules => msg!(errors::invalid_rules),
            InvalidTable::Ante => msg!(errors::invalid_ante),
            InvalidTable::Blinds => msg!(errors::invalid_blinds),
            InvalidTable::BlindsTakeTheStack => msg!(errors::invalid_blinds_take_the_stack),
            InvalidTable::StartingStack => msg!(errors::invalid_starting_stack),
            InvalidTable::ChipsDoNotAddUp => msg!(errors::invalid_chips_do_not_add_up),
            InvalidTable::NotOnePack => msg!(errors::invalid_not_one_pack),
            InvalidTable::AlreadyWon => msg!(errors::invalid_already_won),
            InvalidTable::ImpossibleHistory => msg!(errors::invalid_impossible_history),
        }
    }
}

impl<R: Into<Phrase>> From<RestoreError<R>> for Phrase {
    fn from(error: RestoreError<R>) -> Phrase {
        match error {
            RestoreError::Unreadable(error) => (&error).into(),
            RestoreError::BrokenRule { step, refusal } => {
                msg!(errors::broken_rule, step, reason = refusal.into())
            }
        }
    }
}

impl<R: Into<Phrase>> From<Rejection<R>> for Phrase {
    fn from(rejection: Rejection<R>) -> Phrase {
        match rejection {
            Rejection::Stale => msg!(errors::rejected_stale),
            Rejection::Over => msg!(errors::rejected_over),
            Rejection::NotAlone => msg!(errors::rejected_not_alone),
            Rejection::OutOfTheGame => msg!(errors::rejected_out_of_the_game),
            Rejection::NotAgreed => msg!(errors::rejected_not_agreed),
            Rejection::Paused => msg!(errors::rejected_paused),
            Rejection::NotAsked => msg!(errors::rejected_not_asked),
            Rejection::HandTooLong => msg!(errors::rejected_hand_too_long),
            Rejection::OffScript => msg!(errors::rejected_off_script),
            Rejection::FixedTable => msg!(errors::rejected_fixed_table),
            Rejection::InvalidTable(cause) => msg!(errors::rejected_invalid_table, cause),
            Rejection::Refused(reason) => reason.into(),
        }
    }
}

impl From<&AddressError> for Phrase {
    fn from(error: &AddressError) -> Phrase {
        match *error {
            AddressError::TooLong => msg!(errors::address_too_long),
            AddressError::TableCode => msg!(errors::address_table_code),
            AddressError::NoDrills => msg!(errors::address_no_drills),
            AddressError::NoServer => msg!(errors::address_no_server),
            AddressError::Speed => msg!(errors::address_speed),
            AddressError::ShareAddress => msg!(errors::address_share_address),
            AddressError::Sound => msg!(errors::address_sound),
            AddressError::NoSuchGame { ref route, exists_elsewhere } => {
                let ellipsis = if route.chars().count() > 16 { "…" } else { "" };
                msg!(errors::address_no_such_game, name = format!("{route:.16}{ellipsis}"), exists_elsewhere)
            }
            AddressError::Games => {
                msg!(errors::address_games, games = Phrase::all_of(GameId::ALL.map(GameId::slug)))
            }
            AddressError::Language => {
                msg!(errors::address_language, languages = Phrase::one_of(Language::ALL.map(Language::code)))
            }
            AddressError::Option(ref error) => error.into(),
        }
    }
}

impl From<&OptionError> for Phrase {
    fn from(error: &OptionError) -> Phrase {
        match *error {
            OptionError::Players { ref allowed, default } => match allowed.clone().into_inner() {
                (fewest, most) if fewest == most => msg!(errors::option_players_fixed, most, default),
                (fewest, most) => msg!(errors::option_players, fewest, most, default),
            },
            OptionError::Rules(game) => {
                let known = game.info().rule_sets;
                let rules = Phrase::one_of(known.iter().map(|rules| rules.slug));
                msg!(errors::option_rules, rules, default = known[0].slug)
            }
            OptionError::Deal(ref cause) => msg!(errors::option_deal, cause),
            OptionError::NoDailyTable(game) => msg!(errors::option_no_daily_table, game),
            OptionError::HouseRules(game, ref code) => {
                msg!(errors::option_house_rules, cause = with_game!(game, G => G::house_rules_fault(code)))
            }
            OptionError::NoHouseRules(game) => msg!(errors::option_no_house_rules, game),
            OptionError::NotOnTheCircuit(game) => msg!(errors::option_not_on_the_circuit, game),
            OptionError::Venue => {
                msg!(errors::option_venue, venues = Phrase::one_of(VenueId::all().map(VenueId::slug)))
            }
            OptionError::VenueClosed(venue) => msg!(errors::option_venue_closed, venue),
            OptionError::Date => msg!(errors::option_date),
        }
    }
}

impl From<&CodeError> for Phrase {
    fn from(error: &CodeError) -> Phrase {
        match error {
            CodeError::NotACode => msg!(errors::not_a_code),
            CodeError::Wrong(error) => error.into(),
        }
    }
}

impl From<FileError> for Phrase {
    fn from(error: FileError) -> Phrase {
        match error {
            FileError::TooLarge => msg!(errors::file_too_large),
            FileError::TooLargeForBackup => msg!(errors::file_too_large_for_backup),
            FileError::Unreadable => msg!(errors::file_unreadable),
            FileError::UnpacksTooLarge => msg!(errors::zip_too_large),
            FileError::DamagedZip => msg!(errors::zip_damaged),
            FileError::LockedZip => msg!(errors::zip_locked),
            FileError::ZipInAZip => msg!(errors::zip_in_a_zip),
            FileError::EmptyZip => msg!(errors::zip_empty),
        }
    }
}
