//! What one seat may know.

use serde::{Deserialize, Serialize};

use super::game::State;
use super::hand::{Hand, Holding, check_discards};
use super::legal_plays::PlayContext;
use super::trick::{Contest, cards_in};
use super::{Bourre, HAND_SIZE, Outcome, Refusal, Rules, Stage, Stance, Trick};
use crate::engine::{Card, CardSet, Chips, Game, Purse, Rank, Seat, Suit, Turn};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Ready,
    Shuffling,
    InHand(Stage),
    Complete(Outcome),
}

/// What this seat is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    Deal,
    Rebuy,
    /// The seat must stay or fold. It is `unopposed` if all the others have folded, so that staying takes the
    /// pot.
    StayOrFold {
        unopposed: bool,
        must_stay: bool,
    },
    Exchange,
    Play {
        legal: CardSet,
    },
    Again,
}

/// What everyone knows about a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatView {
    pub purse: Purse,
    pub stance: Stance,
    /// Whether the seat has made a choice that is still hidden.
    pub has_declared: bool,
    pub cards: usize,
    pub drew: Option<usize>,
    pub tricks: usize,
    pub skips_next_ante: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub seat: Seat,
    pub rules: Rules,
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
    /// This seat's own choice, while that is hidden from the others.
    pub declared: Stance,
    pub discards: CardSet,
    pub trick: Trick,
    pub gathered: Vec<Trick>,
    /// Every seat's cards, in a replay that shows them. It is empty in play.
    pub revealed: Vec<CardSet>,
    /// What the hand has won or cost each seat, with its ante. It is empty until the hand is over.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub nets: Vec<i64>,
}

impl View {
    pub(super) fn of(game: &Bourre, seat: Seat) -> View {
        let hand = game.hand();
        let holding = |seat: Seat| {
            let dealt = hand.and_then(|hand| hand.holdings.get(seat.index())).cloned();
            dealt.unwrap_or_else(|| Holding::before_the_deal(&game.match_state, seat))
        };
        let seats = Seat::all(game.seats()).zip(&game.match_state.purses).map(|(seat, &purse)| {
            let Holding { cards, stance, declared, drew, tricks, .. } = holding(seat);
            SeatView {
                purse,
                stance,
                has_declared: declared != Stance::Undecided,
                cards: cards.len(),
                drew,
                tricks,
                skips_next_ante: game.match_state.excused.contains(&seat),
            }
        });
        let own = holding(seat);
        View {
            seat,
            rules: game.match_state.rules,
            seats: seats.collect(),
            dealer: game.match_state.dealer,
            hand_number: game.hand_number(),
            pot: game.match_state.pot,
            penalty: game
                .match_state
                .rules
                .penalty_for(game.match_state.dealt_in().count(), game.match_state.pot),
            phase: match &game.state {
                State::Ready => Phase::Ready,
                State::Shuffling => Phase::Shuffling,
                State::InHand(hand) => Phase::InHand(hand.stage),
                State::Complete(_, outcome) => Phase::Complete(outcome.clone()),
            },
            to_act: match game.turn() {
                _ if game.awaits(seat) => Some(seat),
                Turn::Seat(other) => Some(other),
                _ => None,
            },
            choice: choice(game, seat),
            turned: hand.filter(|hand| hand.stage != Stage::Dealt).map(|hand| hand.turned),
            hand: own.cards,
            declared: own.declared,
            discards: own.discards,
            trick: hand.map(|hand| hand.trick.clone()).unwrap_or_default(),
            gathered: hand.map(|hand| hand.gathered.clone()).unwrap_or_default(),
            revealed: Vec::new(),
            nets: game.nets(),
        }
    }

    /// The view with every card face up. It is only for replays of a finished hand.
    pub fn revealed(game: &Bourre, seat: Seat) -> View {
        let revealed =
            game.hand().iter().flat_map(|hand| &hand.holdings).map(|holding| holding.cards).collect();
        View { revealed, ..View::of(game, seat) }
    }

    pub fn at(&self, seat: Seat) -> SeatView {
        let onlooker = SeatView { stance: Stance::Out, ..SeatView::default() };
        self.seats.get(seat.index()).copied().unwrap_or(onlooker)
    }

    /// What this seat has chosen, whether or not the others have been told.
    pub fn own_stance(&self) -> Stance {
        match self.at(self.seat).stance {
            Stance::Undecided => self.declared,
            shown => shown,
        }
    }

    /// Puts trumps first and then the other suits in alternating colours, each from high to low.
    pub fn in_order(&self, hand: CardSet) -> Vec<Card> {
        const SUITS: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];
        let first = SUITS.iter().position(|&suit| Some(suit) == self.trump()).unwrap_or(0);
        let suits = SUITS.into_iter().cycle().skip(first).take(SUITS.len());
        let cards = suits.flat_map(|suit| Rank::all().rev().map(move |rank| Card::new(rank, suit)));
        cards.filter(|&card| hand.contains(card)).collect()
    }

    pub fn trump(&self) -> Option<Suit> {
        self.turned.map(Card::suit)
    }

    pub fn must_stay(&self, seat: Seat) -> bool {
        self.turned.is_some_and(|turned| self.rules.dealer_must_stay(turned)) && seat == self.dealer
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        if let Phase::Complete(outcome) = &self.phase { Some(outcome) } else { None }
    }

    /// The turned card, while it lies face up at the dealer's seat: until the exchange.
    pub fn face_up(&self) -> Option<Card> {
        self.turned.filter(|_| matches!(self.phase, Phase::InHand(Stage::Deciding(_) | Stage::Declaring)))
    }

    /// The cards that lie face up at another seat.
    pub fn face_up_at(&self, seat: Seat) -> CardSet {
        let turned = || self.face_up().filter(|_| seat == self.dealer).into_iter().collect();
        self.revealed.get(seat.index()).copied().unwrap_or_else(turned)
    }

    /// The number of the trick being played, counting from 1. It is 0 before the first.
    pub fn trick_number(&self) -> usize {
        let playing =
            matches!(self.phase, Phase::InHand(Stage::Playing(_) | Stage::TrickFull | Stage::TrickWon(_)));
        HAND_SIZE.min(self.gathered.len() + usize::from(playing))
    }

    /// The seats that are dealt in, clockwise from the dealer's left.
    pub(super) fn dealt_in(&self) -> impl Iterator<Item = Seat> {
        self.dealer.clockwise(self.seats.len()).filter(|&seat| self.at(seat).stance != Stance::Out)
    }

    /// The others who are still in the hand.
    pub fn rivals(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.seats.len()).filter(|&seat| seat != self.seat && !self.at(seat).stance.is_out())
    }

    /// How many of the others have said that they stay.
    pub fn rivals_in(&self) -> usize {
        self.rivals().filter(|&seat| self.at(seat).stance == Stance::Staying).count()
    }

    /// How many others had stayed when this seat chose, and how many had yet to show their choice.
    pub(super) fn opposition(&self, seat: Seat, stays: impl Fn(Seat) -> bool) -> (usize, usize) {
        let speaks_earlier = |&other: &Seat| other != seat && !self.rules.declare_at_once;
        let earlier = || self.dealt_in().take_while(speaks_earlier);
        (earlier().filter(|&other| stays(other)).count(), self.dealt_in().count() - 1 - earlier().count())
    }

    pub(super) fn play_context(&self) -> Option<PlayContext> {
        let Some(Choice::Play { .. }) = self.choice else { return None };
        Some(PlayContext {
            rule: self.rules.play,
            trump: self.trump()?,
            hand: self.hand,
            contest: self.trick.contest(self.trump()?),
            gone: cards_in(&self.gathered),
            tricks_won: self.at(self.seat).tricks,
            last_to_play: self.trick.plays.len() == self.rivals().count(),
        })
    }

    pub fn check_play(&self, card: Card) -> Result<(), Refusal> {
        self.play_context().ok_or(Refusal::NotYourTurn)?.check(card)
    }

    /// The cards that another player may hold.
    pub(super) fn unseen(&self) -> CardSet {
        // Under rules that reshuffle them, this seat's discards may be in another hand.
        let discards = if self.rules.may_reshuffle() { CardSet::EMPTY } else { self.discards };
        CardSet::PACK - self.hand - discards - cards_in(&self.gathered) - self.trick.cards()
    }

    /// Whether this card would take the trick, whatever those who are still to play may hold.
    pub fn is_sure_to_win(&self, card: Card) -> bool {
        let Some(trump) = self.trump() else { return false };
        let contest = Contest::after(self.trick.contest(trump), self.seat, card, trump);

        let is_void = |seat: Seat, suit: Suit| {
            let mut tricks_led = self.gathered.iter().filter(|trick| trick.led() == Some(suit));
            tricks_led.any(|trick| trick.plays.iter().any(|&(by, card)| by == seat && card.suit() != suit))
        };
        let mut to_play = self.rivals().filter(|&seat| self.trick.plays.iter().all(|play| play.0 != seat));
        let threats = contest.winners(self.unseen(), trump);
        contest.winner == self.seat
            && to_play.all(|seat| threats.iter().all(|threat| is_void(seat, threat.suit())))
    }

    /// The rule that most limits what this seat may play now, if any does.
    pub fn binding_rule(&self) -> Option<Refusal> {
        self.play_context()?.strictest()
    }

    pub fn check_discards(&self, discards: CardSet) -> Result<(), Refusal> {
        check_discards(self.rules, self.hand, discards)
    }
}

fn choice(game: &Bourre, seat: Seat) -> Option<Choice> {
    match (&game.state, game.turn()) {
        (State::Ready, Turn::Open) => Some(Choice::Deal),
        (State::Complete(..), _) => Some(Choice::Again),
        (State::Ready, Turn::Seat(short)) if short == seat => Some(Choice::Rebuy),
        (State::InHand(hand), _) if hand.awaits(seat) => Some(choice_in_hand(hand, seat)),
        _ => None,
    }
}

fn choice_in_hand(hand: &Hand, seat: Seat) -> Choice {
    match hand.stage {
        Stage::Deciding(_) => Choice::StayOrFold {
            unopposed: seat == hand.dealer && hand.stayers_after(seat).next().is_none(),
            must_stay: hand.must_stay(seat),
        },
        Stage::Declaring => Choice::StayOrFold { unopposed: false, must_stay: hand.must_stay(seat) },
        Stage::Exchanging(_) => Choice::Exchange,
        _ => Choice::Play { legal: hand.play_context(seat).legal() },
    }
}
