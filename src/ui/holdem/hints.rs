//! The coach's advice on Hold'em, in words, and the readout of the odds.

use leptos::prelude::*;

use super::Scene;
use crate::engine::holdem::bot::{Advice, Reason, advise, outs};
use crate::engine::holdem::{BOARD_SIZE, Choice, Holdem, Move, Options, View};
use crate::engine::{Dice, Opponent, Thought};
use crate::ui::coach::{Coached, Hint};
use crate::ui::dom::{El, el, keep, nothing, redrawn};
use crate::ui::errand::Errand;
use crate::ui::names::{count, percent};

fn advice(view: View) -> Thought<Option<(View, Advice)>> {
    Thought::new(async move {
        let advice = advise(&view, Opponent::COACH, &mut Dice::FIXED.clone()).await?;
        Some((view, advice))
    })
}

impl Coached for Holdem {
    fn can_advise(view: &View) -> bool {
        matches!(view.choice, Some(Choice::Bet(_)))
    }

    fn hint(view: View) -> Thought<Option<Hint<Move>>> {
        Thought::new(async move {
            let (view, advice) = advice(view).await?;
            Some(Hint { choice: advice.choice, reason: sentence(&view, advice)? })
        })
    }
}

fn sentence(view: &View, advice: Advice) -> Option<String> {
    let Choice::Bet(options) = view.choice? else { return None };
    Some(format!("{}: {}.", action(options, advice.choice), reason(options, advice)))
}

/// None when the coach would have done the same, give or take the size of a bet.
pub fn second_opinion(view: View, made: Move) -> Thought<Option<String>> {
    Thought::new(async move {
        let (view, advice) = advice(view).await?;
        let did = match (made, advice.choice) {
            (Move::RaiseTo(made), Move::RaiseTo(advised)) if made <= advised * 2 && advised <= made * 2 => {
                return None;
            }
            _ if made == advice.choice => return None,
            (Move::RaiseTo(amount), _) => format!("made it {amount}"),
            (Move::Fold, _) => "folded".into(),
            _ => if view.spot?.call.is_zero() { "checked" } else { "called" }.into(),
        };
        Some(format!("You {did}. The coach says, “{}”", sentence(&view, advice)?))
    })
}

fn action(options: Options, choice: Move) -> String {
    match choice {
        Move::RaiseTo(amount) if options.to_match.is_zero() => format!("Bet {amount}"),
        Move::RaiseTo(amount) => format!("Raise to {amount}"),
        Move::Fold => "Fold".into(),
        _ => if options.call.is_zero() { "Check" } else { "Call" }.into(),
    }
}

fn reason(options: Options, advice: Advice) -> String {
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
        _ if options.call.is_zero() => {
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

/// Equity, pot odds and outs on the player's turn, for one who has asked for them in Settings.
pub fn readout(scene: &'static Scene) -> El {
    let decision =
        move || (scene.club.settings.odds.is_on() && scene.view(Holdem::can_advise)).then(|| scene.seq());
    let draw = move |_| {
        let (text, thought) = (RwSignal::new(String::new()), advice(scene.view(View::clone)));
        keep(Errand::soon(async move {
            if let Some((view, advice)) = thought.await {
                text.set(odds(&view, advice));
            }
        }));
        el("p.readout").says(move || text.get())
    };
    redrawn(decision, move || decision().map_or_else(nothing, draw))
}

fn odds(view: &View, advice: Advice) -> String {
    let mut text = format!("Equity {}", percent(advice.equity));
    if advice.price > 0.0 {
        text += &format!(" · Pot odds {}", percent(advice.price));
    }
    if let Some(hole) =
        view.at(view.seat).holding.cards().filter(|_| (1..BOARD_SIZE).contains(&view.board.len()))
    {
        text += &format!(" · {}", count(outs(hole, &view.board).len(), "out"));
    }
    text
}
