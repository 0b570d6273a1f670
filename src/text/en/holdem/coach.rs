//! The coach's advice on Hold'em.

use super::holdings::{hand_class, range_lean, seat_name, starting_hand};
use super::table::raise;
use crate::engine::holdem::bot::{Advice, HandClass, Makeup, Reason};
use crate::engine::holdem::{BOARD_SIZE, Move, View};
use crate::text::en::figures::{chips, percent};
use crate::text::holdem::{Hint, SecondOpinion};
use crate::text::holdem_reasons::{AgainstABet, Bluff, Check, PreFlop};
use crate::text::{English, Text, Wording};

impl Wording<English> for Hint<'_> {
    fn word(self, text: Text) -> String {
        let Hint(view, advice) = self;
        let action = match advice.choice {
            Move::RaiseTo(amount) => raise(text, view, Some(amount)),
            Move::Fold => "Fold".into(),
            _ => if view.may_check() { "Check" } else { "Call" }.into(),
        };
        let lead = match advice.alternative().map(|other| (verb(view, other), advice.chance_of(other))) {
            None => action,
            Some((other, 0.2..0.4)) => format!("Mostly {}, or {other}", action.to_lowercase()),
            Some((other, _)) => format!("{action} or {other} (close)"),
        };
        let reason = match advice.holdings {
            None => before_the_flop(view, advice),
            Some((own, theirs)) => after_the_flop(view, advice, own, theirs),
        };
        format!("{lead}: {reason}.")
    }
}

impl Wording<English> for SecondOpinion<'_> {
    fn word(self, text: Text) -> String {
        let SecondOpinion(view, advice, made) = self;
        let did = match made {
            Move::RaiseTo(amount) => format!("made it {}", chips(text, amount)),
            Move::Fold => "folded".into(),
            _ => if view.may_check() { "checked" } else { "called" }.into(),
        };
        let cost = advice.cost_of(made).map(|cost| format!(", which costs about {}", big_blinds(cost)));
        format!("You {did}{}. The coach says, “{}”", cost.unwrap_or_default(), text.say(Hint(view, advice)))
    }
}

/// Tenths are given only below three, where they matter.
fn big_blinds(amount: f32) -> String {
    match ((amount * 10.0 + 0.5) as u64).max(1) {
        10 => "1 big blind".into(),
        tenths if tenths >= 30 || tenths.is_multiple_of(10) => format!("{} big blinds", (tenths + 5) / 10),
        tenths => format!("{}.{} big blinds", tenths / 10, tenths % 10),
    }
}

fn verb(view: &View, choice: Move) -> &'static str {
    match choice {
        Move::RaiseTo(_) if view.spot.is_some_and(|spot| spot.to_match.is_zero()) => "bet",
        Move::RaiseTo(_) => "raise",
        Move::Fold => "fold",
        _ => {
            if view.may_check() {
                "check"
            } else {
                "call"
            }
        }
    }
}

fn position(advice: &Advice) -> &'static str {
    if advice.has_position { "in position" } else { "out of position" }
}

fn before_the_flop(view: &View, advice: &Advice) -> String {
    let (hand, place) = (starting_hand(advice.hole), format!("from {}", seat_name(view, view.seat)));
    let (need, have) = (percent(advice.price), percent(advice.equity));
    match PreFlop::of(view, advice) {
        PreFlop::FallsShort { range } => {
            format!("{place}, play the best {} of hands; {hand} falls short", percent(range))
        }
        PreFlop::JustMakesIt { range } => {
            format!("{place}, raise the best {}; {hand} just makes it", percent(range))
        }
        PreFlop::WellWithin { rank, range } => {
            format!(
                "{place}, raise the best {} of hands; {hand} is in the best {}",
                percent(range),
                percent(rank)
            )
        }
        PreFlop::FreeFlop => format!("{hand} is no raise, and the flop is free"),
        PreFlop::CheapFlop => format!("behind a limp, {hand} is worth a cheap flop but no raise"),
        PreFlop::AgainstARaise { by, range, is_reraise, is_bluff } => {
            let raises = if is_reraise { "re-raises" } else { "raises" };
            let theirs = format!("{} {raises} {} of hands", seat_name(view, by), percent(range));
            match advice.choice {
                Move::Fold => format!("{theirs}, and {hand} is too weak"),
                Move::RaiseTo(_) if is_bluff => format!("{theirs}; {hand} is a good bluff"),
                Move::RaiseTo(_) => format!("{theirs}; {hand} is strong enough"),
                _ => format!("{theirs}; {hand} is worth a call"),
            }
        }
        PreFlop::Value { when_called } => {
            format!("{hand} wins about {} against the hands that would call", percent(when_called))
        }
        PreFlop::Bluff { folds, when_called } => {
            format!(
                "they fold about {} of the time, and {hand} wins {} if not",
                percent(folds),
                percent(when_called)
            )
        }
        PreFlop::Odds => format!("{hand} wins about {have} against the hands that play so, and needs {need}"),
        PreFlop::SeldomShowsDown => {
            format!("{}, {hand} will too seldom see a showdown to pay this price", position(advice))
        }
        PreFlop::ImpliedOdds => format!("{hand} wins only about {have}, but is paid well when it hits"),
    }
}

fn after_the_flop(view: &View, advice: &Advice, own: HandClass, theirs: Makeup) -> String {
    let (hand, have, is_river) = (hand_class(own), percent(advice.equity), view.board.len() == BOARD_SIZE);
    match advice.reason {
        Reason::Value { when_called } if when_called > 0.995 => {
            format!("{hand} loses to nothing that would call")
        }
        Reason::Value { when_called } => {
            format!("for value, as {hand} wins {} against the hands that call", percent(when_called))
        }
        Reason::Bluff { folds, when_called } => {
            let (folds, when_called) = (percent(folds), percent(when_called));
            match Bluff::of(advice, own, is_river) {
                Bluff::Draw => {
                    format!("semi-bluff {hand}; they fold {folds}, and you win {when_called} if called")
                }
                Bluff::Protection => {
                    format!("{hand} is often best but easily outdrawn, and they fold about {folds}")
                }
                Bluff::ThinValue => {
                    format!("a thin bet with {hand}, which wins {when_called} when called")
                }
                Bluff::Pure => format!("a bluff, as {hand} wins only {have} and they fold about {folds}"),
            }
        }
        Reason::ToTheRaiser => {
            format!("out of position, let the raiser act first; {hand} wins about {have}")
        }
        _ if view.may_check() => check(advice, own, is_river),
        _ => facing_a_bet(view, advice, own, theirs),
    }
}

fn check(advice: &Advice, own: HandClass, is_river: bool) -> String {
    let (hand, have, position) = (hand_class(own), percent(advice.equity), position(advice));
    match Check::of(advice, own, is_river) {
        Check::Trap => format!("{hand} wins about {have}, so give them the chance to bet"),
        Check::SlowPlay => format!("{hand} wins about {have} and fears few cards, so let them catch up"),
        Check::FreeCard => format!("in position, {hand} can take a free card"),
        Check::CheapCard => format!("out of position, {hand} wants the next card cheaply"),
        Check::NoValue => format!("{position}, {hand} wins about {have}, but too few worse hands would call"),
        Check::TooGoodToBluff => {
            format!("{hand} still wins about {have} of showdowns, and is too good to bluff with")
        }
        Check::PotControl => {
            format!("{position}, {hand} still wins about {have} of showdowns, so keep the pot small")
        }
        Check::GiveUp => format!("{hand} wins only {have} of showdowns, and a bluff would gain nothing here"),
    }
}

fn facing_a_bet(view: &View, advice: &Advice, own: HandClass, theirs: Makeup) -> String {
    let (hand, need, have) = (hand_class(own), percent(advice.price), percent(advice.equity));
    let theirs = range_lean(theirs, own.made, advice.choice != Move::Fold, view.board.len() == BOARD_SIZE);
    match AgainstABet::of(view, advice, own) {
        AgainstABet::Hopeless => format!("{hand} has next to no chance; {theirs}"),
        AgainstABet::KeepsThemIn => {
            format!("{hand} wins about {have}, but a raise would drive out the hands that it beats")
        }
        AgainstABet::Odds => format!("{hand} wins {have} and needs {need}; {theirs}"),
        AgainstABet::BreaksEven => format!("{hand} about breaks even; {theirs}"),
        AgainstABet::CannotStandMore => format!("{hand} can’t stand more bets; {theirs}"),
        AgainstABet::ImpliedOdds => format!("{hand} wins only {have}, but is paid well when it hits"),
        AgainstABet::Float => {
            format!("{}, {hand} wins only {have}, but can take the pot later", position(advice))
        }
    }
}
