//! The Bourré table, for someone who plays by ear.

use crate::engine::Seat;
use crate::engine::bourre::Stance;
use crate::text::bourre::ReadOut;
use crate::text::en::cards::{card, suit_name};
use crate::text::en::figures::dollars;
use crate::text::en::grammar::{count, name};
use crate::text::{English, Subject, Text, Wording};

impl Wording<English> for ReadOut<'_> {
    fn word(self, text: Text) -> String {
        let ReadOut(view, cards, subject) = self;
        let trump = view.trump().map(|trump| format!(" Trump is {}.", suit_name(trump))).unwrap_or_default();
        match subject {
            Subject::Hand if cards.is_empty() => "You hold no cards.".into(),
            Subject::Hand => {
                let numbered: Vec<String> =
                    (1..).zip(cards).map(|(key, &held)| format!("{key}, {}.", card(text, held))).collect();
                format!("Your hand: {}{trump}", numbered.join(" "))
            }
            Subject::Table if view.trick.plays.is_empty() => format!("No card has been played.{trump}"),
            Subject::Table => {
                let plays = view
                    .trick
                    .plays
                    .iter()
                    .map(|&(seat, played)| format!("{}: {}.", name(text, seat), card(text, played)));
                format!("Trick {}. {}{trump}", view.trick_number(), plays.collect::<Vec<_>>().join(" "))
            }
            Subject::Pot => {
                let [pot, ante, penalty] =
                    [view.pot, view.rules.ante, view.penalty].map(|amount| dollars(text, amount));
                format!("The pot is {pot}, and the ante {ante}. A bourré costs {penalty}.")
            }
            Subject::Stacks => {
                let standing = |seat: Seat| {
                    let state = match view.at(seat).stance {
                        Stance::Staying => format!(", {}", count(view.at(seat).tricks, "trick")),
                        Stance::Folded => ", folded".into(),
                        Stance::Undecided | Stance::Out => String::new(),
                    };
                    let deals = if seat == view.dealer { ", dealer" } else { "" };
                    format!(
                        "{}: {}{state}{deals}.",
                        name(text, seat),
                        dollars(text, view.at(seat).purse.chips)
                    )
                };
                text.seats().into_iter().map(standing).collect::<Vec<_>>().join(" ")
            }
        }
    }
}
