//! What the War table says of its game.

use crate::engine::Seat;
use crate::engine::war::{Event, Length, Refusal, Spoils, Stage, View, War};
use crate::table::Frame;
use crate::text::{LineKind, Narration, Phrase, Subject, Text};

impl From<Length> for Phrase {
    fn from(length: Length) -> Phrase {
        match length {
            Length::Classic => msg!(war::classic),
            Length::Quick => msg!(war::quick, goal = length.goal()),
        }
    }
}

pub fn restart_warning(length: Length) -> Phrase {
    msg!(war::restart_warning, is_quick = length == Length::Quick)
}

/// The result box's main line.
pub fn message(view: &View) -> Phrase {
    let round = view.round;
    match (view.stage, view.spoils) {
        (_, Some(spoils)) => result(view, spoils),
        (Stage::Shuffling, _) => msg!(war::shuffling),
        (Stage::Drawn, _) => msg!(war::both_ran_out, round),
        (Stage::AtWar(_), _) => msg!(war::at_war),
        (Stage::Compared, _) if view.wars > 0 => msg!(war::battle_cards_turn),
        (Stage::Compared, _) => msg!(war::round_begins, round),
        _ if view.length == Length::Quick => msg!(war::begin_quick, goal = view.length.goal()),
        _ => msg!(war::begin_classic),
    }
}

fn result(view: &View, Spoils { winner, cards, by_default }: Spoils) -> Phrase {
    let loser = winner.left(2);
    let reason = match view.shown {
        Some(shown) if !by_default => {
            msg!(war::versus, high = shown[winner.index()], low = shown[loser.index()])
        }
        _ => msg!(war::no_card_left, who = loser),
    };
    Phrase::sentences([
        msg!(war::wins_round, who = winner, round = view.round, reason),
        msg!(war::collected, cards, wars = if by_default { 0 } else { view.wars }),
    ])
}

/// The final count. It is empty until the game is over.
pub fn ending(view: &View) -> Phrase {
    let (verdict, first) = match view.stage {
        Stage::Won(who) => (msg!(war::wins_game, who), who),
        // Both decks are empty, so either may come first.
        Stage::Drawn => (msg!(war::draw), Seat::default()),
        _ => return Phrase::default(),
    };
    let [more, fewer] = [first, first.left(2)].map(|seat| view.decks[seat.index()]);
    Phrase::sentences([verdict, msg!(war::final_count, more, fewer)])
}

pub fn narration(frame: &Frame<War>) -> Narration {
    let is_news =
        matches!(frame.event, Some(Event::Dealt | Event::Tied | Event::Collected(_) | Event::Drawn));
    is_news.then(|| LineKind::Quiet.line(message(&frame.view))).into_iter().collect()
}

pub fn read_out(text: Text, view: &View, subject: Subject) -> Phrase {
    let own = text.seating.map(|seating| seating.origin()).unwrap_or_default();
    let of_each = |fact: &dyn Fn(usize) -> Phrase| {
        Phrase::sentences([own, own.left(2)].map(|who| msg!(club::read_seat, who, facts = fact(who.index()))))
    };
    match (subject, view.shown) {
        (Subject::Hand, _) => msg!(war::read_deck, cards = view.decks[own.index()]),
        (Subject::Table, None) => msg!(war::read_nothing_shown),
        (Subject::Table, Some(shown)) => of_each(&|side| shown[side].into()),
        (Subject::Pot, _) => msg!(war::read_pile, cards = view.pile),
        (Subject::Stacks, _) => of_each(&|side| msg!(war::card_count, cards = view.decks[side])),
    }
}

impl From<Refusal> for Phrase {
    fn from(refusal: Refusal) -> Phrase {
        match refusal {
            Refusal::NoSuchSeat => msg!(war::refused_no_such_seat),
            Refusal::NotNow => msg!(war::refused_not_now),
            Refusal::NotTheCards => msg!(war::refused_not_the_cards),
        }
    }
}
