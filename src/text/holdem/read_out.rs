//! The Hold'em table, for someone who plays by ear.

use crate::engine::holdem::{Holding, Status, View};
use crate::engine::{Card, Chips, Seat};
use crate::text::{Phrase, Subject, Text};

pub fn read_out(text: Text, view: &View, subject: Subject) -> Phrase {
    let own = view.at(view.seat);
    match subject {
        Subject::Hand => match own.holding.cards().zip(view.value_of(view.seat)) {
            None => msg!(club::no_cards_held),
            Some((hole, _)) if own.status == Status::Folded => {
                msg!(holdem::read_folded, cards = listed(&hole))
            }
            Some((hole, hand)) => msg!(holdem::you_hold, cards = listed(&hole), hand),
        },
        Subject::Table if view.board.is_empty() => msg!(holdem::read_no_board),
        Subject::Table => msg!(holdem::read_board, cards = listed(&view.board)),
        Subject::Pot => {
            let bet = match view.largest_bet() {
                Chips::ZERO => msg!(holdem::read_no_bet),
                bet if own.status == Status::Active && bet > own.bet => {
                    msg!(holdem::read_bet_to_call, bet, owed = view.owed())
                }
                bet => msg!(holdem::read_bet, bet),
            };
            msg!(holdem::read_pot, pot = view.pot, bet, stakes = view.stakes)
        }
        Subject::Stacks => Phrase::sentences(text.seats().into_iter().map(|seat| standing(view, seat))),
    }
}

fn standing(view: &View, who: Seat) -> Phrase {
    let at = view.at(who);
    let state = match (at.status, at.holding) {
        (_, Holding::Shown(hole)) => Some(msg!(holdem::read_showing, cards = listed(&hole))),
        _ if at.exposed.is_some() => Some(msg!(holdem::read_showing, cards = at.exposed)),
        (Status::Folded, _) => Some(msg!(holdem::read_seat_folded)),
        (Status::AllIn, _) if view.in_hand => Some(msg!(holdem::read_all_in)),
        _ => (!at.bet.is_zero()).then(|| msg!(holdem::read_betting, bet = at.bet)),
    };
    let facts = [Some(at.purse.chips.into()), state, (who == view.button).then(|| msg!(holdem::read_button))];
    msg!(club::read_seat, who, facts = Phrase::joined(", ", facts))
}

fn listed(cards: &[Card]) -> Phrase {
    let Some((&last, rest)) = cards.split_last() else { return Phrase::default() };
    msg!(holdem::read_cards, rest = Phrase::joined(", ", rest.iter().copied()), last)
}
