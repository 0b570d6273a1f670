//! What two cards make on a board, in the terms that players use.

use super::range::Range;
use super::strength::{drawing_outs, pairs, set_of};
use crate::engine::holdem::{BOARD_SIZE, Category, Value};
use crate::engine::{Card, CardSet, Rank};

/// What the hole cards add to the board, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Made {
    /// The best five cards are the board's own.
    Board,
    /// Nothing but this card, which the board has a higher one than.
    Unpaired(Rank),
    /// Nothing but this card, the highest of all.
    High(Rank),
    /// This card, beside what the board has paired.
    Kicker(Rank),
    WeakPair,
    /// A pocket pair below the board's top card.
    PocketPair(Rank),
    SecondPair,
    TopPair,
    Overpair,
    TwoPair,
    Trips,
    Set,
    Five(Category),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Draw {
    Overcards,
    Gutshot,
    Straight,
    Flush,
    StraightAndFlush,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HandClass {
    pub made: Made,
    pub draw: Option<Draw>,
}

impl HandClass {
    pub fn of(hole: [Card; 2], board: CardSet) -> HandClass {
        let made = made(hole, board);
        let is_over = hole.iter().all(|card| board.at_least(card.rank()).is_empty());
        let draw = match drawing_outs(set_of(hole), board) {
            _ if board.len() == BOARD_SIZE || made >= Made::Five(Category::Straight) => None,
            0 => (is_over && matches!(made, Made::High(_) | Made::Kicker(_))).then_some(Draw::Overcards),
            4 => Some(Draw::Gutshot),
            8 => Some(Draw::Straight),
            9 => Some(Draw::Flush),
            _ => Some(Draw::StraightAndFlush),
        };
        HandClass { made, draw }
    }

    pub fn is_drawing(self) -> bool {
        self.draw > Some(Draw::Overcards)
    }
}

fn made(hole: [Card; 2], board: CardSet) -> Made {
    let (value, shared) = (Value::of(set_of(hole) | board), Value::of(board));
    let (high, low) = (hole[0].rank().max(hole[1].rank()), hole[0].rank().min(hole[1].rank()));
    let hits = |rank: Rank| board.ranks() >> rank.index() & 1 == 1;
    let above = |rank: Rank| (board.ranks() >> (rank.index() + 1)).count_ones();
    // On a paired board, a pair of one's own may not be among the best five cards.
    let counts = |rank: Rank| (0..2).any(|place| value.rank(place) == Some(rank));
    match (value.category(), shared.category()) {
        _ if board.len() == BOARD_SIZE && value == shared => Made::Board,
        (made @ (Category::ThreeOfAKind | Category::FourOfAKind), shared) if made == shared => {
            Made::Kicker(high)
        }
        (made, _) if made >= Category::Straight => Made::Five(made),
        (Category::ThreeOfAKind, _) => {
            if high == low {
                Made::Set
            } else {
                Made::Trips
            }
        }
        _ if high == low && counts(high) => {
            if above(high) == 0 {
                Made::Overpair
            } else {
                Made::PocketPair(high)
            }
        }
        _ if hits(high) && hits(low) && counts(low) => Made::TwoPair,
        _ => match [high, low].into_iter().find(|&rank| hits(rank) && counts(rank)).map(above) {
            Some(0) => Made::TopPair,
            Some(1) => Made::SecondPair,
            Some(_) => Made::WeakPair,
            None if shared.category() > Category::HighCard => Made::Kicker(high),
            None if above(high) > 0 => Made::Unpaired(high),
            None => Made::High(high),
        },
    }
}

/// The parts of a range that hold each sort of hand.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Makeup {
    /// Two pair or better.
    pub big: f32,
    /// Top pair or an overpair.
    pub top_pairs: f32,
    pub pairs: f32,
    /// No pair, but a draw to a straight or a flush.
    pub draws: f32,
    pub nothing: f32,
}

impl Makeup {
    pub fn of(range: &Range, board: CardSet) -> Makeup {
        let mut makeup = Makeup::default();
        for (&hole, chance) in pairs().iter().zip(range.chances()) {
            *match HandClass::of(hole, board) {
                HandClass { made, .. } if made >= Made::TwoPair => &mut makeup.big,
                HandClass { made, .. } if made >= Made::TopPair => &mut makeup.top_pairs,
                HandClass { made, .. } if made >= Made::WeakPair => &mut makeup.pairs,
                class if class.is_drawing() => &mut makeup.draws,
                _ => &mut makeup.nothing,
            } += chance;
        }
        makeup
    }
}
