//! The names of poker hands.

use crate::engine::Rank;
use crate::engine::holdem::bot::{Draw, HandClass};
use crate::engine::holdem::{Category, Status, Value, View};
use crate::text::Phrase;

/// A hand's name is such as "Full house, kings over nines".
impl From<Value> for Phrase {
    fn from(value: Value) -> Phrase {
        let (rank, second) = (value.rank(0), value.rank(1));
        match value.category() {
            Category::HighCard => msg!(holdem::value_high_card, rank),
            Category::Pair => msg!(holdem::value_pair, rank),
            Category::TwoPair => msg!(holdem::value_two_pair, rank, second),
            Category::ThreeOfAKind => msg!(holdem::value_three_of_a_kind, rank),
            Category::Straight => msg!(holdem::value_straight, rank),
            Category::Flush => msg!(holdem::value_flush, rank),
            Category::FullHouse => msg!(holdem::value_full_house, rank, second),
            Category::FourOfAKind => msg!(holdem::value_four_of_a_kind, rank),
            Category::StraightFlush => msg!(holdem::value_straight_flush, rank),
            Category::RoyalFlush => msg!(holdem::value_royal_flush),
        }
    }
}

impl From<Category> for Phrase {
    fn from(category: Category) -> Phrase {
        match category {
            Category::HighCard => msg!(holdem::category_high_card),
            Category::Pair => msg!(holdem::category_pair),
            Category::TwoPair => msg!(holdem::category_two_pair),
            Category::ThreeOfAKind => msg!(holdem::category_three_of_a_kind),
            Category::Straight => msg!(holdem::category_straight),
            Category::Flush => msg!(holdem::category_flush),
            Category::FullHouse => msg!(holdem::category_full_house),
            Category::FourOfAKind => msg!(holdem::category_four_of_a_kind),
            Category::StraightFlush => msg!(holdem::category_straight_flush),
            Category::RoyalFlush => msg!(holdem::category_royal_flush),
        }
    }
}

/// A hand's name, and its kicker if that made a difference: "Pair of aces, queen kicker".
pub(super) fn with_kicker(hand: Value, kicker: Option<Rank>) -> Phrase {
    kicker.map_or(hand.into(), |kicker| msg!(holdem::with_kicker, hand, kicker))
}

/// The name of the viewer's hand, while they hold one.
pub(super) fn own_hand(view: &View) -> Option<Phrase> {
    let value = view.value_of(view.seat).filter(|_| view.at(view.seat).status != Status::Folded);
    value.map(|value| with_kicker(value, view.own_kicker()))
}

/// The label under the viewer's cards. A losing hand is marked as theirs, since the winner's is named too.
pub fn hand_name(view: &View) -> Phrase {
    let label = |hand| match own_draw(view) {
        Some(draw) => Phrase::joined(" · ", [hand, draw]),
        None if !view.first_board.is_empty() => msg!(holdem::on_board, run = 2u8, won = hand),
        None if view.has_lost() => msg!(holdem::your_hand, hand),
        None => hand,
    };
    own_hand(view).map(label).into()
}

/// What the viewer is drawing to, with a pair at most.
fn own_draw(view: &View) -> Option<Phrase> {
    let is_weak = view.value_of(view.seat)?.category() <= Category::Pair;
    let hole =
        view.at(view.seat).holding.cards().filter(|_| is_weak && view.in_hand && !view.board.is_empty())?;
    Some(match HandClass::of(hole, view.board.iter().copied().collect()).draw? {
        Draw::Overcards => return None,
        Draw::Gutshot => msg!(holdem::label_inside_draw),
        Draw::Straight => msg!(holdem::label_straight_draw),
        Draw::Flush => msg!(holdem::label_flush_draw),
        Draw::StraightAndFlush => msg!(holdem::label_two_draws),
    })
}

/// A hand's line in the history, from the view at its end.
pub fn summary(view: &View) -> Phrase {
    let (own, has_won) = (view.at(view.seat), !view.won_by(view.seat).is_zero());
    let had_showdown = view.awards.iter().any(|award| award.value.is_some());
    match own_hand(view).filter(|_| had_showdown) {
        _ if own.status == Status::Folded => msg!(holdem::history_folded),
        Some(hand) => msg!(holdem::history_showdown, has_won, hand),
        None => msg!(holdem::history_no_showdown),
    }
}
