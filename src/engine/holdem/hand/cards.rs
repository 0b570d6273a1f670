//! Dealing, showing and mucking.

use super::{Hand, Need, Status};
use crate::engine::holdem::{BOARD_SIZE, Event, Refusal, Value};
use crate::engine::{Card, CardSet, Seat};

const FLOP: usize = 3;

impl Hand {
    fn check_unseen(&self, cards: &[Option<Card>]) -> Result<(), Refusal> {
        let holes = self.players.iter().flat_map(|player| player.hole.iter().flatten().copied());
        let mut seen: CardSet = holes.chain(self.board()).collect();
        for &card in cards.iter().flatten() {
            if seen.contains(card) {
                return Err(Refusal::DealtTwice(card));
            }
            seen.insert(card);
        }
        Ok(())
    }

    pub(super) fn deal_hole(&mut self, seat: Seat, cards: &[Option<Card>]) -> Result<(), Refusal> {
        if cards.is_empty() || self.dealt_in(seat)?.hole.len() + cards.len() > 2 {
            return Err(Refusal::TooManyCards);
        }
        self.check_unseen(cards)?;
        self.players[seat.index()].hole.extend(cards);
        Ok(())
    }

    pub(super) fn cards_to_finish_street(&self) -> usize {
        FLOP.saturating_sub(self.board.len()).max(1)
    }

    pub(super) fn deal_board(&mut self, cards: &[Option<Card>]) -> Result<(), Refusal> {
        // A record may run the board out before the hands are shown.
        if !matches!(self.need(), Need::Board(_) | Need::Show(_)) || self.board.len() == BOARD_SIZE {
            return Err(Refusal::NotNow);
        }
        if cards.is_empty() || cards.len() > self.cards_to_finish_street() {
            return Err(Refusal::TooManyCards);
        }
        self.check_unseen(cards)?;
        self.board.extend(cards);
        if self.board.len() >= FLOP && self.with_chips().count() > 1 {
            self.open_round();
        }
        Ok(())
    }

    /// Has the cards that are still to come dealt twice.
    pub fn run_twice(&mut self) {
        self.fork = Some(self.board.len());
    }

    /// Which board is on the table, 1 or 2, in a hand that is run twice.
    pub fn run(&self) -> Option<u8> {
        self.fork.map(|_| if self.first_board.is_empty() { 1 } else { 2 })
    }

    pub(super) fn start_second_run(&mut self) -> Event {
        self.first_board = self.board().collect();
        self.board.truncate(self.fork.unwrap_or_default());
        Event::SecondRun
    }

    /// Turns up cards that this seat did not have to show.
    pub fn expose(&mut self, seat: Seat, cards: CardSet) -> Result<(), Refusal> {
        let player = self.dealt_in(seat)?;
        let hole = player.hole.iter().flatten().copied();
        let hidden: CardSet = hole.filter(|&card| !player.shown && player.exposed != Some(card)).collect();
        if cards.is_empty() || !(cards - hidden).is_empty() {
            return Err(Refusal::NotNow);
        }
        let player = &mut self.players[seat.index()];
        (player.shown, player.exposed) = (cards == hidden, cards.lowest().filter(|_| cards != hidden));
        Ok(())
    }

    /// Who shows next. The last aggressor is first, or else the first seat left of the button (TDA rule 17).
    pub(super) fn next_to_show(&self) -> Option<Seat> {
        let first = self.aggressor.or(self.still_in().next()).filter(|_| self.is_betting_over())?;
        let mut order = [first].into_iter().chain(first.clockwise(self.players.len()));
        order.find(|&seat| self.at(seat).is_in() && !self.at(seat).shown && !self.at(seat).withheld)
    }

    /// Whether every hand must be shown, as it must after an all-in (TDA rule 16).
    pub fn must_show(&self) -> bool {
        self.players.iter().any(|player| player.status == Status::AllIn)
    }

    fn check_showdown(&self, seat: Seat) -> Result<(), Refusal> {
        if self.dealt_in(seat)?.is_in() && self.is_betting_over() { Ok(()) } else { Err(Refusal::NotNow) }
    }

    pub(super) fn show(&mut self, seat: Seat, cards: &[Option<Card>]) -> Result<(), Refusal> {
        self.check_showdown(seat)?;
        if cards.len() > 2 {
            return Err(Refusal::TooManyCards);
        }
        if !cards.is_empty() && cards.iter().all(Option::is_none) {
            self.withhold(seat);
            return Ok(());
        }
        self.learn(seat, cards)?;
        let player = &mut self.players[seat.index()];
        (player.shown, player.withheld) = (true, false);
        Ok(())
    }

    /// Says what a seat's unknown cards were, without showing them to the table.
    pub fn reveal(&mut self, seat: Seat, cards: [Card; 2]) -> Result<(), Refusal> {
        self.learn(seat, &cards.map(Some))
    }

    fn learn(&mut self, seat: Seat, cards: &[Option<Card>]) -> Result<(), Refusal> {
        let mut hole = self.dealt_in(seat)?.hole.clone();
        let mut revealed = cards.to_vec();
        if let [Some(first), Some(second)] = *cards
            && first == second
        {
            return Err(Refusal::DealtTwice(first));
        }
        revealed.retain(|card| card.is_some() && !hole.contains(card));
        for &card in &revealed {
            *hole.iter_mut().find(|dealt| dealt.is_none()).ok_or(Refusal::NotTheCardsDealt)? = card;
        }
        self.check_unseen(&revealed)?;
        self.players[seat.index()].hole = hole;
        Ok(())
    }

    pub(super) fn muck(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.check_showdown(seat)?;
        if self.still_in().count() == 1 {
            // The last player in has won already, and may throw their cards away.
            return Ok(());
        }
        // Our tables refuse this, but a cash game elsewhere allows it, and the player may have a side pot.
        if self.must_show() {
            self.withhold(seat);
        } else {
            self.players[seat.index()].mucked = true;
        }
        Ok(())
    }

    fn withhold(&mut self, seat: Seat) {
        let player = &mut self.players[seat.index()];
        player.withheld = !player.shown;
    }

    /// The value of a hand that has been shown, on a board that is known.
    pub(super) fn shown_value(&self, seat: Seat) -> Option<Value> {
        let hole = self.at(seat).known_hole().filter(|_| self.at(seat).shown)?;
        let cards: CardSet = self.board().chain(hole).collect();
        (cards.len() == BOARD_SIZE + 2).then(|| Value::of(cards))
    }
}
