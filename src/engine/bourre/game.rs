//! The table from hand to hand: antes, the dealer, rebuys.

use super::hand::{Hand, Stage};
use super::settle::{settle, share_out_the_pot};
use super::{Event, Move, Outcome, Refusal, Rules, View};
use crate::engine::{Absences, CardSet, Chips, Game, Input, InvalidTable, Lineup, Purse, Seat, Turn};

/// All that lasts from one hand to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchState {
    pub rules: Rules,
    pub purses: Vec<Purse>,
    pub dealer: Seat,
    pub pot: Chips,
    pub hands_dealt: u32,
    /// The seats that skip the next ante.
    pub excused: Vec<Seat>,
    pub absences: Absences,
    /// Whether the table stops after the next hand, or the one in play, although its rules set no length.
    pub is_last_hand: bool,
}

impl MatchState {
    /// The seats that are dealt in, clockwise from the dealer's left.
    pub(super) fn dealt_in(&self) -> impl Iterator<Item = Seat> + Clone {
        self.dealer.clockwise(self.purses.len()).filter(|&seat| !self.absences.sits_out(seat))
    }

    /// Whether the hand that was dealt last is the game's last.
    pub(super) fn ends_game(&self) -> bool {
        self.is_last_hand || self.rules.ends_by(self.hands_dealt)
    }

    fn can_deal(&self) -> bool {
        self.dealt_in().count() >= 2 && !self.absences.sits_out(self.dealer)
    }

    /// Moves the price of staying, or all that the seat has, into the pot.
    fn charge_for_staying(&mut self, seat: Seat) -> Chips {
        let paid = self.purses[seat.index()].pay(self.rules.price_of_staying());
        self.pot += paid;
        paid
    }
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
    pub(super) match_state: MatchState,
    pub(super) state: State,
    /// Each seat's chips before the antes of the hand in play. It is empty between hands.
    pub(super) opening_chips: Vec<Chips>,
}

impl Bourre {
    /// A fresh table, with as near to `seats` players as the rules allow.
    pub fn new(rules: Rules, seats: u8) -> Bourre {
        let purses = vec![Purse::new(rules.starting_stack); rules.nearest_seats(seats).into()];
        Bourre {
            match_state: MatchState {
                rules,
                purses,
                dealer: Seat(0),
                pot: Chips::ZERO,
                hands_dealt: 0,
                excused: Vec::new(),
                absences: Absences::default(),
                is_last_hand: false,
            },
            state: State::Ready,
            opening_chips: Vec::new(),
        }
    }

    /// A table between hands, or the reason why there can be no such table.
    pub fn resume(match_state: MatchState) -> Result<Bourre, InvalidTable> {
        let seats = match_state.purses.len();
        if !u8::try_from(seats).is_ok_and(|seats| match_state.rules.seats().contains(&seats)) {
            return Err(InvalidTable::NumberOfPlayers);
        }
        match_state.rules.check()?;
        if match_state.rules.ends_by(match_state.hands_dealt) {
            return Err(InvalidTable::AlreadyWon);
        }
        if match_state.dealer.index() >= seats {
            return Err(InvalidTable::NoSuchDealer);
        }
        match_state.absences.check_balance(&match_state.purses, match_state.pot)?;
        Ok(Bourre { match_state, state: State::Ready, opening_chips: Vec::new() })
    }

    /// The table between hands, with this lineup.
    pub fn reseated(&self, lineup: Lineup) -> Result<Bourre, InvalidTable> {
        let Lineup { purses, sitting_out, newcomers, returners, .. } = lineup;
        let mut match_state = self.match_state.clone();
        match_state.absences = match_state.absences.after(&match_state.purses, &purses, sitting_out);
        // A newcomer does not inherit an excuse from the ante.
        match_state.excused.retain(|seat| !newcomers.contains(seat) && !returners.contains(seat));
        match_state.purses = purses;
        if match_state.absences.sits_out(match_state.dealer) {
            let next = match_state.dealt_in().next();
            match_state.dealer = next.unwrap_or(match_state.dealer);
        }
        Bourre::resume(match_state)
    }

    /// The purses if the game stopped here, between hands, with what is in the pot shared out.
    pub fn closing_purses(&self) -> Vec<Purse> {
        let mut match_state = self.match_state.clone();
        // A player who sits out has a share, but a seat that nobody has bought in at has none.
        match_state.absences.sitting_out.retain(|seat| {
            self.match_state.purses.get(seat.index()).is_some_and(|purse| purse.bought.is_zero())
        });
        share_out_the_pot(&mut match_state);
        match_state.purses
    }

    /// Has the next hand end the game, so that what it leaves in the pot is shared out.
    pub fn call_last_hand(&mut self) {
        self.match_state.is_last_hand = self.match_state.rules.hands.is_none();
    }

    pub fn match_state(&self) -> &MatchState {
        &self.match_state
    }

    pub fn is_between_hands(&self) -> bool {
        self.state == State::Ready
    }

    /// Whether a game of a set length has had its last hand.
    pub fn has_ended(&self) -> bool {
        matches!(self.state, State::Complete(..)) && self.match_state.ends_game()
    }

    /// Whether players are still staying, folding or drawing, so that no card has been played.
    pub fn is_before_the_first_lead(&self) -> bool {
        let is_played = |hand: &Hand| match hand.stage {
            Stage::Playing(_) | Stage::TrickFull | Stage::TrickWon(_) | Stage::Over => true,
            Stage::Dealt
            | Stage::Deciding(_)
            | Stage::Declaring
            | Stage::Exchanging(_)
            | Stage::Reshuffling(_) => false,
        };
        self.state == State::Shuffling || self.hand().is_some_and(|hand| !is_played(hand))
    }

    pub fn is_declaring(&self) -> bool {
        self.hand().is_some_and(|hand| hand.stage == Stage::Declaring)
    }

    pub(super) fn hand(&self) -> Option<&Hand> {
        match &self.state {
            State::InHand(hand) | State::Complete(hand, _) => Some(hand),
            State::Ready | State::Shuffling => None,
        }
    }

    /// What a finished hand has won or cost each seat, with its ante.
    pub(super) fn nets(&self) -> Vec<i64> {
        let State::Complete(..) = self.state else { return Vec::new() };
        let net = |(purse, before): (&Purse, &Chips)| purse.chips.0 as i64 - before.0 as i64;
        self.match_state.purses.iter().zip(&self.opening_chips).map(net).collect()
    }

    fn short_of_ante(&self) -> Option<Seat> {
        let MatchState { rules, purses, excused, .. } = &self.match_state;
        self.match_state
            .dealt_in()
            .find(|seat| !excused.contains(seat) && purses[seat.index()].chips < rules.ante)
    }

    fn make_move(&mut self, seat: Seat, choice: Move) -> Result<Event, Refusal> {
        let seats = self.seats();
        let (short, has_ended) = (self.short_of_ante(), self.has_ended());
        let match_state = &mut self.match_state;
        match (&mut self.state, choice) {
            _ if seat.index() >= seats => Err(Refusal::NotYourTurn),
            _ if has_ended => Err(Refusal::GameOver),
            (State::Ready, Move::Rebuy) if short == Some(seat) => {
                let stack = match_state.rules.starting_stack;
                match_state.purses[seat.index()].buy(stack);
                Ok(Event::Rebought { seat, stack })
            }
            (State::Ready, Move::Deal) if short.is_none() && match_state.can_deal() => {
                self.opening_chips = match_state.purses.iter().map(|purse| purse.chips).collect();
                let mut excused = std::mem::take(&mut match_state.excused);
                excused.retain(|&seat| !match_state.absences.sits_out(seat));
                let owing: Vec<Seat> =
                    match_state.dealt_in().filter(|seat| !excused.contains(seat)).collect();
                let total = owing
                    .iter()
                    .map(|seat| match_state.purses[seat.index()].pay(match_state.rules.ante))
                    .sum();
                match_state.pot += total;
                match_state.hands_dealt = match_state.hands_dealt.wrapping_add(1);
                self.state = State::Shuffling;
                Ok(Event::Anted { total, excused })
            }
            (State::InHand(hand), _) => {
                hand.make_move(seat, choice, |seat| match_state.charge_for_staying(seat))
            }
            (State::Complete(..), Move::Again) => {
                let next = match_state.dealt_in().next();
                match_state.dealer = next.unwrap_or(match_state.dealer);
                self.state = State::Ready;
                self.opening_chips.clear();
                Ok(Event::DealerMoved(match_state.dealer))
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
        self.match_state.purses.len()
    }

    fn hand_number(&self) -> u32 {
        self.match_state.hands_dealt
    }

    fn turn(&self) -> Turn {
        match &self.state {
            State::Ready => self.short_of_ante().map_or(Turn::Open, Turn::Seat),
            State::Shuffling => Turn::Shuffle(CardSet::PACK),
            State::InHand(hand) if matches!(hand.stage, Stage::Reshuffling(_)) => {
                Turn::Shuffle(hand.dead_cards())
            }
            State::InHand(hand) => hand.to_act().map_or(Turn::Step, Turn::Seat),
            State::Complete(..) => Turn::Open,
        }
    }

    fn awaits(&self, seat: Seat) -> bool {
        match &self.state {
            State::InHand(hand) => hand.awaits(seat),
            _ => self.turn() == Turn::Seat(seat),
        }
    }

    fn apply(&mut self, input: &Input<Move>) -> Result<Event, Refusal> {
        match (input, &mut self.state) {
            (&Input::Move(seat, choice), _) => self.make_move(seat, choice),
            (Input::Shuffled(pack), State::Shuffling) => {
                self.state = State::InHand(Hand::deal(pack, &self.match_state)?);
                Ok(Event::Dealt)
            }
            (Input::Shuffled(order), State::InHand(hand)) => hand.reshuffle(order),
            (Input::Step, State::InHand(hand)) if hand.stage == Stage::Over => {
                let outcome = settle(hand, &mut self.match_state);
                self.state = State::Complete(hand.clone(), outcome.clone());
                Ok(Event::Settled(outcome))
            }
            (Input::Step, State::InHand(hand)) => hand.step(|seat| self.match_state.charge_for_staying(seat)),
            _ => Err(Refusal::NotNow),
        }
    }

    fn view(&self, seat: Seat) -> View {
        View::of(self, seat)
    }
}
