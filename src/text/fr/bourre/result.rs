//! How a hand of Bourré ended.

use crate::engine::bourre::{Outcome, Stance, View};
use crate::engine::{Chips, Seat};
use crate::text::bourre::{HandResult, ResultText, Summary};
use crate::text::fr::figures::dollars;
use crate::text::fr::grammar::{all_do, count, does, verb_for_all};
use crate::text::{French, Text, Wording};

impl Wording<French> for HandResult<'_> {
    fn word(self, text: Text) -> String {
        let HandResult(view, outcome, part) = self;
        match part {
            ResultText::Eyebrow => "MAIN TERMINÉE".into(),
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
                Stance::Staying if outcome.contested => count(view.at(seat).tricks, "levée"),
                Stance::Staying => "en jeu".into(),
                _ => "passe".into(),
            },
            ResultText::Change(seat) => match outcome.paid_by(seat) {
                Some(Chips::ZERO) => dollars(text, Chips::ZERO),
                Some(paid) => format!("−{}", dollars(text, paid)),
                None if outcome.winners.contains(&seat) => format!("+{}", dollars(text, outcome.share)),
                None if outcome.tied.contains(&seat) => "égalité".into(),
                None => String::new(),
            },
        }
    }
}

pub fn title(text: Text, outcome: &Outcome) -> String {
    match outcome.winners[..] {
        [winner] if outcome.contested => format!("{} le pot", does(text, winner, "prend")),
        [] if outcome.contested && outcome.ends_game => "Égalité".into(),
        [] if outcome.contested => "Égalité : pot reporté".into(),
        [] | [_] => "Sans adversaire".into(),
        _ => "Pot partagé".into(),
    }
}

pub fn payout(text: Text, outcome: &Outcome) -> String {
    let pot = dollars(text, outcome.pot);
    match outcome.winners[..] {
        [] if outcome.ends_game => format!("Personne ne prend le pot de {pot}."),
        [] if outcome.contested => format!("Égalité : le pot de {pot} est reporté."),
        [] => format!("Personne ne reste : {pot} reportés."),
        [winner] if outcome.contested => format!("{} le pot de {pot}.", does(text, winner, "prend")),
        [winner] => format!("{} {pot} sans jouer.", does(text, winner, "prend")),
        _ => format!("Pot partagé : {} chacun.", dollars(text, outcome.share)),
    }
}

fn summary(text: Text, view: &View, outcome: &Outcome) -> String {
    let [pot, share, carried] =
        [outcome.pot, outcome.share, outcome.carried].map(|amount| dollars(text, amount));
    let tricks = |seat: Seat| count(view.at(seat).tricks, "levée");
    let (tied, winners) = (&outcome.tied, &outcome.winners);
    match winners[..] {
        [] if outcome.ends_game && outcome.contested => format!("{} à égalité.", all_do(text, tied, "est")),
        [] if outcome.ends_game => "Personne n’est resté.".into(),
        [] if outcome.contested => format!(
            "{} à égalité, et {} la prochaine mise. Personne n’est payé.",
            all_do(text, tied, "est"),
            verb_for_all(text, tied, "saute")
        ),
        [] => format!("Personne n’est resté : le pot de {pot} passe à la main suivante."),
        [winner] if outcome.contested => format!("{pot}, avec {}.", tricks(winner)),
        [winner] => format!("Tous les autres ont passé. {} le pot de {pot}.", does(text, winner, "prend")),
        [first, ..] => {
            let has_odd_chips = !outcome.carried.is_zero() && !outcome.ends_game;
            let odd =
                if has_odd_chips { format!(" Le reste, {carried}, est reporté.") } else { String::new() };
            let take = verb_for_all(text, winners, "prend");
            format!("{} {} et {take} {share} chacun.{odd}", all_do(text, winners, "fait"), tricks(first))
        }
    }
}

fn penalty(text: Text, view: &View, outcome: &Outcome) -> String {
    let bourred: Vec<Seat> = outcome.bourred.iter().map(|&(seat, _)| seat).collect();
    let is_short = outcome.bourred.iter().any(|&(_, paid)| paid < outcome.penalty);
    let short = if is_short { ", ou tout ce qui reste en poche" } else { "" };
    let reckoning = if !view.rules.matches_pot() {
        let (ante, left) = (dollars(text, view.rules.ante), dollars(text, outcome.left_in_pot()));
        let next =
            if outcome.ends_game { String::new() } else { format!(" ; le prochain pot part de {left}") };
        format!("({ante} × {} joueurs){short}{next}", view.seats.len())
    } else if outcome.penalty < outcome.pot {
        format!("(le plafond){short}")
    } else {
        format!("(tout le pot){short}")
    };
    let (penalty, each) = (dollars(text, outcome.penalty), if bourred.len() > 1 { " chacun" } else { "" });
    format!("Bourré ! {} aucune levée. Amende : {penalty}{each} {reckoning}.", all_do(text, &bourred, "n’a"))
}

/// What becomes of a pot that the game's last hand leaves behind.
pub fn shared_out(text: Text, outcome: &Outcome) -> Option<String> {
    let left = outcome.left_in_pot();
    (outcome.ends_game && !left.is_zero()).then(|| {
        format!("C’était la dernière main : on se partage le reste du pot, {}.", dollars(text, left))
    })
}

fn next_pot(text: Text, view: &View, outcome: &Outcome) -> String {
    let penalties = if outcome.bourred.len() > 1 { "d’amendes" } else { "d’amende" };
    let antes = format!("de {}", count(view.seats.len() - outcome.excused.len(), "mise"));
    let parts =
        [(outcome.carried, "de report"), (outcome.penalties(), penalties), (outcome.next_antes, &antes)];
    let parts: Vec<String> = parts
        .into_iter()
        .filter(|(amount, _)| !amount.is_zero())
        .map(|(amount, what)| format!("{} {what}", dollars(text, amount)))
        .collect();
    let total = dollars(text, outcome.left_in_pot() + outcome.next_antes);
    let sum = if parts.len() > 1 { format!(" = {total}") } else { String::new() };
    format!("Pot suivant : {}{sum}", parts.join(" + "))
}

impl Wording<French> for Summary<'_> {
    fn word(self, text: Text) -> String {
        let Summary(view) = self;
        let Some(outcome) = view.outcome() else { return String::new() };
        let own = match view.at(view.seat).stance {
            _ if outcome.paid_by(view.seat).is_some() => "Bourré".into(),
            Stance::Staying if outcome.contested => count(view.at(view.seat).tricks, "levée"),
            Stance::Staying => "Main jouée".into(),
            _ => "Main passée".into(),
        };
        let others_split = outcome.winners.len() > 1 && !outcome.winners.contains(&view.seat);
        format!(
            "{own} · {}",
            if others_split { "D’autres partagent le pot".into() } else { title(text, outcome) }
        )
    }
}
