//! The Poker Hand History format, which is TOML.

mod action;
mod bundle;
mod export;
mod fields;

pub(super) use bundle::split;
pub use export::{export, export_seen};
use fields::Fields;

use super::{Cause, HandError, Oddity, Place, PlayedHand, Source, Units};
use crate::engine::{Chips, Seat};

/// A phone adds `.txt` to the name of a download that has no type, or is plain text.
pub const MEDIA_TYPE: &str = "application/toml";

/// The `venue` of a hand that was played here.
pub(super) const CLUB: &str = "Bayou Club";

/// Whether this line sets one of the fields that every hand has.
pub(super) fn is_field(line: &str) -> bool {
    const FIELDS: [&str; 6] =
        ["variant", "antes", "blinds_or_straddles", "min_bet", "starting_stacks", "actions"];
    line.split_once('=').is_some_and(|(key, _)| FIELDS.contains(&key.trim().trim_matches(['"', '\''])))
}

pub(super) fn play(text: &str, first_line: usize) -> Result<PlayedHand, HandError> {
    let name = bundle::name_of(text);
    let fields = Fields::read(text, name.is_some(), first_line).map_err(HandError::from);
    match fields.and_then(|fields| play_fields(&fields)) {
        Ok(played) => Ok(PlayedHand { name: name.map(Into::into), ..played }),
        Err(error) => Err(HandError { hand: name.map(Into::into), ..error }),
    }
}

fn play_fields(record: &Fields) -> Result<PlayedHand, HandError> {
    let units = Units::for_amounts(
        record.amounts().chain(record.actions.iter().filter_map(|text| action::amount(text))),
    );
    let mut played = PlayedHand::start(record.setup(units), units, record.names.clone());
    (played.reserves, played.bounties) = record.outside_the_pot(units);
    played.source = Source { blinds: played.source.blinds, ..record.source.clone() };
    let mut known_from_the_deal = Vec::new();
    for (index, text) in record.actions.iter().enumerate() {
        let at = |cause| HandError { hand: None, at: Some((Place::Action(index + 1), text.clone())), cause };
        if let Some(action) = action::read(text, units).map_err(at)? {
            known_from_the_deal.extend(action::seat_dealt_known_cards(&action));
            played.act(action).map_err(|refusal| at(Cause::Refused(refusal, units)))?;
        }
    }
    known_from_the_deal.dedup();
    played.hero = record.owner.or(if let [only] = known_from_the_deal[..] { Some(only) } else { None });
    played.names_its_hero = record.owner.is_some();
    let payouts =
        record.winnings(units).and_then(|winnings| payouts(&mut played, winnings, record.is_paid_apart));
    played.oddities.extend(record.second_board.clone().map(Oddity::AnotherBoard));
    played.finish(payouts);
    Ok(played)
}

/// What each seat was paid from the pot, unless the `winnings` cannot be that.
fn payouts(played: &mut PlayedHand, mut winnings: Vec<Chips>, is_paid_apart: bool) -> Option<Vec<Chips>> {
    let (pot, total) = (played.hand.pot(), |amounts: &[Chips]| amounts.iter().copied().sum::<Chips>());
    // A converter that does not know writes zeros.
    if !played.is_played_out() || (total(&winnings).is_zero() && !is_paid_apart) {
        return None;
    }
    if is_paid_apart {
        played.oddities.push(Oddity::CashOut);
        return Some(winnings);
    }
    // Some sites count an uncalled bet as won.
    if total(&winnings) > pot {
        for (seat, won) in Seat::all(played.names.len()).zip(&mut winnings) {
            *won = won.saturating_sub(played.hand.players()[seat.index()].returned);
        }
    }
    if total(&winnings) > pot {
        played.oddities.push(Oddity::WinningsTooLarge);
        return None;
    }
    played.oddities.extend(Some(pot - total(&winnings)).filter(|rake| !rake.is_zero()).map(Oddity::Rake));
    Some(winnings)
}
