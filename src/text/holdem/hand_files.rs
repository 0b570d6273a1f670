//! What is said of hand files, and of what can be wrong with them. A file with no name is pasted text.

use super::refused;
use crate::engine::{Card, Chips, Seat};
use crate::records::hand_files::{
    AmountFault, Cause, HandError, Kind, Money, Oddity, OtherGame, Place, Source, Total,
};
use crate::records::{FileError, TimeZone, excerpt};
use crate::text::Phrase;
use crate::text::cards::row;
use crate::text::figures::{date, signed, time};
use crate::text::library::{summary, with_currency};
use crate::text::players::{person, players};

fn file(name: Option<&str>) -> Phrase {
    name.map_or(msg!(hand_files::pasted_text), |name| excerpt(name).into())
}

/// The files that are being read, by name if there is only one.
fn all(files: usize, first: Option<&str>) -> Phrase {
    if files == 1 { file(first) } else { msg!(hand_files::file_count, files) }
}

pub fn reading(files: usize, first: Option<&str>, hands: usize) -> Phrase {
    let count = (hands > 0).then(|| msg!(hand_files::hand_count, hands));
    Phrase::sentences([msg!(hand_files::reading, files = all(files, first)), count.into()])
}

pub fn read(files: usize, first: Option<&str>, [new, known, unreadable]: [usize; 3]) -> Phrase {
    msg!(hand_files::read, files = all(files, first), new, known, unreadable)
}

pub fn unread(name: Option<&str>, cause: FileError) -> Phrase {
    msg!(hand_files::unread, file = file(name), cause)
}

/// A fault in one of several files.
pub fn in_file(name: Option<&str>, fault: &HandError) -> Phrase {
    msg!(hand_files::in_file, file = file(name), fault)
}

/// A hand's name in its file. A lone hand may have none.
pub fn hand_heading(name: Option<&str>) -> Phrase {
    msg!(hand_files::hand_heading, name = excerpt(name.unwrap_or("1")))
}

/// A file's name and a hand's, over its replay.
pub fn source(file: Option<&str>, hand: Option<&str>) -> Phrase {
    match (file.map(|name| Phrase::from(excerpt(name))), hand) {
        (file, None) => file.unwrap_or(msg!(hand_files::pasted_hand)),
        (file, hand) => Phrase::joined(" · ", [hand_heading(hand), file.unwrap_or(msg!(hand_files::pasted))]),
    }
}

/// `hole` is the cards of the player whose row it is.
pub fn hand_summary(hole: Option<[Card; 2]>, winners: &[Seat]) -> Phrase {
    let result = match *winners {
        [] => msg!(hand_files::no_winner),
        [who] => msg!(hand_files::won, who),
        _ => msg!(hand_files::shared, who = players(winners)),
    };
    summary(hole.into_iter().flatten().collect(), result)
}

pub fn board(cards: &[Card]) -> Phrase {
    (!cards.is_empty()).then(|| msg!(hand_files::board, cards = row(cards.iter().copied()))).into()
}

fn amount(money: &Money, amount: Chips) -> Phrase {
    with_currency(money, amount.into())
}

/// A win or a loss, such as "+$77.50".
pub fn net(source: &Source, net: i64) -> Phrase {
    signed(net, amount(&source.money, Chips(net.unsigned_abs())))
}

/// Where a hand was played and for what, such as "PokerStars · $1/$2".
pub fn place_and_stakes(source: &Source) -> Phrase {
    let stakes = Phrase::joined("/", source.blinds.map(|blind| amount(&source.money, blind)));
    let stakes = match source.money {
        Money::Currency(_) | Money::Club => stakes,
        Money::Chips => msg!(hand_files::stakes_in_chips, stakes),
        Money::TournamentChips => msg!(hand_files::stakes_in_tournament, stakes),
    };
    Phrase::joined(" · ", [source.place.clone().into(), stakes])
}

/// A hand's number, and under it when it was played.
pub fn row_heading(name: Option<&str>, source: &Source, zone: TimeZone) -> Phrase {
    let number = source.number.map(|number| number.to_string());
    let when = source
        .instant(zone)
        .map(|at| Phrase::sentences([date(zone.date(at)), source.time.map(|_| time(at)).into()]));
    Phrase::joined("\n", [hand_heading(number.as_deref().or(name)), when.into()])
}

/// A few words for a hand's row, if it needs any.
pub fn tag(oddities: &[Oddity]) -> Phrase {
    let tag = |oddity: &Oddity| {
        Some(match oddity {
            Oddity::StopsEarly => msg!(hand_files::tag_stops_early),
            Oddity::NoHandShown => msg!(hand_files::tag_no_hand_shown),
            Oddity::WinningsTooLarge => msg!(hand_files::tag_winnings_too_large),
            Oddity::CardsClash => msg!(hand_files::tag_cards_clash),
            Oddity::CashOut => msg!(hand_files::tag_cash_out),
            Oddity::AnotherBoard(_) => msg!(hand_files::tag_another_board),
            Oddity::Rake(_) | Oddity::Cap(_) | Oddity::Bounty => return None,
        })
    };
    oddities.iter().find_map(tag).into()
}

impl From<&Oddity> for Phrase {
    fn from(oddity: &Oddity) -> Phrase {
        match *oddity {
            Oddity::StopsEarly => msg!(hand_files::oddity_stops_early),
            Oddity::NoHandShown => msg!(hand_files::oddity_no_hand_shown),
            Oddity::WinningsTooLarge => msg!(hand_files::oddity_winnings_too_large),
            Oddity::CardsClash => msg!(hand_files::oddity_cards_clash),
            Oddity::CashOut => msg!(hand_files::oddity_cash_out),
            Oddity::Bounty => msg!(hand_files::oddity_bounty),
            Oddity::Rake(rake) => msg!(hand_files::oddity_rake, rake),
            Oddity::AnotherBoard(ref board) => {
                msg!(hand_files::oddity_another_board, board = row(board.iter().copied()))
            }
            Oddity::Cap(cap) => msg!(hand_files::oddity_cap, cap),
        }
    }
}

/// An error is always one line.
impl From<&HandError> for Phrase {
    fn from(error: &HandError) -> Phrase {
        let fault = match error.at {
            Some((Place::Action(number), ref text)) => {
                msg!(hand_files::at_action, number, text = excerpt(text), fault = &error.cause)
            }
            Some((Place::Line(number), ref text)) => {
                msg!(hand_files::at_line, number, text = excerpt(text), fault = &error.cause)
            }
            None => (&error.cause).into(),
        };
        match &error.hand {
            Some(hand) => msg!(hand_files::in_hand, hand = excerpt(hand), fault),
            None => fault,
        }
    }
}

impl From<OtherGame> for Phrase {
    fn from(game: OtherGame) -> Phrase {
        match game {
            OtherGame::Omaha => msg!(hand_files::game_omaha),
            OtherGame::Stud => msg!(hand_files::game_stud),
            OtherGame::Razz => msg!(hand_files::game_razz),
            OtherGame::Draw => msg!(hand_files::game_draw),
            OtherGame::Badugi => msg!(hand_files::game_badugi),
            OtherGame::ShortDeck => msg!(hand_files::game_short_deck),
            OtherGame::PotLimitHoldem => msg!(hand_files::game_pot_limit_holdem),
            OtherGame::LimitHoldem => msg!(hand_files::game_limit_holdem),
            OtherGame::Unknown => msg!(hand_files::game_unknown),
        }
    }
}

impl From<&Cause> for Phrase {
    fn from(cause: &Cause) -> Phrase {
        match *cause {
            Cause::NoHands => msg!(hand_files::fault_no_hands),
            Cause::HandTooLong => msg!(hand_files::fault_hand_too_long),
            Cause::UnknownMoney => msg!(hand_files::fault_unknown_money),
            Cause::UnknownAction => msg!(hand_files::fault_unknown_action),
            Cause::NoSeats => msg!(hand_files::fault_no_seats),
            Cause::NoButton => msg!(hand_files::fault_no_button),
            Cause::NoResult => msg!(hand_files::fault_no_result),
            Cause::UnknownFormat(ref start) => msg!(hand_files::fault_unknown_format, start = start.as_str()),
            Cause::OtherGame(game) => msg!(hand_files::fault_other_game, game),
            Cause::InvalidToml { line, ref text } => {
                msg!(hand_files::fault_invalid_toml, line, text = text.as_str())
            }
            Cause::InvalidJson { line, column } => msg!(hand_files::fault_invalid_json, line, column),
            Cause::JsonStopsShort => msg!(hand_files::fault_json_stops_short),
            Cause::JsonField(ref fault) => msg!(hand_files::fault_json_field, fault = excerpt(fault)),
            Cause::UnknownEvent(kind) => msg!(hand_files::fault_unknown_event, kind),
            Cause::SpoiltBySpreadsheet => msg!(hand_files::fault_spoilt_by_spreadsheet),
            Cause::Missing(field) => msg!(hand_files::fault_missing, field),
            Cause::WrongKind(field, Kind::List) => msg!(hand_files::fault_not_a_list, field),
            Cause::WrongKind(field, Kind::Text) => msg!(hand_files::fault_not_text, field),
            Cause::WrongKind(field, Kind::ListOfText) => msg!(hand_files::fault_not_all_text, field),
            Cause::WrongKind(field, Kind::TrueOrFalse) => msg!(hand_files::fault_not_true_or_false, field),
            Cause::WrongKind(field, Kind::Decimal) => msg!(hand_files::fault_not_decimal, field),
            Cause::WrongKind(field, Kind::AboveZero) => msg!(hand_files::fault_not_above_zero, field),
            Cause::Variant(ref variant) => {
                let fault = msg!(hand_files::fault_variant, variant = excerpt(variant));
                Phrase::joined(". ", [fault, OtherGame::of_variant(variant).into()])
            }
            Cause::NumberOfPlayers { players, most } => {
                msg!(hand_files::fault_number_of_players, players, most)
            }
            Cause::ListLength { field, amounts, players } => {
                msg!(hand_files::fault_list_length, field, amounts, players)
            }
            Cause::Amount { ref text, fault, field } => {
                let fault = msg!(hand_files::fault_amount, text = excerpt(text), fault = amount_fault(fault));
                field.map_or(fault.clone(), |field| msg!(hand_files::in_field, fault, field))
            }
            Cause::NotAPlayer(ref text) => msg!(hand_files::fault_not_a_player, text = excerpt(text)),
            Cause::NotACard(ref text) => msg!(hand_files::fault_not_a_card, text = excerpt(text)),
            // Amounts are given as the file writes them, so that they can be found in it.
            Cause::Refused(refusal, units) => refused(refusal, |amount| units.write(amount).into()),
            Cause::TooManyForTheFelt { players, seats } => {
                msg!(hand_files::fault_too_many_players, players, seats)
            }
            Cause::TooManyActions(most) => msg!(hand_files::fault_too_many_actions, most),
            Cause::Differs { ref total, by_the_site, by_the_rules, units } => {
                let [site, rules] = [by_the_site, by_the_rules].map(|amount| units.write(amount));
                msg!(hand_files::fault_totals_differ, total, site, rules)
            }
        }
    }
}

fn amount_fault(fault: AmountFault) -> Phrase {
    match fault {
        AmountFault::Negative => msg!(hand_files::amount_negative),
        AmountFault::NotANumber => msg!(hand_files::amount_not_a_number),
        AmountFault::FinerThanACent => msg!(hand_files::amount_finer_than_a_cent),
        AmountFault::DecimalComma => msg!(hand_files::amount_decimal_comma),
        AmountFault::TooLarge => msg!(hand_files::amount_too_large),
    }
}

impl From<&Total> for Phrase {
    fn from(total: &Total) -> Phrase {
        match total {
            Total::StakedBy(name) => msg!(hand_files::total_staked, who = person(excerpt(name))),
            Total::WonBy(name) => msg!(hand_files::total_won, who = person(excerpt(name))),
            Total::StackOf(name) => msg!(hand_files::total_stack, who = person(excerpt(name))),
            Total::Bounties => msg!(hand_files::total_bounties),
            Total::Pot => msg!(hand_files::total_pot),
            Total::Paid => msg!(hand_files::total_paid),
        }
    }
}
