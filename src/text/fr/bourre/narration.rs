//! A hand of Bourré, told step by step.

use super::result::{payout, shared_out};
use crate::engine::bourre::{Event, Outcome};
use crate::engine::{Chips, Seat};
use crate::text::LineKind::{Headline, Quiet, Toast};
use crate::text::bourre::Narration;
use crate::text::characters::{Occasion, Remark};
use crate::text::fr::cards::{card, suit_name, the_card};
use crate::text::fr::characters::talk;
use crate::text::fr::figures::dollars;
use crate::text::fr::grammar::{all_do, count, does, names, object};
use crate::text::{French, Line, Text, Wording};

impl Wording<French> for Narration<'_> {
    fn word(self, text: Text) -> Vec<Line> {
        let (view, seq) = (&self.0.view, self.0.seq);
        let does = |seat: Seat, verb: &str| does(text, seat, verb);
        let line = match self.0.event {
            None if view.hand_number == 0 => Quiet.line("Bienvenue à la table, cher. Halez une chaise."),
            None | Some(Event::Dealt | Event::TrickGathered) => return Vec::new(),
            Some(Event::Anted { ref excused, .. }) => {
                let (hand, ante, pot) =
                    (view.hand_number, dollars(text, view.rules.ante), dollars(text, view.pot));
                if !excused.is_empty() {
                    let skipped = Quiet.line(format!("Pas de mise pour {}.", names(text, excused, object)));
                    return vec![Headline.line(format!("Main {hand} : pot de {pot}.")), skipped];
                }
                Headline.line(format!("Main {hand} : chacun mise {ante}. Pot {pot}."))
            }
            Some(Event::StockRanOut(_)) => Toast.line("Le talon est vide : on remélange"),
            Some(Event::Turned(turned)) => {
                Toast.line(format!("Retourne : {}. Atout {}.", card(text, turned), suit_name(turned.suit())))
            }
            Some(Event::Stayed(seat, paid)) => {
                let price =
                    if paid.is_zero() { String::new() } else { format!(" pour {}", dollars(text, paid)) };
                return with_remark(
                    format!("{}{price}", does(seat, "reste")),
                    Remark::by(text, seat, Occasion::Playing, seq),
                );
            }
            Some(Event::Declared(seat)) => Toast.line(format!("{} choisi", does(seat, "a"))),
            Some(Event::Revealed(ref stayers)) => Headline.line(revelation(text, stayers)),
            Some(Event::Folded(seat)) => {
                return with_remark(does(seat, "passe"), Remark::by(text, seat, Occasion::Folding, seq));
            }
            Some(Event::Exchanged { seat, count: 0 }) => Toast.line(format!("{} tout", does(seat, "garde"))),
            Some(Event::Exchanged { seat, count: cards }) => {
                Toast.line(format!("{} {}", does(seat, "change"), count(cards, "carte")))
            }
            Some(Event::Played(seat, played)) => {
                Toast.line(format!("{} {}", does(seat, "joue"), the_card(text, played)))
            }
            Some(Event::TrickWon { seat, number }) => {
                Headline.line(format!("{} la levée {number}", does(seat, "fait")))
            }
            Some(Event::Settled(ref outcome)) => return settlement(text, outcome, seq),
            Some(Event::DealerMoved(seat)) => Toast.line(format!("{} la donne", does(seat, "prend"))),
            Some(Event::Rebought { seat, stack }) => {
                Toast.line(format!("{} de {}", does(seat, "recave"), dollars(text, stack)))
            }
        };
        vec![line]
    }
}

fn revelation(text: Text, stayers: &[(Seat, Chips)]) -> String {
    let seats: Vec<Seat> = stayers.iter().map(|&(seat, _)| seat).collect();
    let who = match seats[..] {
        [] => "Tout le monde passe".into(),
        [alone] => format!("{}, sans adversaire", does(text, alone, "reste")),
        _ => all_do(text, &seats, "reste"),
    };
    match stayers.iter().map(|&(_, paid)| paid).sum() {
        Chips::ZERO => who,
        paid => format!("{who}, pour {}", dollars(text, paid)),
    }
}

/// A move, and whatever its player says about it.
fn with_remark(action: String, remark: Option<Remark>) -> Vec<Line> {
    [vec![Toast.line(action)], talk(remark)].concat()
}

fn settlement(text: Text, outcome: &Outcome, seq: u32) -> Vec<Line> {
    let mut lines = vec![Headline.line(payout(text, outcome))];
    for &(seat, paid) in &outcome.bourred {
        lines.push(Quiet.line(if paid.is_zero() {
            format!("Bourré ! {} plus de quoi payer.", does(text, seat, "n’a"))
        } else {
            let pot = if outcome.ends_game { "pot" } else { "pot suivant" };
            format!("Bourré ! {} {} dans le {pot}.", does(text, seat, "verse"), dollars(text, paid))
        }));
    }
    lines.extend(shared_out(text, outcome).map(|line| Quiet.line(line)));
    lines.extend(talk(Remark::on_a_result(text, outcome, seq)));
    lines
}
