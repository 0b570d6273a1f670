//! A hand from a file, laid on a table so that it can be watched. The file takes the pack's place.

use super::{Action, Config, Event, Holdem, Need, Refusal, Setup, Stakes};
use crate::engine::{Game, Input, Purse};

impl Holdem {
    /// The table with the blinds posted. Every seat must have chips.
    pub fn recorded(setup: &Setup) -> (Holdem, Event) {
        let seats = setup.stacks.len();
        let small = if seats == 2 { setup.button } else { setup.button.left(seats) };
        let big = small.left(seats);
        let ante = setup.antes.iter().copied().max().unwrap_or_default();
        let stakes =
            Stakes { small_blind: setup.blinds[small.index()], big_blind: setup.blinds[big.index()], ante };
        let mut standing =
            Holdem::opening(Config { seats: seats as u8, stakes, ..Config::default() }, setup.button, 1);
        standing.purses = setup.stacks.iter().copied().map(Purse::new).collect();
        (standing.big_blind, standing.hands_this_game) = (Some(big), 1);
        let mut game = Holdem { standing, deal: None };
        let event = game.post_blinds(setup, small, stakes);
        game.follow_stacks();
        (game, event)
    }

    /// Applies one action from the file. It gives no event when there is nothing to see yet, as after one
    /// player's hole cards.
    pub fn act_as_recorded(&mut self, action: &Action) -> Result<Option<Event>, Refusal> {
        let deal = self.deal.as_mut().ok_or(Refusal::NotNow)?;
        let event = match *action {
            Action::Fold(seat) | Action::CheckOrCall(seat) | Action::RaiseTo(seat, _) => {
                Some(deal.bet(seat, action.clone())?)
            }
            _ => {
                let before = deal.hand.clone();
                deal.hand.act(action)?;
                match *action {
                    _ if deal.hand == before => None,
                    Action::DealHole(..) => (deal.hand.need() != Need::HoleCards).then_some(Event::Dealt),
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

    /// Takes the next step, if it is one of these kinds.
    pub fn step_if(&mut self, kinds: &[Need]) -> Option<Event> {
        self.need().filter(|need| kinds.contains(need)).and_then(|_| self.apply(&Input::Step).ok())
    }
}
