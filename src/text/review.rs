//! What is said of the coach's review: of one decision, and in the report on many hands.

use crate::engine::holdem::Position;
use crate::engine::holdem::bot::Kind;
use crate::engine::{Seat, bourre, holdem};
use crate::table::{GameId, Habit, Rate};

/// Amounts are in the game's units: big blinds in Hold'em, and dollars in Bourré.
#[derive(Clone, Copy)]
pub enum ReviewText {
    Filter,
    AllHands,
    Mistakes,
    BigPots,
    NoneMatch,
    /// How many hands the coach has looked at, and how many there are.
    Progress(usize, usize),
    Reviewing,
    Stop,
    Resume,
    /// It marks a hand's row, with how many mistakes it has and their cost.
    Mark(GameId, usize, f32),
    NothingToReview,
    PickAPlayer,
    /// How many of the hands looked at had to be left out.
    LeftOut(usize),
    Estimates,
    HandCount(usize),
    /// The result over this many hands.
    Result(usize),
    ResultPer100,
    CostPer100,
    MistakeCount,
    OutOf(usize, usize),
    Net(GameId, f32),
    Cost(GameId, f32),
    Habits,
    HabitName(Habit),
    HabitAdvice(Habit),
    HabitCost(GameId, usize, f32),
    NoMistakes,
    Costliest,
    /// Which of the player's decisions in a hand it is, from 1.
    Decision(usize),
    Style,
    StyleExplained,
    PositionHeading,
    /// With no position, it is all of them.
    Position(Option<Position>),
    Rate(Rate),
    /// The player's share, and the coach's.
    Share(f32),
    CoachsShare(f32),
    Study,
    ThisDecision,
    Move,
    CoachPlays,
    Worth,
    /// What a move gives up, beside the coach's own.
    Shortfall(GameId, f32),
    YourMove,
    Approved,
    LikelyHands(Seat),
    GridExplained,
    StartingHand(Kind),
    TryItAgain,
    Retry,
    RetryExplained,
    StartOver,
    BackToReview,
    CannotRetry,
    /// What was won this time, and in the hand as it was played.
    RetryResult(GameId, i64, i64),
}

/// The likeliest hands on the grid, for a screen reader.
#[derive(Clone, Copy)]
pub struct LikeliestHands<'a>(pub &'a [Kind]);

/// A move, as a row of the table of moves names it.
#[derive(Clone, Copy)]
pub enum MoveName<'a> {
    Bourre(bourre::Move),
    Holdem(&'a holdem::View, holdem::Move),
}

/// The cards and the pot at a decision, in one line.
#[derive(Clone, Copy)]
pub enum Situation<'a> {
    Bourre(&'a bourre::View),
    Holdem(&'a holdem::View),
}
