//! The Expert: tries each move in the same few hundred deals, and makes the one that earns the most.

use super::playout::{Bars, play_out};
use super::{Deals, eagerness, regular};
use crate::engine::bourre::{Choice, Move, View};
use crate::engine::{CardSet, FastRng, Style, Suit, yield_now};

const SLICES: usize = 10;
const DEALS_A_SLICE: usize = 50;
/// The part of the pot that a move must gain to be chosen over the rule of thumb. A smaller gain is noise.
const CLEAR_GAIN: f32 = 0.002;
/// The gain that an exchange needs. It is larger, since the luck of the draw makes the estimates noisier.
const CLEAR_GAIN_FROM_A_DRAW: f32 = 0.015;
/// The part of the pot that a move must lose before the coach remarks on it.
const WORTH_A_WORD: f32 = 0.015;
/// The part of the pot that a style will give up, for each trick's worth of its eagerness.
const PRICE_OF_STYLE: f32 = 0.3;

/// What came of one move, on average.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospect {
    pub choice: Move,
    pub chips: f32,
    /// The part of the pot that the seat took.
    pub share: f32,
    pub tricks: f32,
    pub bourred: f32,
    /// How many of the others were bourréd.
    pub rivals_bourred: f32,
    pub takes_this_trick: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// Every move that was weighed, the advised one first.
    pub prospects: Vec<Prospect>,
}

impl Advice {
    pub fn best(&self) -> Prospect {
        self.prospects[0]
    }

    /// Whether this move is the advised one, or as good.
    pub fn approves(&self, choice: Move, view: &View) -> bool {
        self.of(choice)
            .is_some_and(|made| self.best().chips - made.chips <= WORTH_A_WORD * view.pot.roughly())
    }

    /// The advice, narrowed to the advised move and this one other.
    pub fn against(&self, choice: Move) -> Advice {
        Advice { prospects: [self.best()].into_iter().chain(self.of(choice)).collect() }
    }

    pub fn of(&self, choice: Move) -> Option<Prospect> {
        self.prospects.iter().copied().find(|prospect| prospect.choice == choice)
    }
}

/// Weighs the seat's moves. It returns `None` when the seat has no decision to make in a hand.
pub async fn advise(view: &View, style: Style, rng: &mut FastRng) -> Option<Advice> {
    weigh(view, style, None, rng).await
}

/// The coach's advice, with the move that was `made` weighed too, even if it would never come up.
pub async fn review(view: &View, made: Move) -> Option<Advice> {
    weigh(view, Style::Steady, Some(made), &mut FastRng::FIXED.clone()).await
}

async fn weigh(view: &View, style: Style, also: Option<Move>, rng: &mut FastRng) -> Option<Advice> {
    let trump = view.trump()?;
    let blank = |choice| Prospect {
        choice,
        chips: 0.0,
        share: 0.0,
        tricks: 0.0,
        bourred: 0.0,
        rivals_bourred: 0.0,
        takes_this_trick: 0.0,
    };
    let candidates = candidates(view, trump)?;
    let also = also.filter(|also| !candidates.contains(also));
    let mut prospects: Vec<Prospect> = candidates.iter().copied().chain(also).map(blank).collect();
    let draws_to_come = view.trick_number() == 0;
    let (mut deals, bars) = (Deals::fitting(view, rng)?, Bars::of(view));
    for _ in 0..SLICES {
        yield_now().await;
        for _ in 0..DEALS_A_SLICE {
            let hands = deals.next(rng);
            let supply = if draws_to_come { deals.supply(rng) } else { Vec::new() };
            for prospect in &mut prospects {
                const PART: f32 = 1.0 / (SLICES * DEALS_A_SLICE) as f32;
                let ending = play_out(view, &bars, trump, hands, &supply, prospect.choice);
                prospect.chips += PART * ending.chips;
                prospect.share += PART * ending.share;
                prospect.tricks += PART * ending.tricks as f32;
                prospect.bourred += PART * f32::from(ending.bourred);
                prospect.rivals_bourred += PART * ending.rivals_bourred as f32;
                prospect.takes_this_trick += PART * f32::from(ending.took_this_trick);
            }
        }
    }

    let first_preferred_by = match prospects[0].choice {
        Move::Stay if view.choice == Some(Choice::StayOrFold { unopposed: false, must_stay: false }) => {
            PRICE_OF_STYLE * eagerness(view, style, rng) * view.pot.min(view.penalty).roughly()
        }
        Move::Exchange(_) => CLEAR_GAIN_FROM_A_DRAW * view.pot.roughly(),
        _ => CLEAR_GAIN * view.pot.roughly(),
    };
    let worth = |place: usize| prospects[place].chips + if place == 0 { first_preferred_by } else { 0.0 };
    let best =
        (1..candidates.len()).fold(0, |best, place| if worth(place) > worth(best) { place } else { best });
    prospects.swap(0, best);
    Some(Advice { prospects })
}

/// The moves worth weighing. The first wins a tie.
fn candidates(view: &View, trump: Suit) -> Option<Vec<Move>> {
    let (usual, others): (Move, Vec<Move>) = match view.choice? {
        Choice::StayOrFold { unopposed: false, must_stay: false } => (Move::Stay, vec![Move::Fold]),
        Choice::StayOrFold { .. } => (Move::Stay, Vec::new()),
        Choice::Play { legal } => {
            (Move::Play(regular::play(&view.play_context()?, legal)?), legal.iter().map(Move::Play).collect())
        }
        Choice::Exchange => {
            // It tries discarding the lowest side card, the lowest two, and so on, but never a trump.
            let (sides, most) = (view.hand - view.hand.of_suit(trump), view.rules.max_exchange());
            let one_more = |&discards: &CardSet| Some(discards | (sides - discards).lowest()?.into());
            let lowest = std::iter::successors(Some(CardSet::EMPTY), one_more).take(most + 1);
            (Move::Exchange(regular::discards(view.hand, trump, most)), lowest.map(Move::Exchange).collect())
        }
        Choice::Deal | Choice::Again | Choice::Rebuy => return None,
    };
    Some([usual].into_iter().chain(others.into_iter().filter(|&other| other != usual)).collect())
}
