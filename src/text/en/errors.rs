//! Why something cannot be opened or done. These phrases are the error types themselves.

use super::club::short_title;
use super::grammar::join;
use super::venues;
use crate::engine::InvalidTable;
use crate::records::{AddressError, CodeError, FileError, Language};
use crate::table::{Damage, GameId, OptionError, Rejection, SaveError, VenueId};
use crate::text::errors::{BrokenRule, Rejected};
use crate::text::{English, Text, Wording};

impl Wording<English> for &SaveError {
    fn word(self, _: Text) -> String {
        match self {
            SaveError::Newer { format, ours } => {
                format!(
                    "It was saved by a newer version of Bayou Club (format {format}; this one reads up to {ours})."
                )
            }
            SaveError::Damaged(cause) => format!("It is damaged: {}.", damage(cause)),
            SaveError::TooLargeToStore => "It holds far more than a browser can store.".into(),
            SaveError::NotABackup => "It is not a Bayou Club backup.".into(),
        }
    }
}

fn damage(damage: &Damage) -> String {
    match damage {
        Damage::StopsShort { line, column } => {
            return format!("it stops short at line {line}, column {column}");
        }
        Damage::Garbled { line, column } => {
            return format!("its text is garbled at line {line}, column {column}");
        }
        Damage::WrongField(detail) => return format!("a field is missing or of the wrong kind ({detail})"),
        Damage::UnreadableStep(step) => return format!("step {step} is unreadable"),
        Damage::NoSuchFormat => "there is no format 0",
        Damage::OtherGame => "it belongs to another game",
        Damage::UnknownRules => "its rules are unknown",
        Damage::UnknownLevel => "its opponents' level is unknown",
        Damage::InvalidTable(cause) => invalid_table(*cause),
        Damage::UnfinishedHand => "its hand is unfinished",
        Damage::MistypedLink => "it is cut short or mistyped",
        Damage::NotReadyToDeal => "its table is not ready to deal",
        Damage::ChangedSinceExport => "it has been changed since it was exported",
    }
    .into()
}

pub fn invalid_table(cause: InvalidTable) -> &'static str {
    match cause {
        InvalidTable::NumberOfPlayers => "the number of players is not one that the game allows",
        InvalidTable::SeatsDoNotMatch => "its seats do not match its players",
        InvalidTable::NoSuchDealer => "the dealer has no seat",
        InvalidTable::Rules => "its rules are not ones that a table can have",
        InvalidTable::Ante => "the ante is out of range",
        InvalidTable::Blinds => "the blinds are out of range",
        InvalidTable::BlindsTakeTheStack => "the blinds would take a whole stack",
        InvalidTable::StartingStack => "the starting stack is out of range",
        InvalidTable::ChipsDoNotAddUp => "the chips do not add up",
        InvalidTable::NotOnePack => "the decks do not make up one pack",
        InvalidTable::AlreadyWon => "the game was already won",
        InvalidTable::ImpossibleHistory => "its history counts more cards than there are",
    }
}

impl Wording<English> for BrokenRule {
    fn word(self, _: Text) -> String {
        format!("It is damaged: step {} breaks a rule ({}).", self.step, self.reason)
    }
}

impl Wording<English> for Rejected {
    fn word(self, _: Text) -> String {
        match self.0 {
            Rejection::Stale => "That move has already been made".into(),
            Rejection::Over => "This table has had its last hand".into(),
            Rejection::NotAlone => "That cannot be done while others are playing".into(),
            Rejection::OutOfTheGame => "That is for those still in the game".into(),
            Rejection::NotAgreed => "Another player has asked for something else".into(),
            Rejection::Paused => "The host has paused the game".into(),
            Rejection::NotAsked => "It is not your turn".into(),
            Rejection::HandTooLong => "This hand has had all its raises. Call, fold or go all-in".into(),
            Rejection::OffScript => "For this lesson, follow the green ring".into(),
            Rejection::FixedTable => "This table cannot be changed".into(),
            Rejection::InvalidTable(cause) => format!("No new table: {}", invalid_table(cause)),
            Rejection::Refused(reason) => reason,
        }
    }
}

impl Wording<English> for &AddressError {
    fn word(self, text: Text) -> String {
        match self {
            AddressError::TooLong => "The address is over 8 kB, so it was ignored.".into(),
            AddressError::NoSuchGame { route, exists_elsewhere } => {
                let ellipsis = if route.chars().count() > 16 { "…" } else { "" };
                let here = if *exists_elsewhere { " here" } else { "" };
                format!("There is no game called “{route:.16}{ellipsis}”{here}.")
            }
            AddressError::TableCode => {
                "That table’s code is not whole. A code has ten letters and digits.".into()
            }
            AddressError::NoServer => {
                "Tables for friends need the club’s own server, and this site has none.".into()
            }
            AddressError::Speed => "“speed” must be slow, normal, fast or instant.".into(),
            AddressError::Games => {
                format!(
                    "“games” must be a list of {}.",
                    join(&GameId::ALL.map(|game| game.slug().into()), "and")
                )
            }
            AddressError::Language => {
                format!("“lang” must be {}.", join(&Language::ALL.map(|it| it.code().into()), "or"))
            }
            AddressError::ShareAddress => "“share” must start with https:// or http://.".into(),
            AddressError::Sound => "“sound” must be on or off.".into(),
            AddressError::Option(OptionError::Players { allowed, default }) => {
                match (allowed.start(), allowed.end()) {
                    (fewest, most) if fewest == most => format!("“players” must be {most}: using {default}."),
                    (fewest, most) => format!("“players” must be {fewest} to {most}: using {default}."),
                }
            }
            AddressError::Option(OptionError::Rules(game)) => {
                let known: Vec<String> =
                    game.descriptor().rule_sets.iter().map(|rules| rules.slug.into()).collect();
                format!("“rules” must be {}: using {}.", join(&known, "or"), known[0])
            }
            AddressError::Option(OptionError::Deal(error)) => {
                format!("That deal cannot be opened. {}", text.say(error))
            }
            AddressError::Option(OptionError::NoDailyTable(game)) => {
                format!("{} has no daily table.", short_title(*game))
            }
            AddressError::Option(OptionError::HouseRules(error)) => {
                format!("Those house rules cannot be opened. {}", text.say(*error))
            }
            AddressError::Option(OptionError::NoHouseRules(game)) => {
                format!("{} has no house rules.", short_title(*game))
            }
            AddressError::Option(OptionError::NotOnTheCircuit(game)) => {
                format!("{} is not played on the Circuit.", short_title(*game))
            }
            AddressError::Option(OptionError::Venue) => {
                let known: Vec<String> = VenueId::all().map(|venue| venue.slug().into()).collect();
                format!("“venue” must be {}.", join(&known, "or"))
            }
            AddressError::Option(OptionError::VenueClosed(venue)) => {
                format!("The {} is not open to you yet.", venues::name(*venue))
            }
            AddressError::Option(OptionError::Date) => {
                "“daily” must be today, or a date as YYYY-MM-DD.".into()
            }
        }
    }
}

impl Wording<English> for &CodeError {
    fn word(self, text: Text) -> String {
        match self {
            CodeError::NotACode => {
                "That is not the code or the link of a deal, a daily table or house rules.".into()
            }
            CodeError::Wrong(error) => text.say(error),
        }
    }
}

impl Wording<English> for FileError {
    fn word(self, _: Text) -> &'static str {
        match self {
            FileError::TooLarge => "It is over 20 MB, which is the most that can be opened.",
            FileError::TooLargeTogether => "With the other files it is over 20 MB, so open it by itself.",
            FileError::TooLargeForBackup => "It is over 7 MB, which is more than a browser can store.",
            FileError::Unreadable => "The browser could not read it.",
        }
    }
}
