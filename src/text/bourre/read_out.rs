//! The Bourré table, for someone who plays by ear.

use super::dollars;
use crate::engine::bourre::{Stance, View};
use crate::engine::{Card, Seat};
use crate::text::{Phrase, Subject, Text};

/// `cards` are the viewer's, in the order of their keys.
pub fn read_out(text: Text, view: &View, cards: &[Card], subject: Subject) -> Phrase {
    let trump = view.trump().map(|suit| msg!(bourre::read_trump, suit)).into();
    match subject {
        Subject::Hand if cards.is_empty() => msg!(club::no_cards_held),
        Subject::Hand => {
            let numbered = (1_u8..).zip(cards).map(|(key, &card)| msg!(bourre::read_card, key, card));
            Phrase::sentences([msg!(bourre::read_hand, cards = Phrase::sentences(numbered)), trump])
        }
        Subject::Table if view.trick.plays.is_empty() => {
            Phrase::sentences([msg!(bourre::read_no_trick), trump])
        }
        Subject::Table => {
            let plays = view.trick.plays.iter().map(|&(who, card)| msg!(club::read_seat, who, facts = card));
            let number = msg!(bourre::read_trick, number = view.trick_number());
            Phrase::sentences([number, Phrase::sentences(plays), trump])
        }
        Subject::Pot => {
            let [pot, ante, penalty] = [view.pot, view.rules.ante, view.penalty].map(dollars);
            msg!(bourre::read_pot, pot, ante, penalty)
        }
        Subject::Stacks => Phrase::sentences(text.seats().into_iter().map(|seat| standing(view, seat))),
    }
}

fn standing(view: &View, who: Seat) -> Phrase {
    let state = match view.at(who).stance {
        Stance::Staying => Some(msg!(bourre::trick_count, tricks = view.at(who).tricks)),
        Stance::Folded => Some(msg!(bourre::folded)),
        Stance::Undecided | Stance::Out => None,
    };
    let facts = [
        Some(dollars(view.at(who).purse.chips)),
        state,
        (who == view.dealer).then(|| msg!(bourre::read_dealer)),
    ];
    msg!(club::read_seat, who, facts = Phrase::joined(", ", facts))
}
