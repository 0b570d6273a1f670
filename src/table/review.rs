//! The coach's judgement of a move that has been made.

use super::{Frame, Recorded, Roster};
use crate::engine::Task;
use crate::engine::holdem::Position;

/// A game whose past decisions the coach can judge.
pub trait Reviewed: Recorded {
    /// The coach's move, with the figures behind it.
    type Advice: Clone + Send + Sync + 'static;

    /// The move that the view's seat made, going by the frames that came `later`, if it had a choice to make.
    fn move_made(view: &Self::View, later: &[Frame<Self>]) -> Option<Self::Move>;

    /// The coach sees the view and the notes on each seat, and nothing of what came next.
    fn judge(view: Self::View, made: Self::Move, roster: &Roster) -> Task<Option<Judgement<Self>>>;

    /// How many chips make one of the units that costs are counted in.
    fn unit(_: &Self::View) -> f32 {
        1.0
    }

    /// Whether the hand that ends with this view was played for a big pot.
    fn is_big_pot(view: &Self::View) -> bool;
}

#[derive(Clone)]
pub struct Judgement<G: Reviewed> {
    pub advice: G::Advice,
    pub made: G::Move,
    /// What the move gave up, in the game's units.
    pub cost: f32,
    /// The kind of mistake, if the move was one.
    pub habit: Option<Habit>,
    /// Each move that was weighed, the best first.
    pub moves: Vec<Worth<G::Move>>,
    pub samples: Vec<Sample>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Worth<M> {
    pub choice: M,
    /// How often the coach makes the move.
    pub chance: f32,
    /// What it gives up, beside the coach's own.
    pub cost: f32,
}

/// Sorts moves from the best to the worst.
pub(super) fn best_first<M>(mut moves: Vec<Worth<M>>) -> Vec<Worth<M>> {
    moves.sort_by(|one, other| (one.cost - one.chance).total_cmp(&(other.cost - other.chance)));
    moves
}

/// A kind of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Habit {
    PlaysWeakHands,
    FoldsGoodHands,
    CallsInsteadOfRaising,
    RaisesTooLight,
    CallsTooMuch,
    FoldsTooMuch,
    MissesValue,
    MissesBluffs,
    Overplays,
    BluffsTooMuch,
    OddSizes,
    StaysTooOften,
    FoldsTooOften,
    KeepsWeakCards,
    ThrowsGoodCards,
    PoorLeads,
    SpendsHighCards,
    HoldsBack,
}

/// One chance to do something that a player's style is measured by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub rate: Rate,
    /// Where the player sat, if the rate is kept by position.
    pub position: Option<Position>,
    pub was_taken: bool,
    /// How often the coach would have taken it, with the same cards.
    pub by_the_coach: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rate {
    Vpip,
    Pfr,
    ThreeBet,
    ContinuationBet,
    FoldToBet,
    Stay,
}
