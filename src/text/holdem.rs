//! What the Hold'em table says.

use super::Subject;
use crate::engine::holdem::bot::Advice;
use crate::engine::holdem::{Award, Config, Event, Format, Holdem, Move, View};
use crate::engine::{Chips, Level, Seat};
use crate::table::{Frame, Origin};

#[derive(Clone, Copy)]
pub enum HoldemText<'a> {
    Eyebrow(&'a View, Origin),
    Opponents(Level),
    /// It heads a run of hands from one table in the hand log.
    TableHeading {
        view: &'a View,
        origin: Origin,
        is_current: bool,
    },
    SharedDealIntroduction,
    /// What kind of table this is, before its first hand.
    Introduction(&'a View),
    Board,
    Pots,
    /// The pots, or this total while there is only one.
    PotSizes(&'a View, Chips),
    /// The aim of the game in one line, for a first visit.
    Goal,
    HandRanks,
    /// The name of the viewer's hand, while they hold one.
    HandName(&'a View),
    Prompt(&'a View),
    /// The prompt with the viewer's cards, which a sighted player has in front of them.
    SpokenPrompt(&'a View),
    /// The word beside a seat's stack, with its chance of winning during a run-out.
    SeatAction(&'a View, Seat, Option<f32>),
    Award(&'a View, &'a Award),
    PotCount(usize),
    Button,
    Blind(Blind),
    BlindMark(Blind),
    NextHand,
    Check,
    Call(Chips),
    /// The label of the button that bets or raises, to this amount if a valid one has been chosen.
    Raise(&'a View, Option<Chips>),
    Rebuy(Chips),
    TopUp,
    /// The button that opens an opponent's figures.
    About(Seat),
    FiguresSoFar,
    NewSitAndGo,
    CheckFold,
    Preset(Preset),
    BetSize,
    BetAmount,
    AmountRange(Chips, Chips),
    AmountNotWhole(Chips, Chips),
    BigBetTitle(&'a View, Move),
    BigBetWarning {
        cost: Chips,
        stack: Chips,
    },
    MakeBigBet(&'a View, Move),
    BlindsTooHigh(Config),
    AllInTitle,
    AllInWarning(Chips),
    GoAllIn,
    Title,
    HandLog,
    NoHandYet,
    Format,
    FormatName(Format),
    StartingChips,
    Blinds,
    BlindSizes(Chips, Chips),
    Ante,
    AnteSize(Chips),
    NewTableWarning(&'a View),
    StartNewTable,
    /// The readout of the odds. The outs are left out before the flop and on the river.
    Odds(&'a Advice, Option<usize>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Blind {
    Small,
    Big,
}

/// A size of bet that is one tap away.
#[derive(Clone, Copy)]
pub enum Preset {
    Minimum,
    HalfPot,
    ThreeQuartersPot,
    Pot,
    AllIn,
}

/// The lines that tell a frame, with any table talk.
#[derive(Clone, Copy)]
pub struct Narration<'a>(pub &'a Frame<Holdem>);

/// The lines that tell an event, from a view of its hand at that time or later.
#[derive(Clone, Copy)]
pub struct EventLines<'a>(pub &'a Event, pub &'a View);

#[derive(Clone, Copy)]
pub struct Hint<'a>(pub &'a View, pub &'a Advice);

/// The coach's word on a move that it would not have made.
#[derive(Clone, Copy)]
pub struct SecondOpinion<'a>(pub &'a View, pub &'a Advice, pub Move);

/// A hand's line in the history, from the view at its end.
#[derive(Clone, Copy)]
pub struct Summary<'a>(pub &'a View);

#[derive(Clone, Copy)]
pub struct HowToPlay;

/// One thing about the table, for someone who plays by ear.
#[derive(Clone, Copy)]
pub struct ReadOut<'a>(pub &'a View, pub Subject);
