//! The table from hand to hand: antes, the dealer, rebuys.

use super::hand::{Hand, Stage};
use super::settle::{settle, share_out_the_pot};
use super::{Event, Move, Outcome, Refusal, Rules, View};
use crate::engine::{Absences, CardSet, Chips, Game, Input, InvalidTable, Lineup, Purse, Seat, Turn};

/// All that lasts from one hand to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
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

impl Standing {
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
    pub(super) standing: Standing,
    pub(super) state: State,
}

impl Bourre {
    /// A fresh table, with as near to `seats` players as the rules allow.
    pub fn new(rules: Rules, seats: u8) -> Bourre {
        let purses = vec![Purse::new(rules.starting_stack); rules.nearest_seats(seats).into()];
        Bourre {
            standing: Standing {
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
        }
    }

    /// A table between hands, or the reason why there can be no such table.
    pub fn resume(standing: Standing) -> Result<Bourre, InvalidTable> {
        let seats = standing.purses.len();
        if !u8::try_from(seats).is_ok_and(|seats| standing.rules.seats().contains(&seats)) {
            return Err(InvalidTable::NumberOfPlayers);
        }
        standing.rules.check()?;
        if standing.rules.ends_by(standing.hands_dealt) {
            return Err(InvalidTable::AlreadyWon);
        }
        if standing.dealer.index() >= seats {
            return Err(InvalidTable::NoSuchDealer);
        }
        standing.absences.check_balance(&standing.purses, standing.pot)?;
        Ok(Bourre { standing, state: State::Ready })
    }

    /// The table between hands, with this lineup.
    pub fn reseated(&self, Lineup { purses, sitting_out, .. }: Lineup) -> Result<Bourre, InvalidTable> {
        let mut standing = self.standing.clone();
        standing.absences = standing.absences.after(&standing.purses, &purses, sitting_out);
        // A newcomer does not inherit an excuse from the ante.
        standing.excused.retain(|seat| purses.get(seat.index()) == standing.purses.get(seat.index()));
        standing.purses = purses;
        if standing.absences.sits_out(standing.dealer) {
            let next = standing.dealt_in().next();
            standing.dealer = next.unwrap_or(standing.dealer);
        }
        Bourre::resume(standing)
    }

    /// The purses if the game stopped here, between hands, with what is in the pot shared out.
    pub fn closing_purses(&self) -> Vec<Purse> {
        let mut standing = self.standing.clone();
        // A player who sits out has a share, but a seat that nobody has bought in at has none.
        standing.absences.sitting_out.retain(|seat| {
            self.standing.purses.get(seat.index()).is_some_and(|purse| purse.bought.is_zero())
        });
        share_out_the_pot(&mut standing);
        standing.purses
    }

    /// Has the next hand end the game, so that what it leaves in the pot is shared out.
    pub fn call_last_hand(&mut self) {
        self.standing.is_last_hand = self.standing.rules.hands.is_none();
    }

    pub fn standing(&self) -> &Standing {
        &self.standing
    }

    pub fn is_between_hands(&self) -> bool {
        self.state == State::Ready
    }

    /// Whether a game of a set length has had its last hand.
    pub fn has_ended(&self) -> bool {
        matches!(self.state, State::Complete(..)) && self.standing.ends_game()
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

    fn short_of_ante(&self) -> Option<Seat> {
        let Standing { rules, purses, excused, .. } = &self.standing;
        self.standing
            .dealt_in()
            .find(|seat| !excused.contains(seat) && purses[seat.index()].chips < rules.ante)
    }

    fn make_move(&mut self, seat: Seat, choice: Move) -> Result<Event, Refusal> {
        let seats = self.seats();
        let (short, has_ended) = (self.short_of_ante(), self.has_ended());
        let standing = &mut self.standing;
        match (&mut self.state, choice) {
            _ if seat.index() >= seats => Err(Refusal::NotYourTurn),
            _ if has_ended => Err(Refusal::GameOver),
            (State::Ready, Move::Rebuy) if short == Some(seat) => {
                let stack = standing.rules.starting_stack;
                standing.purses[seat.index()].buy(stack);
                Ok(Event::Rebought { seat, stack })
            }
            (State::Ready, Move::Deal) if short.is_none() && standing.can_deal() => {
                let mut excused = std::mem::take(&mut standing.excused);
                excused.retain(|&seat| !standing.absences.sits_out(seat));
                let owing: Vec<Seat> = standing.dealt_in().filter(|seat| !excused.contains(seat)).collect();
                let total =
                    owing.iter().map(|seat| standing.purses[seat.index()].pay(standing.rules.ante)).sum();
                standing.pot += total;
                standing.hands_dealt = standing.hands_dealt.wrapping_add(1);
                self.state = State::Shuffling;
                Ok(Event::Anted { total, excused })
            }
            (State::InHand(hand), _) => {
                hand.make_move(seat, choice, |seat| standing.charge_for_staying(seat))
            }
            (State::Complete(..), Move::Again) => {
                let next = standing.dealt_in().next();
                standing.dealer = next.unwrap_or(standing.dealer);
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
                self.state = State::InHand(Hand::deal(pack, &self.standing)?);
                Ok(Event::Dealt)
            }
            (Input::Shuffled(order), State::InHand(hand)) => hand.reshuffle(order),
            (Input::Step, State::InHand(hand)) if hand.stage == Stage::Over => {
                let outcome = settle(hand, &mut self.standing);
                self.state = State::Complete(hand.clone(), outcome.clone());
                Ok(Event::Settled(outcome))
            }
            (Input::Step, State::InHand(hand)) => hand.step(|seat| self.standing.charge_for_staying(seat)),
            _ => Err(Refusal::NotNow),
        }
    }

    fn view(&self, seat: Seat) -> View {
        View::of(self, seat)
    }
}
