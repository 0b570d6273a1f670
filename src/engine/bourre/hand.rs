//! The cards of one hand, from the deal to the last trick. Chips are `game`'s business.

use serde::{Deserialize, Serialize};

use super::legal_plays::PlayContext;
use super::trick::cards_in;
use super::{Event, HAND_SIZE, MatchState, Move, Refusal, Rules, Trick};
use crate::engine::{Card, CardSet, Chips, Seat, Suit};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stance {
    #[default]
    Undecided,
    Staying,
    Folded,
    /// The seat sits out, and is dealt no cards.
    Out,
}

impl Stance {
    /// Whether the seat takes no further part in the hand.
    pub fn is_out(self) -> bool {
        matches!(self, Stance::Folded | Stance::Out)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    /// The cards are dealt, and the trump card is not yet turned.
    Dealt,
    Deciding(Seat),
    /// Everyone is choosing at once, and nothing is shown until all have.
    Declaring,
    Exchanging(Seat),
    /// This seat's exchange waits for the dead cards to be shuffled.
    Reshuffling(Seat),
    Playing(Seat),
    /// Everyone has played, and the trick is not yet awarded.
    TrickFull,
    /// This seat has won the trick, which is still on the table.
    TrickWon(Seat),
    /// Nothing is left but to pay.
    Over,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Holding {
    pub cards: CardSet,
    /// The cards that this player discarded, until a reshuffle takes them.
    pub discards: CardSet,
    pub stance: Stance,
    /// A choice that the others have not been shown yet.
    pub declared: Stance,
    pub drew: Option<usize>,
    pub tricks: usize,
}

impl Holding {
    pub fn before_the_deal(match_state: &MatchState, seat: Seat) -> Holding {
        let stance = if match_state.absences.sits_out(seat) { Stance::Out } else { Stance::Undecided };
        Holding { stance, ..Holding::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Hand {
    pub rules: Rules,
    pub dealer: Seat,
    pub holdings: Vec<Holding>,
    /// The undealt cards, top card first.
    pub stock: Vec<Card>,
    /// The discards of an exchange that is waiting for a reshuffle. They are still in the hand.
    pub waiting: CardSet,
    pub turned: Card,
    pub trick: Trick,
    pub gathered: Vec<Trick>,
    pub stage: Stage,
}

impl Hand {
    /// Deals one card at a time from the dealer's left, so the last card is the dealer's.
    pub fn deal(pack: &[Card], match_state: &MatchState) -> Result<Hand, Refusal> {
        if !CardSet::PACK.is_ordered_by(pack) {
            return Err(Refusal::NotThePack);
        }
        let (dealt, stock) = pack.split_at(match_state.dealt_in().count() * HAND_SIZE);
        let mut holdings: Vec<Holding> = Seat::all(match_state.purses.len())
            .map(|seat| Holding::before_the_deal(match_state, seat))
            .collect();
        for (&card, seat) in dealt.iter().zip(match_state.dealt_in().cycle()) {
            holdings[seat.index()].cards.insert(card);
        }
        Ok(Hand {
            rules: match_state.rules,
            dealer: match_state.dealer,
            holdings,
            waiting: CardSet::EMPTY,
            stock: stock.to_vec(),
            turned: dealt[dealt.len() - 1],
            trick: Trick::default(),
            gathered: Vec::new(),
            stage: Stage::Dealt,
        })
    }

    pub fn trump(&self) -> Suit {
        self.turned.suit()
    }

    pub fn to_act(&self) -> Option<Seat> {
        match self.stage {
            Stage::Deciding(seat) | Stage::Exchanging(seat) | Stage::Playing(seat) => Some(seat),
            Stage::Declaring => self.dealer.clockwise(self.holdings.len()).find(|&seat| self.awaits(seat)),
            _ => None,
        }
    }

    pub fn awaits(&self, seat: Seat) -> bool {
        match self.stage {
            Stage::Declaring => {
                let holding = self.holdings.get(seat.index());
                holding.is_some_and(|holding| [holding.stance, holding.declared] == [Stance::Undecided; 2])
            }
            _ => self.to_act() == Some(seat),
        }
    }

    /// The next seat on the left of `seat` that was dealt in.
    fn next_after(&self, seat: Seat) -> Seat {
        let mut seats = seat.clockwise(self.holdings.len());
        seats.find(|seat| self.holdings[seat.index()].stance != Stance::Out).unwrap_or(self.dealer)
    }

    /// The seats that stayed, clockwise from the left of `seat`.
    pub fn stayers_after(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        seat.clockwise(self.holdings.len())
            .filter(|seat| self.holdings[seat.index()].stance == Stance::Staying)
    }

    pub fn must_stay(&self, seat: Seat) -> bool {
        seat == self.dealer && self.rules.dealer_must_stay(self.turned)
    }

    pub fn play_context(&self, seat: Seat) -> PlayContext {
        let holding = &self.holdings[seat.index()];
        PlayContext {
            rule: self.rules.play,
            trump: self.trump(),
            hand: holding.cards,
            contest: self.trick.contest(self.trump()),
            gone: cards_in(&self.gathered),
            tricks_won: holding.tricks,
            last_to_play: self.trick.plays.len() + 1 == self.stayers_after(seat).count(),
        }
    }

    /// The cards that a reshuffle takes, which are the earlier discards and the folded hands.
    pub fn dead_cards(&self) -> CardSet {
        let dead = |holding: &Holding| {
            if holding.stance == Stance::Folded { holding.cards } else { holding.discards }
        };
        self.holdings.iter().map(dead).fold(CardSet::EMPTY, |all, cards| all | cards)
    }

    /// Puts the dead cards under what is left of the stock, and finishes the exchange.
    pub fn reshuffle(&mut self, order: &[Card]) -> Result<Event, Refusal> {
        let Stage::Reshuffling(seat) = self.stage else { return Err(Refusal::NotNow) };
        let dead = self.dead_cards();
        if !dead.is_ordered_by(order) {
            return Err(Refusal::NotThePack);
        }
        for holding in &mut self.holdings {
            (holding.cards, holding.discards) = (holding.cards - dead, CardSet::EMPTY);
        }
        self.stock.extend(order);
        let discards = std::mem::take(&mut self.waiting);
        self.exchange(seat, discards)
    }

    /// `charge` takes the price of staying from a seat, and says how much that was.
    pub fn make_move(
        &mut self,
        seat: Seat,
        choice: Move,
        mut charge: impl FnMut(Seat) -> Chips,
    ) -> Result<Event, Refusal> {
        if !self.awaits(seat) {
            return Err(Refusal::NotYourTurn);
        }
        match (self.stage, choice) {
            (Stage::Deciding(_), Move::Stay) => {
                self.decide(seat, Stance::Staying);
                Ok(Event::Stayed(seat, charge(seat)))
            }
            (Stage::Deciding(_) | Stage::Declaring, Move::Fold) if self.must_stay(seat) => {
                Err(Refusal::DealerMustStay)
            }
            (Stage::Declaring, Move::Stay | Move::Fold) => {
                let stance = if choice == Move::Stay { Stance::Staying } else { Stance::Folded };
                self.holdings[seat.index()].declared = stance;
                Ok(Event::Declared(seat))
            }
            (Stage::Deciding(_), Move::Fold) => {
                self.decide(seat, Stance::Folded);
                Ok(Event::Folded(seat))
            }
            (Stage::Exchanging(_), Move::Exchange(discards)) => self.exchange(seat, discards),
            (Stage::Playing(_), Move::Play(card)) => self.play(seat, card),
            _ => Err(Refusal::NotNow),
        }
    }

    pub fn step(&mut self, mut charge: impl FnMut(Seat) -> Chips) -> Result<Event, Refusal> {
        match self.stage {
            Stage::Dealt => {
                let first = self.next_after(self.dealer);
                self.stage =
                    if self.rules.declare_at_once { Stage::Declaring } else { Stage::Deciding(first) };
                Ok(Event::Turned(self.turned))
            }
            Stage::Declaring if self.to_act().is_none() => {
                for seat in self.dealer.clockwise(self.holdings.len()) {
                    let stance = std::mem::take(&mut self.holdings[seat.index()].declared);
                    if stance != Stance::Undecided {
                        self.decide(seat, stance);
                    }
                }
                Ok(Event::Revealed(
                    self.stayers_after(self.dealer).map(|seat| (seat, charge(seat))).collect(),
                ))
            }
            Stage::TrickFull => {
                let (seat, _) = self.trick.best(self.trump()).ok_or(Refusal::NotNow)?;
                self.holdings[seat.index()].tricks += 1;
                self.stage = Stage::TrickWon(seat);
                Ok(Event::TrickWon { seat, number: self.gathered.len() + 1 })
            }
            Stage::TrickWon(winner) => {
                self.gathered.push(std::mem::take(&mut self.trick));
                self.stage =
                    if self.gathered.len() < HAND_SIZE { Stage::Playing(winner) } else { Stage::Over };
                Ok(Event::TrickGathered)
            }
            _ => Err(Refusal::NotNow),
        }
    }

    fn decide(&mut self, seat: Seat, stance: Stance) {
        self.holdings[seat.index()].stance = stance;
        self.stage = if seat != self.dealer {
            Stage::Deciding(self.next_after(seat))
        } else if self.stayers_after(self.dealer).count() < 2 {
            Stage::Over
        } else {
            self.next_to_draw_or_lead()
        };
    }

    fn next_to_draw_or_lead(&self) -> Stage {
        let stayers = || self.stayers_after(self.dealer);
        match stayers().find(|seat| self.holdings[seat.index()].drew.is_none()) {
            Some(seat) => Stage::Exchanging(seat),
            None => stayers().next().map_or(Stage::Over, Stage::Playing),
        }
    }

    fn exchange(&mut self, seat: Seat, discards: CardSet) -> Result<Event, Refusal> {
        let holding = &mut self.holdings[seat.index()];
        check_discards(self.rules, holding.cards, discards)?;
        let count = discards.len();
        // One reshuffle is enough: even at eight seats, 12 cards are in no player's hand.
        if count > self.stock.len() {
            (self.waiting, self.stage) = (discards, Stage::Reshuffling(seat));
            return Ok(Event::StockRanOut(seat));
        }
        holding.cards = (holding.cards - discards) | self.stock.drain(..count).collect();
        holding.discards = discards;
        holding.drew = Some(count);
        self.stage = self.next_to_draw_or_lead();
        Ok(Event::Exchanged { seat, count })
    }

    fn play(&mut self, seat: Seat, card: Card) -> Result<Event, Refusal> {
        self.play_context(seat).check(card)?;
        self.holdings[seat.index()].cards.remove(card);
        self.trick.plays.push((seat, card));
        let next = self.stayers_after(seat).next().filter(|&next| next != self.trick.plays[0].0);
        self.stage = next.map_or(Stage::TrickFull, Stage::Playing);
        Ok(Event::Played(seat, card))
    }
}

pub(super) fn check_discards(rules: Rules, hand: CardSet, discards: CardSet) -> Result<(), Refusal> {
    match (discards - hand).iter().next() {
        Some(stray) => Err(Refusal::NotInHand(stray)),
        None if discards.len() > rules.max_exchange() => Err(Refusal::TooManyDiscards(rules.max_exchange())),
        None => Ok(()),
    }
}
