//! How a hand of Bourré ended.

use crate::engine::bourre::{Outcome, Stance, View};
use crate::engine::{Chips, Seat};
use crate::text::bourre::{HandResult, ResultText, Summary};
use crate::text::en::figures::dollars;
use crate::text::en::grammar::{count, does, name, names};
use crate::text::{English, Text, Wording};

impl Wording<English> for HandResult<'_> {
    fn word(self, text: Text) -> String {
        let HandResult(view, outcome, part) = self;
        match part {
            ResultText::Eyebrow => "HAND COMPLETE".into(),
            ResultText::Title => title(text, outcome),
            ResultText::Summary => summary(text, view, outcome),
            ResultText::Penalty if !outcome.bourred.is_empty() => penalty(text, view, outcome),
            ResultText::NextPot if outcome.ends_game => shared_out(text, outcome).unwrap_or_default(),
            ResultText::NextPot if view.rules.ties_carry || view.rules.matches_pot() => {
                next_pot(text, view, outcome)
            }
            ResultText::Penalty | ResultText::NextPot => String::new(),
            ResultText::BourreLabel => "BOURRÉ".into(),
            ResultText::Tricks(seat) => match view.at(seat).stance {
                Stance::Staying if outcome.contested => count(view.at(seat).tricks, "trick"),
                Stance::Staying => "stayed".into(),
                _ => "folded".into(),
            },
            ResultText::Change(seat) => match outcome.paid_by(seat) {
                Some(Chips::ZERO) => dollars(text, Chips::ZERO),
                Some(paid) => format!("−{}", dollars(text, paid)),
                None if outcome.winners.contains(&seat) => format!("+{}", dollars(text, outcome.share)),
                None if outcome.tied.contains(&seat) => "tied".into(),
                None => String::new(),
            },
        }
    }
}

pub fn title(text: Text, outcome: &Outcome) -> String {
    match outcome.winners[..] {
        [winner] if outcome.contested => format!("{} the pot", does(text, winner, "take")),
        [] if outcome.contested && outcome.ends_game => "Tied".into(),
        [] if outcome.contested => "Tied: the pot carries".into(),
        [] | [_] => "No contest".into(),
        _ => "Split pot".into(),
    }
}

pub fn payout(text: Text, outcome: &Outcome) -> String {
    let pot = dollars(text, outcome.pot);
    match outcome.winners[..] {
        [] if outcome.ends_game => format!("Nobody takes the {pot} pot."),
        [] if outcome.contested => format!("A tie: the {pot} pot carries over."),
        [] => format!("No contest: the {pot} pot carries over."),
        [winner] if outcome.contested => format!("{} the {pot} pot.", does(text, winner, "take")),
        [winner] => format!("No contest: {} {pot}.", does(text, winner, "take")),
        _ => format!("Split pot: {} each.", dollars(text, outcome.share)),
    }
}

fn summary(text: Text, view: &View, outcome: &Outcome) -> String {
    let [pot, share, carried] =
        [outcome.pot, outcome.share, outcome.carried].map(|amount| dollars(text, amount));
    let tricks = |seat: Seat| count(view.at(seat).tricks, "trick");
    match outcome.winners[..] {
        [] if outcome.ends_game && outcome.contested => {
            format!("{} tie for most tricks.", names(text, &outcome.tied, name))
        }
        [] if outcome.ends_game => "Nobody stayed.".into(),
        [] if outcome.contested => {
            format!(
                "{} tie for most tricks, and skip the next ante. Nobody is paid.",
                names(text, &outcome.tied, name)
            )
        }
        [] => format!("Nobody stayed, so the {pot} pot carries to the next hand."),
        [winner] if outcome.contested => format!("{pot}, won with {}.", tricks(winner)),
        [winner] => format!("Everyone else folded. {} the {pot} pot.", does(text, winner, "take")),
        [first, ..] => {
            let odd = if outcome.carried.is_zero() || outcome.ends_game {
                String::new()
            } else {
                format!(" The odd {carried} carries over.")
            };
            format!(
                "{} tie on {} and take {share} each.{odd}",
                names(text, &outcome.winners, name),
                tricks(first)
            )
        }
    }
}

fn penalty(text: Text, view: &View, outcome: &Outcome) -> String {
    let bourred: Vec<Seat> = outcome.bourred.iter().map(|&(seat, _)| seat).collect();
    let is_short = outcome.bourred.iter().any(|&(_, paid)| paid < outcome.penalty);
    let short = if is_short { ", or all that a short stack has" } else { "" };
    let reckoning = if !view.rules.matches_pot() {
        let (ante, left) = (dollars(text, view.rules.ante), dollars(text, outcome.left_in_pot()));
        let next =
            if outcome.ends_game { String::new() } else { format!(", so the next pot starts at {left}") };
        format!("({ante} ante × {} players){short}{next}", view.seats.len())
    } else if outcome.penalty < outcome.pot {
        format!("(the table’s cap){short}")
    } else {
        format!("(the whole pot){short}")
    };
    let (penalty, each) = (dollars(text, outcome.penalty), if bourred.len() > 1 { " each" } else { "" });
    format!(
        "Bourré! {} took no tricks. The penalty is {penalty}{each} {reckoning}.",
        names(text, &bourred, name)
    )
}

/// What becomes of a pot that the game's last hand leaves behind.
pub fn shared_out(text: Text, outcome: &Outcome) -> Option<String> {
    let left = outcome.left_in_pot();
    (outcome.ends_game && !left.is_zero())
        .then(|| format!("That was the last hand, so all share the {} left in the pot.", dollars(text, left)))
}

fn next_pot(text: Text, view: &View, outcome: &Outcome) -> String {
    let penalties = if outcome.bourred.len() > 1 { "penalties" } else { "penalty" };
    let antes = format!("from {}", count(view.seats.len() - outcome.excused.len(), "ante"));
    let parts =
        [(outcome.carried, "carried"), (outcome.penalties(), penalties), (outcome.next_antes, &antes)];
    let parts: Vec<String> = parts
        .into_iter()
        .filter(|(amount, _)| !amount.is_zero())
        .map(|(amount, what)| format!("{} {what}", dollars(text, amount)))
        .collect();
    let total = dollars(text, outcome.left_in_pot() + outcome.next_antes);
    let sum = if parts.len() > 1 { format!(" = {total}") } else { String::new() };
    format!("Next pot: {}{sum}", parts.join(" + "))
}

impl Wording<English> for Summary<'_> {
    fn word(self, text: Text) -> String {
        let Summary(view) = self;
        let Some(outcome) = view.outcome() else { return String::new() };
        let own = match view.at(view.seat).stance {
            _ if outcome.paid_by(view.seat).is_some() => "Bourréd".into(),
            Stance::Staying if outcome.contested => count(view.at(view.seat).tricks, "trick"),
            Stance::Staying => "Stayed".into(),
            _ => "Folded".into(),
        };
        let others_split = outcome.winners.len() > 1 && !outcome.winners.contains(&view.seat);
        format!("{own} · {}", if others_split { "Others split the pot".into() } else { title(text, outcome) })
    }
}
