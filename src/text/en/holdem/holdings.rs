//! Hands, ranges and seats, as players speak of them. Each name fits in the middle of a sentence.

use crate::engine::holdem::bot::{Draw, HandClass, Kind, Made, Makeup};
use crate::engine::holdem::{Category, Position, View};
use crate::engine::{Rank, Seat};
use crate::text::en::cards::rank_name;
use crate::text::en::figures::percent;
use crate::text::holdem_reasons::Lean;

/// Such as "ace-king suited". Every name is singular, a pair's too.
pub fn starting_hand(kind: Kind) -> String {
    let (high, low) = (rank_name(kind.high), rank_name(kind.low));
    match kind {
        _ if kind.is_pair() => pair_of(kind.high),
        Kind { is_suited: true, .. } => format!("{high}-{low} suited"),
        _ => format!("{high}-{low} offsuit"),
    }
}

fn pair_of(rank: Rank) -> String {
    format!("a pair of {}{}", rank_name(rank), if rank == Rank::SIX { "es" } else { "s" })
}

pub fn hand_class(class: HandClass) -> String {
    let draw = class.draw.map(|draw| match draw {
        Draw::Overcards => "overcards",
        Draw::Gutshot => "a gutshot",
        Draw::Straight => "a straight draw",
        Draw::Flush => "a flush draw",
        Draw::StraightAndFlush => "a combo draw",
    });
    let made = match class.made {
        Made::High(Rank::ACE) if class.draw == Some(Draw::Flush) => {
            return "ace high with a flush draw".into();
        }
        Made::High(_) if class.is_drawing() => return draw.unwrap_or_default().into(),
        Made::High(rank) => format!("{} high", rank_name(rank)),
        Made::PocketPair(rank) => pair_of(rank),
        Made::Board => "playing the board".into(),
        Made::WeakPair => "a low pair".into(),
        Made::SecondPair => "second pair".into(),
        Made::TopPair => "top pair".into(),
        Made::Overpair => "an overpair".into(),
        Made::TwoPair => "two pair".into(),
        Made::Trips => "three of a kind".into(),
        Made::Set => "a set".into(),
        Made::Five(Category::Straight) => "a straight".into(),
        Made::Five(Category::Flush) => "a flush".into(),
        Made::Five(Category::FullHouse) => "a full house".into(),
        Made::Five(Category::FourOfAKind) => "four of a kind".into(),
        Made::Five(_) => "a straight flush".into(),
    };
    match class.draw {
        Some(draw) if draw >= Draw::Straight && class.made < Made::TwoPair => "a pair plus a draw".into(),
        _ => made,
    }
}

pub fn range_lean(makeup: Makeup, own: Made, hopes: bool, is_river: bool) -> String {
    let (lean, share) = Lean::of(makeup, own, hopes);
    let hands = match lean {
        Lean::Weak if is_river => "no pair",
        Lean::Weak => "a draw or air",
        Lean::TwoPair => "two pair or better",
        Lean::TopPair => "top pair or better",
        Lean::Pair => "a pair or better",
    };
    format!("they have {hands} {} of the time", percent(share))
}

/// Such as "the button".
pub fn seat_name(view: &View, seat: Seat) -> &'static str {
    match view.position_of(seat) {
        Position::Button => "the button",
        Position::BigBlind => "the big blind",
        Position::SmallBlind => "the small blind",
        Position::Cutoff => "the cutoff",
        Position::Hijack => "the hijack",
        Position::Early => "early position",
    }
}
