//! A hand at the table, with the pack that it is dealt from.

use super::{Action, Decision, Event, Hand, Move, Need, Refusal, Spot, Status};
use crate::engine::{Card, CardSet, Input, Seat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Deal {
    pub hand: Hand,
    pub small_blind: Seat,
    /// The undealt cards, top first.
    pub pack: Vec<Card>,
    pub burnt: Vec<Card>,
    pub decisions: Vec<Decision>,
    /// Those who have agreed to run it twice, for as long as that is still to be decided.
    pub agreed: Option<Vec<Seat>>,
    pub finished: bool,
}

impl Deal {
    pub fn need(&self) -> Need {
        match self.hand.need() {
            board @ Need::Board(_) if self.hand.is_betting_over() => {
                self.next_to_agree().map_or(board, Need::Agree)
            }
            need => need,
        }
    }

    fn next_to_agree(&self) -> Option<Seat> {
        let agreed = self.agreed.as_ref()?;
        self.hand.still_in().find(|seat| !agreed.contains(seat))
    }

    fn answer(&mut self, seat: Seat, agrees: bool) -> Event {
        self.agreed = self.agreed.take().filter(|_| agrees).map(|others| [others, vec![seat]].concat());
        if agrees && self.next_to_agree().is_none() {
            self.hand.run_twice();
        }
        Event::Answered(seat, agrees)
    }

    pub fn apply(&mut self, input: &Input<Move>, button: Seat) -> Result<Event, Refusal> {
        match (input, self.need()) {
            (&Input::Move(seat, Move::RunTwice(agrees)), Need::Agree(next)) if seat == next => {
                Ok(self.answer(seat, agrees))
            }
            (&Input::Move(seat, Move::Expose(cards)), Need::Nothing) => {
                self.hand.expose(seat, cards).map(|()| Event::Exposed(seat, cards))
            }
            (Input::Shuffled(pack), Need::HoleCards) => self.deal_hole_cards(pack, button),
            (Input::Step, Need::Board(count)) => {
                self.hand
                    .act(&Action::DealBoard(self.pack[1..=count].iter().copied().map(Some).collect()))?;
                self.burnt.extend(self.pack.drain(..=count).next());
                Ok(Event::Board(self.hand.board().collect()))
            }
            (Input::Step, _) => self.hand.step(),
            (&Input::Move(seat, _), Need::Show(next)) if seat != next => Err(Refusal::NotYourTurn),
            (&Input::Move(seat, Move::Show), Need::Show(_)) => {
                let hole = self.hand.players[seat.index()].known_hole().ok_or(Refusal::UnknownCards)?;
                self.hand.act(&Action::Show(seat, Vec::new())).map(|()| Event::Showed(seat, hole))
            }
            (Input::Move(_, Move::Muck), Need::Show(_)) if self.hand.must_show() => Err(Refusal::MustShow),
            (&Input::Move(seat, Move::Muck), Need::Show(_)) => {
                self.hand.act(&Action::Muck(seat)).map(|()| Event::Mucked(seat))
            }
            (&Input::Move(seat, Move::Fold), _) => self.bet(seat, Action::Fold(seat)),
            (&Input::Move(seat, Move::CheckOrCall), _) => self.bet(seat, Action::CheckOrCall(seat)),
            (&Input::Move(seat, Move::RaiseTo(amount)), _) => self.bet(seat, Action::RaiseTo(seat, amount)),
            _ => Err(Refusal::NotNow),
        }
    }

    /// Deals one card at a time, twice round from the button's left.
    fn deal_hole_cards(&mut self, pack: &[Card], button: Seat) -> Result<Event, Refusal> {
        if !CardSet::PACK.is_ordered_by(pack) {
            return Err(Refusal::NotThePack);
        }
        let players = &self.hand.players;
        let seats: Vec<Seat> = button
            .clockwise(players.len())
            .filter(|seat| players[seat.index()].status != Status::Out)
            .collect();
        let (dealt, rest) = pack.split_at(2 * seats.len());
        for (&seat, &card) in seats.iter().cycle().zip(dealt) {
            self.hand.act(&Action::DealHole(seat, vec![Some(card)]))?;
        }
        self.pack = rest.to_vec();
        Ok(Event::Dealt)
    }

    pub fn bet(&mut self, seat: Seat, action: Action) -> Result<Event, Refusal> {
        let spot = Spot::of(&self.hand, seat, &self.decisions)?;
        self.hand.act(&action)?;
        let player = &self.hand.players[seat.index()];
        let bet = player.last_bet.ok_or(Refusal::NotNow)?;
        self.decisions.push(Decision { seat, spot, bet });
        Ok(Event::Acted { seat, bet, all_in: player.stack.is_zero() })
    }
}
