//! A hand from a file, laid on a table so that it can be watched. The file takes the pack's place.

use super::{Action, Config, Event, Holdem, Need, Refusal, Setup, Stakes};
use crate::engine::{Chips, Game, Input, Purse, Seat};

impl Holdem {
    /// The table with the blinds posted. Every seat must have chips.
    pub fn recorded(setup: &Setup) -> (Holdem, Event) {
        let seats = setup.stacks.len();
        let ([small, big], stakes) = (blinds_of(setup), setup.stakes());
        let mut match_state =
            Holdem::opening(Config { seats: seats as u8, stakes, ..Config::default() }, setup.button, 1);
        match_state.purses = setup.stacks.iter().copied().map(Purse::new).collect();
        (match_state.big_blind, match_state.hands_this_game) = (Some(big), 1);
        let mut game = Holdem { match_state, deal: None };
        let event = game.post_blinds(setup, small, stakes);
        game.follow_stacks();
        (game, event)
    }

    /// Applies one action from the file. It gives no event when there is nothing to see yet, as after one
    /// player's hole cards.
    pub fn act_as_recorded(&mut self, action: &Action) -> Result<Option<Event>, Refusal> {
        let deal = self.deal.as_mut().ok_or(Refusal::NotNow)?;
        let event = match *action {
            Action::Fold(seat) if deal.hand.would_forfeit(seat) => {
                deal.hand.act(action)?;
                Some(Event::Mucked(seat))
            }
            Action::Fold(seat) | Action::CheckOrCall(seat) | Action::RaiseTo(seat, _) => {
                Some(deal.bet(seat, action.clone())?)
            }
            _ => {
                let before = deal.hand.clone();
                deal.hand.act(action)?;
                match *action {
                    _ if deal.hand == before => None,
                    Action::DealHole(..) => (deal.hand.need() != Need::HoleCards).then_some(Event::Dealt),
                    Action::Show(seat, _) if deal.hand.players[seat.index()].withheld => {
                        Some(Event::Mucked(seat))
                    }
                    Action::Show(seat, _) => {
                        deal.hand.players[seat.index()].known_hole().map(|hole| Event::Showed(seat, hole))
                    }
                    Action::Muck(seat) => Some(Event::Mucked(seat)),
                    _ => (deal.hand.board.len() >= 3).then(|| Event::Board(deal.hand.board().collect())),
                }
            }
        };
        self.follow_stacks();
        Ok(event)
    }

    /// See [`Hand::give_turn`](super::Hand::give_turn).
    pub fn give_turn(&mut self, seat: Option<Seat>) {
        if let (Some(deal), Some(seat)) = (&mut self.deal, seat) {
            deal.hand.give_turn(seat);
        }
    }

    /// See [`Hand::pay_as_recorded`](super::Hand::pay_as_recorded).
    pub fn pay_as_recorded(&mut self, payouts: Vec<Chips>) {
        if let Some(deal) = &mut self.deal {
            deal.hand.pay_as_recorded(payouts);
        }
    }

    /// Takes the next step, if it is one of these kinds.
    pub fn step_if(&mut self, kinds: &[Need]) -> Option<Event> {
        self.need().filter(|need| kinds.contains(need)).and_then(|_| self.apply(&Input::Step).ok())
    }
}

impl Setup {
    /// The stakes of the table, as far as this hand's blinds show them.
    pub fn stakes(&self) -> Stakes {
        let [small, big] = blinds_of(self);
        let big_blind =
            Some(self.blinds[big.index()]).filter(|blind| !blind.is_zero()).unwrap_or(self.min_bet);
        Stakes {
            // Heads-up, a straddle takes the small blind's place.
            small_blind: Some(self.blinds[small.index()])
                .filter(|&blind| small != big && blind <= big_blind)
                .unwrap_or(big_blind / 2),
            big_blind,
            ante: self.antes.iter().copied().max().unwrap_or_default(),
        }
    }
}

/// The small blind's seat and the big blind's. Both are the big blind's if no small one was posted.
fn blinds_of(setup: &Setup) -> [Seat; 2] {
    let seats = setup.stacks.len();
    let first = if seats == 2 { setup.button.left(seats) } else { setup.button };
    let blind = |seat: Seat| setup.blinds[seat.index()];
    match first.clockwise(seats).filter(|&seat| !blind(seat).is_zero()).collect::<Vec<_>>()[..] {
        [] => [first.left(seats), first.left(seats).left(seats)],
        [big] => [big; 2],
        // The second is a straddle.
        [big, next, ..] if seats > 2 && blind(big) == setup.min_bet && blind(next) > blind(big) => [big; 2],
        [small, big, ..] => [small, big],
    }
}
