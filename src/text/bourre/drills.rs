//! What a Bourré drill says before it is answered.

use super::dollars;
use crate::engine::bourre::{Choice, Stance, View};
use crate::engine::{Card, Seat};
use crate::table::Theme;
use crate::table::bourre::drills::*;
use crate::text::Phrase;
use crate::text::cards::row;

pub(super) fn theme_name(theme: Theme) -> Phrase {
    match theme {
        STAYING => msg!(drills::staying),
        THE_DRAW => msg!(drills::the_draw),
        _ => msg!(drills::avoiding_a_bourre),
    }
}

/// Who is in and what they drew, and then what is at risk or which trumps have gone.
pub(super) fn story(view: &View) -> Phrase {
    let others = || view.dealer.clockwise(view.seats.len()).filter(|&seat| seat != view.seat);
    let rival = |who: Seat| match view.at(who).drew {
        Some(cards) => msg!(drills::drew, who, cards),
        None => msg!(drills::is_in, who),
    };
    let rivals: Vec<Phrase> =
        others().filter(|&seat| view.at(seat).stance == Stance::Staying).map(rival).collect();
    let so_far = match rivals.is_empty() {
        true => msg!(drills::nobody_is_in),
        false => msg!(drills::sentence, clauses = Phrase::joined(", ", rivals)),
    };
    let played = view.gathered.iter().flat_map(|trick| &trick.plays).map(|play| play.1);
    let trumps: Vec<Card> = played.filter(|card| Some(card.suit()) == view.trump()).collect();
    let to_come = others().filter(|&seat| view.at(seat).stance == Stance::Undecided).count();
    let now = match view.choice {
        Some(Choice::StayOrFold { .. }) => {
            msg!(drills::to_decide, players = to_come, penalty = dollars(view.penalty))
        }
        Some(Choice::Exchange) => msg!(drills::your_draw),
        _ => Phrase::sentences([
            Some(msg!(drills::tricks_taken, trick = view.trick_number(), tricks = view.at(view.seat).tricks)),
            (!trumps.is_empty()).then(|| msg!(drills::trumps_gone, cards = row(trumps))),
        ]),
    };
    Phrase::sentences([so_far, now])
}
