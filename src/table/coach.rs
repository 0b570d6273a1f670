//! What a game must offer for hints, replays and reviews.

use serde::{Deserialize, Serialize};

use super::{Count, Frame, Hosted, Roster};
use crate::engine::{CardSet, Chips, Seat, Stream, Task};

/// A move that gives up this part of the pot is a clear mistake.
pub const CLEAR_MISTAKE: f32 = 0.06;

/// A game whose hands are kept and replayed, and in which the coach advises and judges.
pub trait Coach: Hosted {
    /// The coach's move, with the figures behind it.
    type Advice: Clone + Send + Sync + 'static;

    /// The coach's verdicts are stored. Raise this whenever they would change, and they are worked out again.
    const VERSION: u16;

    /// The rates that are a share of all hands, each with the count in the statistics that it must agree with.
    const COUNTED_RATES: &'static [(Rate, Count)];

    /// The kinds of decision that can be drilled.
    const THEMES: &'static [Theme];

    /// Whether this view asks for a decision that the coach has an opinion on.
    fn can_advise(view: &Self::View) -> bool;

    /// The coach's advice. One view always gets the same, and asking changes nothing at the table.
    fn advise(view: Self::View, roster: &Roster) -> Task<Option<Self::Advice>>;

    fn advised_move(advice: &Self::Advice) -> Self::Move;

    /// The view with every card face up. It is only for a hand that is over.
    fn revealed(&self, seat: Seat) -> Self::View;

    /// What a fresh table like the one in this view is made from.
    fn settings_like(view: &Self::View) -> Self::Settings;

    /// Whether this seat folded in the hand that has just ended.
    fn has_folded(&self, _: Seat) -> bool {
        false
    }

    /// The move that the view's seat made, going by the frames that came `later`, if it had a choice to make.
    fn move_made(view: &Self::View, later: &[Frame<Self>]) -> Option<Self::Move>;

    /// The coach sees the view and the notes on each seat, and nothing of what came next.
    fn judge(view: Self::View, made: Self::Move, roster: &Roster) -> Task<Option<Judgement<Self>>>;

    /// The kind of decision that this view asks for, if it is one of the [`THEMES`](Coach::THEMES).
    fn theme(view: &Self::View) -> Option<Theme>;

    /// A table at which decisions of this kind come up.
    fn drill_table(theme: Theme, chance: &mut Stream) -> Self::Settings;

    /// Whether the decision has a clear answer, and a wrong one that might tempt a player.
    fn makes_a_drill(view: &Self::View, judgement: &Judgement<Self>) -> bool;

    /// How many chips make one of the units that costs are counted in.
    fn unit(_: &Self::View) -> f32 {
        1.0
    }

    /// The cards that the view's seat holds.
    fn cards(view: &Self::View) -> CardSet;

    /// What the hand that ends with this view can be found by.
    fn outline(view: &Self::View) -> Outline;
}

/// A finished hand from one seat, in the terms that the history is narrowed by.
pub struct Outline {
    /// The two blinds, or the ante and nothing.
    pub stakes: [Chips; 2],
    pub is_tournament: bool,
    pub pot: Chips,
    pub is_big_pot: bool,
    /// The game's number for where the player sat.
    pub position: u8,
    /// What the hand adds to the statistics, apart from its amounts.
    pub counts: Vec<(Count, i64)>,
}

#[derive(Clone)]
pub struct Judgement<G: Coach> {
    pub advice: G::Advice,
    pub made: G::Move,
    /// What the move gave up, in the game's units.
    pub cost: f32,
    /// The pot that a cost is measured against, in the same units.
    pub pot: f32,
    /// Whether the coach makes that move too, or one that is worth as much.
    pub is_best: bool,
    /// Whether it is a mistake beyond any doubt in the coach's estimates.
    pub is_clear_mistake: bool,
    /// Whether it is right, and so easy that it shows no skill.
    pub is_routine: bool,
    /// The kind of mistake, if the move was one.
    pub habit: Option<Habit>,
    /// Each move that was weighed, the best first.
    pub moves: Vec<Worth<G::Move>>,
    pub samples: Vec<Sample>,
}

impl<G: Coach> Judgement<G> {
    pub fn verdict(&self) -> Verdict {
        match self.habit {
            Some(_) => Verdict::Mistake,
            None if self.is_best => Verdict::Best,
            None => Verdict::Close,
        }
    }

    /// A cost as a part of the pot.
    pub fn share_of(&self, cost: f32) -> f32 {
        cost / self.pot.max(f32::EPSILON)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Best,
    Close,
    Mistake,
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

/// One chance to do something that a player's style is measured by.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    pub rate: Rate,
    pub was_taken: bool,
    /// How often the coach would have taken it, with the same cards.
    pub by_the_coach: f32,
}

/// A kind of mistake. Each game numbers its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Habit(pub u8);

/// A kind of decision. Each game numbers its own, and the numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Theme(pub u8);

/// A measure of a player's style. Each game numbers its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rate(pub u8);

/// The move that a hint would advise, if the view asks for a decision in a hand.
pub async fn coach_move<G: Coach>(view: G::View, roster: &Roster) -> Option<G::Move> {
    G::advise(view, roster).await.as_ref().map(G::advised_move)
}
