//! The coach's advice on Hold'em.

use super::holdings::{from_seat, hand_class, range_lean, seat_name, starting_hand};
use crate::engine::holdem::bot::{Advice, HandClass, Makeup, Reason};
use crate::engine::holdem::{BOARD_SIZE, Move, View};
use crate::text::fr::figures::{chips, percent};
use crate::text::fr::grammar::capitalise;
use crate::text::holdem::{Hint, SecondOpinion};
use crate::text::holdem_reasons::{AgainstABet, Bluff, Check, PreFlop};
use crate::text::{French, Text, Wording};

impl Wording<French> for Hint<'_> {
    fn word(self, text: Text) -> String {
        let Hint(view, advice) = self;
        let action = match advice.choice {
            Move::RaiseTo(amount) if amount == view.at(view.seat).all_in_amount() => {
                format!("tapis à {}", chips(text, amount))
            }
            Move::RaiseTo(amount) if is_unopened(view) => format!("misez {}", chips(text, amount)),
            Move::RaiseTo(amount) => format!("relancez à {}", chips(text, amount)),
            other => verb(view, other).into(),
        };
        let lead = match advice.alternative().map(|other| (verb(view, other), advice.chance_of(other))) {
            None => action,
            Some((other, 0.2..0.4)) => format!("{action}, ou parfois {other}"),
            Some((other, _)) => format!("{action} ou {other} (serré)"),
        };
        let reason = match advice.holdings {
            None => before_the_flop(view, advice),
            Some((own, theirs)) => after_the_flop(view, advice, own, theirs),
        };
        format!("{} : {reason}.", capitalise(&lead))
    }
}

impl Wording<French> for SecondOpinion<'_> {
    fn word(self, text: Text) -> String {
        let SecondOpinion(view, advice, made) = self;
        let did = match made {
            Move::RaiseTo(amount) => format!("misé {}", chips(text, amount)),
            Move::Fold => "passé".into(),
            _ => if view.may_check() { "dit parole" } else { "suivi" }.into(),
        };
        let cost = advice.cost_of(made).map(|cost| format!(", ce qui coûte environ {}", big_blinds(cost)));
        format!(
            "Vous avez {did}{}. Le coach : « {} »",
            cost.unwrap_or_default(),
            text.say(Hint(view, advice))
        )
    }
}

/// Tenths are given only below three, where they matter.
fn big_blinds(amount: f32) -> String {
    match ((amount * 10.0 + 0.5) as u64).max(1) {
        tenths if tenths >= 30 || tenths.is_multiple_of(10) => format!("{} BB", (tenths + 5) / 10),
        tenths => format!("{},{} BB", tenths / 10, tenths % 10),
    }
}

fn is_unopened(view: &View) -> bool {
    view.spot.is_some_and(|spot| spot.to_match.is_zero())
}

fn verb(view: &View, choice: Move) -> &'static str {
    match choice {
        Move::RaiseTo(_) if is_unopened(view) => "misez",
        Move::RaiseTo(_) => "relancez",
        Move::Fold => "passez",
        _ if view.may_check() => "parole",
        _ => "suivez",
    }
}

fn position(advice: &Advice) -> &'static str {
    if advice.has_position { "en position" } else { "hors position" }
}

fn before_the_flop(view: &View, advice: &Advice) -> String {
    let (hand, place) = (starting_hand(advice.hole), from_seat(view, view.seat));
    let (need, have) = (percent(advice.price), percent(advice.equity));
    match PreFlop::of(view, advice) {
        PreFlop::FallsShort { range } => {
            format!("{place}, on joue {} des mains, et pas {hand}", percent(range))
        }
        PreFlop::JustMakesIt { range } => {
            format!("{place}, on relance {} des mains ; {hand}, de justesse", percent(range))
        }
        PreFlop::WellWithin { rank, range } => {
            format!(
                "{place}, on relance {} des mains ; {hand} est dans les {}",
                percent(range),
                percent(rank)
            )
        }
        PreFlop::FreeFlop => format!("{hand} ne vaut pas de relance, et le flop est gratuit"),
        PreFlop::CheapFlop => format!("{hand} vaut un flop à petit prix, pas une relance"),
        PreFlop::AgainstARaise { by, range, is_reraise, is_bluff } => {
            let raises = if is_reraise { "surrelance" } else { "relance" };
            let verdict = match advice.choice {
                Move::Fold => "ne suffit pas",
                Move::RaiseTo(_) if is_bluff => "fait un bon bluff",
                Move::RaiseTo(_) => "suffit",
                _ => "peut suivre",
            };
            format!("{} {raises} {} des mains ; {hand} {verdict}", seat_name(view, by), percent(range))
        }
        PreFlop::Value { when_called } => {
            format!("{hand} gagne environ {} contre ce qui suivrait", percent(when_called))
        }
        PreFlop::Bluff { folds, when_called } => {
            format!(
                "on passe en face {} du temps ; sinon {hand} gagne {}",
                percent(folds),
                percent(when_called)
            )
        }
        PreFlop::Odds => format!("{hand} gagne environ {have} contre un tel jeu, et il faut {need}"),
        PreFlop::SeldomShowsDown => {
            format!("{}, {hand} verra trop peu l’abattage pour ce prix", position(advice))
        }
        PreFlop::ImpliedOdds => format!("{hand} ne gagne que {have}, mais rapporte gros en touchant"),
    }
}

fn after_the_flop(view: &View, advice: &Advice, own: HandClass, theirs: Makeup) -> String {
    let (hand, have, is_river) = (hand_class(own), percent(advice.equity), view.board.len() == BOARD_SIZE);
    match advice.reason {
        Reason::Value { when_called } if when_called > 0.995 => format!("{hand} bat tout ce qui suivrait"),
        Reason::Value { when_called } => {
            format!("pour la valeur, {hand} gagne {} contre ce qui suit", percent(when_called))
        }
        Reason::Bluff { folds, when_called } => {
            let (folds, when_called) = (percent(folds), percent(when_called));
            match Bluff::of(advice, own, is_river) {
                Bluff::Draw => {
                    format!("semi-bluff avec {hand} ; {folds} d’abandons, sinon {when_called} de chances")
                }
                Bluff::Protection => format!("{hand} mène souvent mais reste fragile ; {folds} d’abandons"),
                Bluff::ThinValue => format!("mise fine avec {hand}, qui gagne {when_called} si l’on suit"),
                Bluff::Pure => format!("en bluff, {hand} ne gagne que {have} ; {folds} d’abandons"),
            }
        }
        Reason::ToTheRaiser => format!("hors position, laissez parler le relanceur ; {hand} gagne {have}"),
        _ if view.may_check() => check(advice, own, is_river),
        _ => facing_a_bet(view, advice, own, theirs),
    }
}

fn check(advice: &Advice, own: HandClass, is_river: bool) -> String {
    let (hand, have, position) = (hand_class(own), percent(advice.equity), position(advice));
    match Check::of(advice, own, is_river) {
        Check::Trap => format!("{hand} gagne environ {have}, laissez-les miser"),
        Check::SlowPlay => format!("{hand} gagne environ {have} et craint peu, laissez-les revenir"),
        Check::FreeCard => format!("en position, {hand} prend une carte gratuite"),
        Check::CheapCard => format!("hors position, {hand} veut une carte à petit prix"),
        Check::NoValue => format!("{position}, {hand} gagne {have}, mais trop peu de mains pires suivraient"),
        Check::TooGoodToBluff => format!("{hand} gagne encore {have} des abattages : trop pour bluffer"),
        Check::PotControl => format!("{position}, {hand} gagne {have} des abattages ; gardez le pot petit"),
        Check::GiveUp => format!("{hand} ne gagne que {have} des abattages, et bluffer ne sert à rien"),
    }
}

fn facing_a_bet(view: &View, advice: &Advice, own: HandClass, theirs: Makeup) -> String {
    let (hand, need, have) = (hand_class(own), percent(advice.price), percent(advice.equity));
    let theirs = range_lean(theirs, own.made, advice.choice != Move::Fold, view.board.len() == BOARD_SIZE);
    match AgainstABet::of(view, advice, own) {
        AgainstABet::Hopeless => format!("{hand} n’a presque aucune chance ; {theirs}"),
        AgainstABet::KeepsThemIn => {
            format!("{hand} gagne {have}, mais relancer chasserait les mains battues")
        }
        AgainstABet::Odds => format!("{hand} gagne {have}, il faut {need} ; {theirs}"),
        AgainstABet::BreaksEven => format!("{hand} est à l’équilibre ; {theirs}"),
        AgainstABet::CannotStandMore => format!("{hand} ne tiendra pas d’autres mises ; {theirs}"),
        AgainstABet::ImpliedOdds => format!("{hand} ne gagne que {have}, mais rapporte gros en touchant"),
        AgainstABet::Float => {
            format!("{}, {hand} ne gagne que {have}, mais peut voler le pot ensuite", position(advice))
        }
    }
}
