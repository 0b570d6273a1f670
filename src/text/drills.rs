//! What is said of drills, and of a move that has been tried again.

use super::review::{NEGLIGIBLE, cost};
use super::{CoachText, GameText, Phrase};
use crate::records::drills::{DRILLS_A_SET, Training};
use crate::table::{GameId, Judgement, Theme, Verdict};

impl From<Verdict> for Phrase {
    fn from(verdict: Verdict) -> Phrase {
        match verdict {
            Verdict::Best => msg!(drills::best),
            Verdict::Close => msg!(drills::close),
            Verdict::Mistake => msg!(drills::mistake),
        }
    }
}

/// The move that was made, and what it cost.
pub fn outcome<G: CoachText>(view: &G::View, judgement: &Judgement<G>) -> Phrase {
    let choice = G::move_name(view, &judgement.made);
    match judgement.verdict() {
        Verdict::Best if judgement.made == G::advised_move(&judgement.advice) => {
            msg!(drills::is_the_coachs, choice)
        }
        Verdict::Best => msg!(drills::is_as_good, choice),
        _ if judgement.cost < NEGLIGIBLE => msg!(drills::costs_little, choice),
        _ => msg!(drills::costs, choice, cost = cost(G::ID, judgement.cost)),
    }
}

pub fn theme(game: GameId, theme: Theme) -> Phrase {
    with_game!(game, G => G::theme_name(theme))
}

/// How far the player has got with the day's drills.
pub fn today(training: &Training) -> Phrase {
    match training.done_today() {
        0 => msg!(drills::none_done, drills = DRILLS_A_SET),
        done @ ..DRILLS_A_SET => msg!(drills::some_done, done, drills = DRILLS_A_SET),
        done => msg!(drills::all_done, done),
    }
}

/// How a set went, and what tomorrow brings.
pub fn summing_up(training: &Training) -> Phrase {
    let right = training.set().iter().filter(|&&verdict| verdict != Verdict::Mistake).count();
    Phrase::sentences([
        msg!(drills::right, right, drills = training.set().len()),
        msg!(drills::tomorrow, misses = training.due_tomorrow()),
    ])
}
