//! The Bourré table, for someone who plays by ear.

use crate::engine::Seat;
use crate::engine::bourre::Stance;
use crate::text::bourre::ReadOut;
use crate::text::fr::cards::{card, suit_name};
use crate::text::fr::figures::dollars;
use crate::text::fr::grammar::{count, name};
use crate::text::{French, Subject, Text, Wording};

impl Wording<French> for ReadOut<'_> {
    fn word(self, text: Text) -> String {
        let ReadOut(view, cards, subject) = self;
        let trump = view.trump().map(|trump| format!(" Atout {}.", suit_name(trump))).unwrap_or_default();
        match subject {
            Subject::Hand if cards.is_empty() => "Vous n’avez pas de cartes.".into(),
            Subject::Hand => {
                let numbered: Vec<String> =
                    (1..).zip(cards).map(|(key, &held)| format!("{key}, {}.", card(text, held))).collect();
                format!("Votre main : {}{trump}", numbered.join(" "))
            }
            Subject::Table if view.trick.plays.is_empty() => format!("Aucune carte n’est jouée.{trump}"),
            Subject::Table => {
                let plays = view
                    .trick
                    .plays
                    .iter()
                    .map(|&(seat, played)| format!("{} : {}.", name(text, seat), card(text, played)));
                format!("Levée {}. {}{trump}", view.trick_number(), plays.collect::<Vec<_>>().join(" "))
            }
            Subject::Pot => {
                let [pot, ante, penalty] =
                    [view.pot, view.rules.ante, view.penalty].map(|amount| dollars(text, amount));
                format!("Le pot est de {pot}, et la mise de {ante}. Un bourré coûte {penalty}.")
            }
            Subject::Stacks => {
                let standing = |seat: Seat| {
                    let state = match view.at(seat).stance {
                        Stance::Staying => format!(", {}", count(view.at(seat).tricks, "levée")),
                        Stance::Folded => ", passe".into(),
                        Stance::Undecided | Stance::Out => String::new(),
                    };
                    let deals = if seat == view.dealer { ", à la donne" } else { "" };
                    format!(
                        "{} : {}{state}{deals}.",
                        name(text, seat),
                        dollars(text, view.at(seat).purse.chips)
                    )
                };
                text.seats().into_iter().map(standing).collect::<Vec<_>>().join(" ")
            }
        }
    }
}
