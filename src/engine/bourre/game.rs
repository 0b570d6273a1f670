//! The table from hand to hand: antes, the dealer, rebuys.

use super::hand::{Hand, Stage};
use super::settle::settle;
use super::{ANTE, Event, Move, Outcome, Refusal, SEATS, STARTING_STACK, View};
use crate::engine::{CardSet, Chips, Game, Input, Purse, Seat, Turn};

/// All that lasts from one hand to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub purses: Vec<Purse>,
    pub dealer: Seat,
    pub pot: Chips,
    pub hands_dealt: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum State {
    Ready,
    Shuffling,
    InHand(Hand),
    Complete(Hand, Outcome),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bourre {
    pub(super) standing: Standing,
    pub(super) state: State,
}

impl Bourre {
    /// A fresh table, with as near to `seats` players as the rules allow.
    pub fn new(seats: u8) -> Bourre {
        let seats = seats.clamp(*SEATS.start(), *SEATS.end());
        let purses = vec![Purse::new(STARTING_STACK); seats.into()];
        Bourre {
            standing: Standing { purses, dealer: Seat(0), pot: Chips::ZERO, hands_dealt: 0 },
            state: State::Ready,
        }
    }

    /// A table between hands, or the reason why there can be no such table.
    pub fn resume(standing: Standing) -> Result<Bourre, &'static str> {
        let seats = standing.purses.len();
        if !u8::try_from(seats).is_ok_and(|seats| SEATS.contains(&seats)) {
            return Err("the number of players is not one that Bourré allows");
        }
        if standing.dealer.index() >= seats {
            return Err("the dealer has no seat");
        }
        if !Purse::all_balance(&standing.purses, standing.pot) {
            return Err("the chips do not add up");
        }
        Ok(Bourre { standing, state: State::Ready })
    }

    pub fn standing(&self) -> &Standing {
        &self.standing
    }

    pub fn is_between_hands(&self) -> bool {
        self.state == State::Ready
    }

    pub(super) fn hand(&self) -> Option<&Hand> {
        match &self.state {
            State::InHand(hand) | State::Complete(hand, _) => Some(hand),
            State::Ready | State::Shuffling => None,
        }
    }

    fn short_of_ante(&self) -> Option<Seat> {
        let purses = &self.standing.purses;
        self.standing.dealer.clockwise(purses.len()).find(|seat| purses[seat.index()].chips < ANTE)
    }

    fn make_move(&mut self, seat: Seat, choice: Move) -> Result<Event, Refusal> {
        let seats = self.seats();
        let short = self.short_of_ante();
        let standing = &mut self.standing;
        match (&mut self.state, choice) {
            _ if seat.index() >= seats => Err(Refusal::NotYourTurn),
            (State::Ready, Move::Rebuy) if short == Some(seat) => {
                standing.purses[seat.index()].buy(STARTING_STACK);
                Ok(Event::Rebought { seat, stack: STARTING_STACK })
            }
            (State::Ready, Move::Deal) if short.is_none() => {
                let total = standing.purses.iter_mut().map(|purse| purse.pay(ANTE)).sum();
                standing.pot += total;
                standing.hands_dealt = standing.hands_dealt.wrapping_add(1);
                self.state = State::Shuffling;
                Ok(Event::Anted { total })
            }
            (State::InHand(hand), _) => hand.make_move(seat, choice),
            (State::Complete(..), Move::Again) => {
                standing.dealer = standing.dealer.left(seats);
                self.state = State::Ready;
                Ok(Event::DealerMoved(standing.dealer))
            }
            _ => Err(Refusal::NotNow),
        }
    }
}

impl Game for Bourre {
    type Move = Move;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;

    fn seats(&self) -> usize {
        self.standing.purses.len()
    }

    fn hand_number(&self) -> u32 {
        self.standing.hands_dealt
    }

    fn turn(&self) -> Turn {
        match &self.state {
            State::Ready => self.short_of_ante().map_or(Turn::Open, Turn::Seat),
            State::Shuffling => Turn::Shuffle(CardSet::PACK),
            State::InHand(hand) => hand.to_act().map_or(Turn::Step, Turn::Seat),
            State::Complete(..) => Turn::Open,
        }
    }

    fn apply(&mut self, input: &Input<Move>) -> Result<Event, Refusal> {
        match (input, &mut self.state) {
            (&Input::Move(seat, choice), _) => self.make_move(seat, choice),
            (Input::Shuffled(pack), State::Shuffling) => {
                self.state = State::InHand(Hand::deal(pack, self.standing.dealer, self.seats())?);
                Ok(Event::Dealt)
            }
            (Input::Step, State::InHand(hand)) if hand.stage == Stage::Over => {
                let outcome = settle(hand, self.standing.pot, &mut self.standing.purses);
                self.standing.pot = outcome.next_pot();
                self.state = State::Complete(hand.clone(), outcome.clone());
                Ok(Event::Settled(outcome))
            }
            (Input::Step, State::InHand(hand)) => hand.step(),
            _ => Err(Refusal::NotNow),
        }
    }

    fn view(&self, seat: Seat) -> View {
        View::of(self, seat)
    }
}
