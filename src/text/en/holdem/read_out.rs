//! The Hold'em table, for someone who plays by ear.

use super::narration::stakes;
use crate::engine::holdem::{Holding, Status};
use crate::engine::{Card, Seat};
use crate::text::en::cards::card;
use crate::text::en::figures::chips;
use crate::text::en::grammar::{join, name};
use crate::text::holdem::ReadOut;
use crate::text::{English, Subject, Text, Wording};

impl Wording<English> for ReadOut<'_> {
    fn word(self, text: Text) -> String {
        let ReadOut(view, subject) = self;
        let own = view.at(view.seat);
        let cards =
            |cards: &[Card]| join(&cards.iter().map(|&each| card(text, each)).collect::<Vec<_>>(), "and");
        match subject {
            Subject::Hand => match own.holding.cards().zip(view.value_of(view.seat)) {
                None => "You hold no cards.".into(),
                Some((hole, _)) if own.status == Status::Folded => format!("You folded {}.", cards(&hole)),
                Some((hole, value)) => format!("You hold {}. {}.", cards(&hole), text.say(value)),
            },
            Subject::Table if view.board.is_empty() => "The board has no cards.".into(),
            Subject::Table => format!("The board: {}.", cards(&view.board)),
            Subject::Pot => {
                let bet = match view.largest_bet() {
                    bet if bet.is_zero() => "There is no bet.".into(),
                    bet if own.status == Status::Active && bet > own.bet => {
                        format!("The bet is {}, with {} to call.", chips(text, bet), chips(text, view.owed()))
                    }
                    bet => format!("The bet is {}.", chips(text, bet)),
                };
                format!("The pot is {}. {bet} Blinds {}.", chips(text, view.pot), stakes(text, view.stakes))
            }
            Subject::Stacks => {
                let standing = |seat: Seat| {
                    let at = view.at(seat);
                    let state = match (at.status, at.holding) {
                        (_, Holding::Shown(hole)) => format!(", showing {}", cards(&hole)),
                        (Status::Folded, _) => ", folded".into(),
                        (Status::AllIn, _) if view.in_hand => ", all-in".into(),
                        _ if !at.bet.is_zero() => format!(", betting {}", chips(text, at.bet)),
                        _ => String::new(),
                    };
                    let button = if seat == view.button { ", on the button" } else { "" };
                    format!("{}: {}{state}{button}.", name(text, seat), chips(text, at.purse.chips))
                };
                text.seats().into_iter().map(standing).collect::<Vec<_>>().join(" ")
            }
        }
    }
}
