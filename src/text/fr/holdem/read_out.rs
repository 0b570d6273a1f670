//! The Hold'em table, for someone who plays by ear.

use super::narration::stakes;
use crate::engine::Seat;
use crate::engine::holdem::{Holding, Status};
use crate::text::fr::cards::cards;
use crate::text::fr::figures::chips;
use crate::text::fr::grammar::name;
use crate::text::holdem::ReadOut;
use crate::text::{French, Subject, Text, Wording};

impl Wording<French> for ReadOut<'_> {
    fn word(self, text: Text) -> String {
        let ReadOut(view, subject) = self;
        let own = view.at(view.seat);
        match subject {
            Subject::Hand => match own.holding.cards().zip(view.value_of(view.seat)) {
                None => "Vous n’avez pas de cartes.".into(),
                Some((hole, _)) if own.status == Status::Folded => {
                    format!("Vous avez jeté {}.", cards(text, hole))
                }
                Some((hole, value)) => format!("Vous avez {}. {}.", cards(text, hole), text.say(value)),
            },
            Subject::Table if view.board.is_empty() => "Le tableau est vide.".into(),
            Subject::Table => format!("Le tableau : {}.", cards(text, view.board.iter().copied())),
            Subject::Pot => {
                let bet = match view.largest_bet() {
                    bet if bet.is_zero() => "Personne n’a misé.".into(),
                    bet if own.status == Status::Active && bet > own.bet => {
                        format!(
                            "La mise est de {}, soit {} à suivre.",
                            chips(text, bet),
                            chips(text, view.owed())
                        )
                    }
                    bet => format!("La mise est de {}.", chips(text, bet)),
                };
                format!(
                    "Le pot est de {}. {bet} Blindes {}.",
                    chips(text, view.pot),
                    stakes(text, view.stakes)
                )
            }
            Subject::Stacks => {
                let standing = |seat: Seat| {
                    let at = view.at(seat);
                    let state = match (at.status, at.holding) {
                        (_, Holding::Shown(hole)) => format!(", montre {}", cards(text, hole)),
                        (Status::Folded, _) => ", passe".into(),
                        (Status::AllIn, _) if view.in_hand => ", à tapis".into(),
                        _ if !at.bet.is_zero() => format!(", mise {}", chips(text, at.bet)),
                        _ => String::new(),
                    };
                    let button = if seat == view.button { ", au bouton" } else { "" };
                    format!("{} : {}{state}{button}.", name(text, seat), chips(text, at.purse.chips))
                };
                text.seats().into_iter().map(standing).collect::<Vec<_>>().join(" ")
            }
        }
    }
}
