//! What one seat may know.

use super::game::State;
use super::hand::{Hand, Holding, check_discards};
use super::settle::penalty;
use super::{Bourre, HAND_SIZE, Outcome, Refusal, Stage, Stance, Trick};
use crate::engine::{Card, CardSet, Chips, Game, Purse, Seat, Suit, Turn};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready,
    Shuffling,
    InHand(Stage),
    Complete(Outcome),
}

/// What this seat is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Deal,
    Rebuy,
    /// `unopposed`: all the others have folded, so staying takes the pot.
    StayOrFold {
        unopposed: bool,
    },
    Exchange,
    Play {
        legal: CardSet,
    },
    Again,
}

/// What everyone knows about a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SeatView {
    pub purse: Purse,
    pub stance: Stance,
    pub cards: usize,
    pub drew: Option<usize>,
    pub tricks: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub seat: Seat,
    pub seats: Vec<SeatView>,
    pub dealer: Seat,
    pub hand_number: u32,
    pub pot: Chips,
    /// What a bourré would cost.
    pub penalty: Chips,
    pub phase: Phase,
    pub to_act: Option<Seat>,
    pub choice: Option<Choice>,
    /// The card that named trump, once it has been turned.
    pub turned: Option<Card>,
    pub hand: CardSet,
    pub discards: CardSet,
    pub trick: Trick,
    pub gathered: Vec<Trick>,
}

impl View {
    pub(super) fn of(game: &Bourre, seat: Seat) -> View {
        let hand = game.hand();
        let holding = |seat: Seat| hand.and_then(|hand| hand.holdings.get(seat.index())).cloned();
        let seats = Seat::all(game.seats()).zip(&game.standing.purses).map(|(seat, &purse)| {
            let Holding { cards, stance, drew, tricks, .. } = holding(seat).unwrap_or_default();
            SeatView { purse, stance, cards: cards.len(), drew, tricks }
        });
        let own = holding(seat).unwrap_or_default();
        View {
            seat,
            seats: seats.collect(),
            dealer: game.standing.dealer,
            hand_number: game.hand_number(),
            pot: game.standing.pot,
            penalty: penalty(game.seats()),
            phase: match &game.state {
                State::Ready => Phase::Ready,
                State::Shuffling => Phase::Shuffling,
                State::InHand(hand) => Phase::InHand(hand.stage),
                State::Complete(_, outcome) => Phase::Complete(outcome.clone()),
            },
            to_act: if let Turn::Seat(seat) = game.turn() { Some(seat) } else { None },
            choice: choice(game, seat),
            turned: hand.filter(|hand| hand.stage != Stage::Dealt).map(|hand| hand.turned),
            hand: own.cards,
            discards: own.discards,
            trick: hand.map(|hand| hand.trick.clone()).unwrap_or_default(),
            gathered: hand.map(|hand| hand.gathered.clone()).unwrap_or_default(),
        }
    }

    pub fn at(&self, seat: Seat) -> SeatView {
        self.seats.get(seat.index()).copied().unwrap_or_default()
    }

    pub fn trump(&self) -> Option<Suit> {
        self.turned.map(Card::suit)
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        if let Phase::Complete(outcome) = &self.phase { Some(outcome) } else { None }
    }

    /// The turned card, while it lies face up at the dealer's seat: until the exchange.
    pub fn face_up(&self) -> Option<Card> {
        self.turned.filter(|_| matches!(self.phase, Phase::InHand(Stage::Deciding(_))))
    }

    /// The trick being played, from 1; 0 before the first.
    pub fn trick_number(&self) -> usize {
        let playing =
            matches!(self.phase, Phase::InHand(Stage::Playing(_) | Stage::TrickFull | Stage::TrickWon(_)));
        HAND_SIZE.min(self.gathered.len() + usize::from(playing))
    }

    /// The others who have not folded.
    pub fn rivals(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.seats.len())
            .filter(|&seat| seat != self.seat && self.at(seat).stance != Stance::Folded)
    }

    pub fn check_play(&self, card: Card) -> Result<(), Refusal> {
        match self.choice {
            Some(Choice::Play { .. }) => self.trick.check(self.hand, card),
            _ => Err(Refusal::NotYourTurn),
        }
    }

    pub fn check_discards(&self, discards: CardSet) -> Result<(), Refusal> {
        check_discards(self.hand, discards)
    }
}

fn choice(game: &Bourre, seat: Seat) -> Option<Choice> {
    match (&game.state, game.turn()) {
        (State::Ready, Turn::Open) => Some(Choice::Deal),
        (State::Complete(..), _) => Some(Choice::Again),
        (State::Ready, Turn::Seat(short)) if short == seat => Some(Choice::Rebuy),
        (State::InHand(hand), Turn::Seat(to_act)) if to_act == seat => Some(choice_in_hand(hand, seat)),
        _ => None,
    }
}

fn choice_in_hand(hand: &Hand, seat: Seat) -> Choice {
    match hand.stage {
        Stage::Deciding(_) => {
            Choice::StayOrFold { unopposed: seat == hand.dealer && hand.stayers_after(seat).next().is_none() }
        }
        Stage::Exchanging(_) => Choice::Exchange,
        _ => Choice::Play { legal: hand.trick.legal(hand.holdings[seat.index()].cards) },
    }
}
