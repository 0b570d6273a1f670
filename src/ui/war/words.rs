//! What the War table says.

use crate::engine::Seat;
use crate::engine::war::{Length, Spoils, Stage, View};
use crate::ui::names::YOU;

pub fn side(seat: Seat) -> &'static str {
    if seat == YOU { "You" } else { "Computer" }
}

fn wins(seat: Seat) -> &'static str {
    if seat == YOU { "You win" } else { "Computer wins" }
}

/// The result box's main line.
pub fn message(view: &View) -> String {
    let round = view.round;
    match (view.stage, view.spoils) {
        (_, Some(spoils)) => result(view, spoils),
        (Stage::Shuffling, _) => "Shuffling…".into(),
        (Stage::Drawn, _) => format!("Both sides ran out of cards in the war of round {round}."),
        (Stage::AtWar(_), _) => "War! Each side burns up to 3 cards, then flips one battle card.".into(),
        (Stage::Compared, _) if view.wars > 0 => "The battle cards turn…".into(),
        (Stage::Compared, _) => format!("Round {round}…"),
        _ if view.length == Length::Quick => {
            format!("Flip a card to begin. First to {} wins.", view.length.goal())
        }
        _ => "Flip a card to begin. Take all 52 to win.".into(),
    }
}

fn result(view: &View, Spoils { winner, cards, by_default }: Spoils) -> String {
    let reason = match view.shown {
        _ if by_default && winner == YOU => "the computer has no card left for the war".into(),
        Some(shown) if !by_default => {
            format!("{} vs {}", shown[winner.index()].label(), shown[winner.left(2).index()].label())
        }
        _ => "you have no card left for the war".into(),
    };
    let after = match view.wars {
        _ if by_default => String::new(),
        0 => String::new(),
        1 => " after a war".into(),
        wars => format!(" after {wars} wars"),
    };
    format!("{} round {}: {reason}. {cards} cards collected{after}.", wins(winner), view.round)
}

pub fn ending(view: &View) -> Option<String> {
    let (verdict, first) = match view.stage {
        Stage::Won(winner) => (format!("{} the game!", wins(winner)), winner),
        Stage::Drawn => ("The game is a draw!".into(), YOU),
        _ => return None,
    };
    Some(format!(
        "{verdict} Final count: {} to {}",
        view.decks[first.index()],
        view.decks[first.left(2).index()]
    ))
}
