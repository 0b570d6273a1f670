use std::cmp::Ordering;

use super::{BURN, Event, Length, Move, Refusal, Spoils, Stage, View};
use crate::engine::{Card, CardSet, Game, Input, InvalidTable, Seat, Turn};

/// All that lasts from one round to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchState {
    pub length: Length,
    /// Games at a table are numbered from 1.
    pub game_number: u32,
    /// Each side's deck, top card first. Both are empty before the deal.
    pub decks: [Vec<Card>; 2],
    /// How many cards seat 0 held after each round.
    pub history: Vec<u8>,
}

/// The round being played, or the last one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Round {
    pub number: usize,
    pub pile: Vec<Card>,
    /// The last two cards turned up.
    pub shown: Option<[Card; 2]>,
    pub wars: usize,
    /// The cards that each side laid face down in the latest war.
    pub burned: [usize; 2],
    pub spoils: Option<Spoils>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct War {
    pub(super) match_state: MatchState,
    pub(super) round: Round,
    pub(super) stage: Stage,
}

impl War {
    pub fn new(length: Length, game_number: u32) -> War {
        let match_state = MatchState { length, game_number, decks: Default::default(), history: Vec::new() };
        War { match_state, round: Round::default(), stage: Stage::Shuffling }
    }

    /// A game between rounds, or the reason why there can be no such game.
    pub fn resume(match_state: MatchState) -> Result<War, InvalidTable> {
        let cards = match_state.decks.concat();
        if cards.is_empty() && match_state.history.is_empty() {
            return Ok(War::new(match_state.length, match_state.game_number));
        }
        if !CardSet::PACK.is_ordered_by(&cards) {
            return Err(InvalidTable::NotOnePack);
        }
        if match_state.decks.iter().any(|deck| deck.len() >= match_state.length.goal()) {
            return Err(InvalidTable::AlreadyWon);
        }
        if match_state.history.iter().any(|&held| usize::from(held) > cards.len()) {
            return Err(InvalidTable::ImpossibleHistory);
        }
        let round = Round { number: match_state.history.len(), ..Round::default() };
        Ok(War { match_state, round, stage: Stage::Ready })
    }

    pub fn match_state(&self) -> &MatchState {
        &self.match_state
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// Whether a card has been turned and the game is not yet over.
    pub fn is_under_way(&self) -> bool {
        self.round.number > 0 && !matches!(self.stage, Stage::Won(_) | Stage::Drawn)
    }

    /// Who takes the pile as things stand, if that is settled.
    fn taker(&self) -> Option<Seat> {
        let order = match self.stage {
            Stage::Compared => self.round.shown.map(|[first, second]| first.rank().cmp(&second.rank()))?,
            Stage::AtWar(_) => {
                let [first, second] = self.match_state.decks.each_ref().map(|deck| !deck.is_empty());
                first.cmp(&second)
            }
            _ => Ordering::Equal,
        };
        order.is_ne().then_some(Seat(order.is_lt().into()))
    }

    fn lay(&mut self, side: usize) -> Card {
        let card = self.match_state.decks[side].remove(0);
        self.round.pile.push(card);
        card
    }

    fn flip(&mut self) -> Event {
        let cards = [self.lay(0), self.lay(1)];
        self.round.shown = Some(cards);
        self.stage = Stage::Compared;
        Event::Flipped(cards)
    }

    fn declare_war(&mut self) -> Event {
        // One card is kept back for the battle.
        self.stage = Stage::AtWar(
            self.match_state.decks.each_ref().map(|deck| BURN.min(deck.len().saturating_sub(1))),
        );
        self.round.wars += 1;
        self.round.burned = [0, 0];
        Event::Tied
    }

    fn burn(&mut self, to_burn: [usize; 2]) -> Event {
        for side in (0..2).filter(|&side| to_burn[side] > 0) {
            self.lay(side);
            self.round.burned[side] += 1;
        }
        self.stage = Stage::AtWar(to_burn.map(|left| left.saturating_sub(1)));
        Event::Burned(to_burn.map(|left| left > 0))
    }

    fn collect(&mut self, winner: Seat, order: &[Card]) -> Event {
        let spoils = Spoils { winner, cards: order.len(), by_default: self.stage != Stage::Compared };
        let MatchState { decks, history, length, .. } = &mut self.match_state;
        decks[winner.index()].extend(order);
        history.push(decks[0].len() as u8);
        self.round.pile.clear();
        self.round.spoils = Some(spoils);
        self.stage =
            if decks[winner.index()].len() >= length.goal() { Stage::Won(winner) } else { Stage::Ready };
        Event::Collected(spoils)
    }

    fn take_shuffle(&mut self, order: &[Card]) -> Event {
        if let Some(winner) = self.taker() {
            return self.collect(winner, order);
        }
        self.match_state.decks = [0, 1].map(|side| order.iter().copied().skip(side).step_by(2).collect());
        self.stage = Stage::Ready;
        Event::Dealt
    }

    fn step(&mut self) -> Event {
        match self.stage {
            Stage::AtWar(_) if self.match_state.decks[0].is_empty() => {
                self.stage = Stage::Drawn;
                Event::Drawn
            }
            Stage::AtWar([0, 0]) => self.flip(),
            Stage::AtWar(to_burn) => self.burn(to_burn),
            _ => self.declare_war(),
        }
    }
}

impl Game for War {
    type Move = Move;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;

    fn seats(&self) -> usize {
        2
    }

    fn hand_number(&self) -> u32 {
        self.match_state.game_number
    }

    fn turn(&self) -> Turn {
        match self.stage {
            Stage::Shuffling => Turn::Shuffle(CardSet::PACK),
            Stage::Ready | Stage::Won(_) | Stage::Drawn => Turn::Open,
            _ if self.taker().is_some() => Turn::Shuffle(self.round.pile.iter().copied().collect()),
            Stage::Compared | Stage::AtWar(_) => Turn::Step,
        }
    }

    fn apply(&mut self, input: &Input<Move>) -> Result<Event, Refusal> {
        match (input, self.turn()) {
            (Input::Move(seat, _), _) if seat.index() >= self.seats() => Err(Refusal::NoSuchSeat),
            (&Input::Move(_, Move::Restart(length)), _) => {
                *self = War::new(length, self.match_state.game_number.wrapping_add(1));
                Ok(Event::Restarted)
            }
            (Input::Move(_, Move::Flip), _) if self.stage == Stage::Ready => {
                self.round = Round { number: self.round.number + 1, ..Round::default() };
                Ok(self.flip())
            }
            (Input::Shuffled(order), Turn::Shuffle(cards)) if cards.is_ordered_by(order) => {
                Ok(self.take_shuffle(order))
            }
            (Input::Shuffled(_), Turn::Shuffle(_)) => Err(Refusal::NotTheCards),
            (Input::Step, Turn::Step) => Ok(self.step()),
            _ => Err(Refusal::NotNow),
        }
    }

    fn view(&self, _: Seat) -> View {
        View::of(self)
    }
}
