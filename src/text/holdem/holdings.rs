//! Hands, ranges and seats, as players speak of them.

use super::reasons::Lean;
use crate::engine::holdem::bot::{Draw, HandClass, Kind, Made, Makeup};
use crate::engine::holdem::{BOARD_SIZE, Category, Position, Value};
use crate::engine::{Card, Rank};
use crate::text::figures::percent;
use crate::text::{Phrase, cards};

/// A starting hand is such as "ace-king suited".
impl From<Kind> for Phrase {
    fn from(kind: Kind) -> Phrase {
        match kind.is_pair() {
            true => msg!(holdem::holding_pair_of, rank = kind.high),
            false => {
                msg!(holdem::holding_unpaired, high = kind.high, low = kind.low, is_suited = kind.is_suited)
            }
        }
    }
}

/// A starting hand's square on the grid, such as "AKs".
pub fn grid_label(kind: Kind) -> Phrase {
    let letter = |rank| if rank == Rank::TEN { "T".into() } else { cards::index(rank) };
    let suits = (!kind.is_pair()).then_some(if kind.is_suited { "s" } else { "o" });
    Phrase::joined("", [letter(kind.high), letter(kind.low), suits.into()])
}

/// The likeliest hands on the grid, for a screen reader.
pub fn likeliest_hands(kinds: &[Kind]) -> Phrase {
    msg!(holdem::likeliest_hands, hands = Phrase::all_of(kinds.iter().copied()))
}

impl From<HandClass> for Phrase {
    fn from(class: HandClass) -> Phrase {
        let has_good_draw = class.draw.is_some_and(|draw| draw >= Draw::Straight);
        match class.made {
            Made::High(Rank::ACE) if class.draw == Some(Draw::Flush) => {
                msg!(holdem::holding_ace_high_flush_draw)
            }
            Made::Unpaired(_) | Made::High(_) | Made::Kicker(_) if class.is_drawing() => {
                class.draw.map(draw).into()
            }
            made if has_good_draw && made < Made::TwoPair => msg!(holdem::holding_pair_and_draw),
            Made::Unpaired(rank) => msg!(holdem::holding_lone, rank),
            Made::High(rank) => msg!(holdem::holding_high, rank),
            Made::Kicker(rank) => msg!(holdem::holding_kicker, rank),
            Made::PocketPair(rank) => msg!(holdem::holding_pair_of, rank),
            Made::Board => msg!(holdem::holding_board),
            Made::WeakPair => msg!(holdem::holding_weak_pair),
            Made::SecondPair => msg!(holdem::holding_second_pair),
            Made::TopPair => msg!(holdem::holding_top_pair),
            Made::Overpair => msg!(holdem::holding_overpair),
            Made::TwoPair => msg!(holdem::holding_two_pair),
            Made::Trips => msg!(holdem::holding_trips),
            Made::Set => msg!(holdem::holding_set),
            Made::Five(Category::Straight) => msg!(holdem::holding_straight),
            Made::Five(Category::Flush) => msg!(holdem::holding_flush),
            Made::Five(Category::FullHouse) => msg!(holdem::holding_full_house),
            Made::Five(Category::FourOfAKind) => msg!(holdem::holding_quads),
            Made::Five(_) => msg!(holdem::holding_straight_flush),
        }
    }
}

fn draw(draw: Draw) -> Phrase {
    match draw {
        Draw::Overcards => msg!(holdem::draw_overcards),
        Draw::Gutshot => msg!(holdem::draw_gutshot),
        Draw::Straight => msg!(holdem::draw_straight),
        Draw::Flush => msg!(holdem::draw_flush),
        Draw::StraightAndFlush => msg!(holdem::draw_straight_and_flush),
    }
}

pub(super) fn range_lean(makeup: Makeup, own: Made, hopes: bool, board: &[Card]) -> Phrase {
    let shared = Value::of(board.iter().copied().collect()).category();
    let (lean, share) = match shared >= Category::Straight && shared != Category::FourOfAKind {
        true => (Lean::OverTheBoard, makeup.big),
        false => Lean::of(makeup, own, hopes),
    };
    let hands = match lean {
        Lean::OverTheBoard => msg!(holdem::range_over_the_board),
        Lean::Weak if board.len() == BOARD_SIZE && shared > Category::HighCard => msg!(holdem::range_kicker),
        Lean::Weak if board.len() == BOARD_SIZE => msg!(holdem::range_no_pair),
        Lean::Weak => msg!(holdem::range_weak),
        Lean::TwoPair => msg!(holdem::range_two_pair),
        Lean::TopPair => msg!(holdem::range_top_pair),
        Lean::Pair => msg!(holdem::range_pair),
    };
    msg!(holdem::they_have, hands, share = percent(share))
}

/// A position as a heading.
pub fn position(position: Position) -> Phrase {
    match position {
        Position::Button => msg!(holdem::button),
        Position::BigBlind => msg!(holdem::big_blind),
        Position::SmallBlind => msg!(holdem::small_blind),
        Position::Cutoff => msg!(holdem::cutoff),
        Position::Hijack => msg!(holdem::hijack),
        Position::Early => msg!(holdem::early),
    }
}
