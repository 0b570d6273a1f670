//! The coach's advice on Hold'em.

use super::table::raise;
use crate::engine::holdem::Move;
use crate::engine::holdem::bot::{Advice, Reason};
use crate::text::en::figures::{chips, percent};
use crate::text::holdem::{Hint, SecondOpinion};
use crate::text::{Phrase, Text};

impl Phrase for Hint<'_> {
    type Words = String;

    fn english(self, text: Text) -> String {
        let Hint(view, advice) = self;
        let action = match advice.choice {
            Move::RaiseTo(amount) => raise(text, view, Some(amount)),
            Move::Fold => "Fold".into(),
            _ => if view.may_check() { "Check" } else { "Call" }.into(),
        };
        format!("{action}: {}.", reason(advice, view.may_check()))
    }
}

impl Phrase for SecondOpinion<'_> {
    type Words = String;

    fn english(self, text: Text) -> String {
        let SecondOpinion(view, advice, made) = self;
        let did = match made {
            Move::RaiseTo(amount) => format!("made it {}", chips(text, amount)),
            Move::Fold => "folded".into(),
            _ => if view.may_check() { "checked" } else { "called" }.into(),
        };
        format!("You {did}. The coach says, “{}”", text.say(Hint(view, advice)))
    }
}

fn reason(advice: &Advice, may_check: bool) -> String {
    let (need, have) = (percent(advice.price), percent(advice.equity));
    match (advice.reason, advice.choice) {
        (Reason::Chart { rank, range }, Move::Fold) => {
            format!(
                "play only the best {} of hands here, and {} are as good as this",
                percent(range),
                percent(rank)
            )
        }
        (Reason::Chart { rank, range }, _) => format!(
            "this hand is in the best {}, and the best {} are worth playing here",
            percent(rank),
            percent(range)
        ),
        (Reason::Value { when_called }, _) => {
            format!("you win about {} against the hands that would call", percent(when_called))
        }
        (Reason::Bluff { folds, when_called }, _) => format!(
            "they fold about {} of the time, and you have {} if not",
            percent(folds),
            percent(when_called)
        ),
        _ if may_check => {
            format!("you would win about {have} of showdowns, and a bet gains no more")
        }
        (_, Move::Fold) if advice.equity >= advice.price => {
            format!("you need {need} and have {have}, but this hand seldom lasts to a showdown")
        }
        (_, Move::Fold) if advice.equity == 0.0 => format!("you need {need} and have next to no chance"),
        (_, Move::Fold) => format!("you need {need} and have only about {have}"),
        _ if advice.equity < advice.price => {
            format!("you need {need} and have about {have}, with more to win later")
        }
        _ => format!("you need {need} and have about {have}"),
    }
}
