//! A hand of Bourré, told step by step.

use super::result::{payout, shared_out};
use crate::engine::bourre::{Event, Outcome};
use crate::engine::{Chips, Seat};
use crate::text::LineKind::{Headline, Quiet, Toast};
use crate::text::bourre::Narration;
use crate::text::characters::{Occasion, Remark};
use crate::text::en::cards::{card, suit_name};
use crate::text::en::characters::talk;
use crate::text::en::figures::dollars;
use crate::text::en::grammar::{count, does, is, name, names, object};
use crate::text::{English, Line, Text, Wording};

impl Wording<English> for Narration<'_> {
    fn word(self, text: Text) -> Vec<Line> {
        let (view, seq) = (&self.0.view, self.0.seq);
        let does = |seat: Seat, verb: &str| does(text, seat, verb);
        let line = match self.0.event {
            None if view.hand_number == 0 => Quiet.line("Welcome to the table, cher. Pull up a chair."),
            None | Some(Event::Dealt | Event::TrickGathered) => return Vec::new(),
            Some(Event::Anted { ref excused, .. }) => {
                let (hand, ante, pot) =
                    (view.hand_number, dollars(text, view.rules.ante), dollars(text, view.pot));
                if !excused.is_empty() {
                    let skipped = Quiet.line(format!("No ante from {}.", names(text, excused, object)));
                    return vec![Headline.line(format!("Hand {hand}: pot {pot}.")), skipped];
                }
                Headline.line(format!("Hand {hand}: everyone antes {ante}. Pot {pot}."))
            }
            Some(Event::StockRanOut(_)) => Toast.line("The stock runs out: reshuffling"),
            Some(Event::Turned(turned)) => Toast.line(format!(
                "Dealer turns {} — {} are trump.",
                card(text, turned),
                suit_name(turned.suit())
            )),
            Some(Event::Stayed(seat, paid)) => {
                let price =
                    if paid.is_zero() { String::new() } else { format!(" for {}", dollars(text, paid)) };
                return with_remark(
                    format!("{} in{price}", does(seat, "stay")),
                    Remark::by(text, seat, Occasion::Playing, seq),
                );
            }
            Some(Event::Declared(seat)) => Toast.line(does(seat, "decide")),
            Some(Event::Revealed(ref stayers)) => Headline.line(revelation(text, stayers)),
            Some(Event::Folded(seat)) => {
                return with_remark(does(seat, "fold"), Remark::by(text, seat, Occasion::Folding, seq));
            }
            Some(Event::Exchanged { seat, count: 0 }) => {
                Toast.line(format!("{} no cards", does(seat, "exchange")))
            }
            Some(Event::Exchanged { seat, count: cards }) => {
                Toast.line(format!("{} {}", does(seat, "exchange"), count(cards, "card")))
            }
            Some(Event::Played(seat, played)) => {
                Toast.line(format!("{} {}", does(seat, "play"), card(text, played)))
            }
            Some(Event::TrickWon { seat, number }) => {
                Headline.line(format!("{} trick {number}", does(seat, "win")))
            }
            Some(Event::Settled(ref outcome)) => return settlement(text, outcome, seq),
            Some(Event::DealerMoved(seat)) => Toast.line(format!("{} next", does(seat, "deal"))),
            Some(Event::Rebought { seat, stack }) => {
                Toast.line(format!("{} back in for {}", does(seat, "buy"), dollars(text, stack)))
            }
        };
        vec![line]
    }
}

fn revelation(text: Text, stayers: &[(Seat, Chips)]) -> String {
    let seats: Vec<Seat> = stayers.iter().map(|&(seat, _)| seat).collect();
    let who = match seats[..] {
        [] => "Everyone folds".into(),
        [alone] => format!("{} in alone", does(text, alone, "stay")),
        _ => format!("{} stay in", names(text, &seats, name)),
    };
    match stayers.iter().map(|&(_, paid)| paid).sum() {
        Chips::ZERO => who,
        paid => format!("{who}, adding {}", dollars(text, paid)),
    }
}

/// A move, and whatever its player says about it.
fn with_remark(action: String, remark: Option<Remark>) -> Vec<Line> {
    [vec![Toast.line(action)], talk(remark)].concat()
}

fn settlement(text: Text, outcome: &Outcome, seq: u32) -> Vec<Line> {
    let mut lines = vec![Headline.line(payout(text, outcome))];
    for &(seat, paid) in &outcome.bourred {
        let pays = if text.is_viewer(seat) { "pay" } else { "pays" };
        lines.push(Quiet.line(if paid.is_zero() {
            format!("{} bourréd, with no chips left to pay.", is(text, seat))
        } else {
            let pot = if outcome.ends_game { "pot" } else { "next pot" };
            format!("{} bourréd and {pays} {} into the {pot}.", is(text, seat), dollars(text, paid))
        }));
    }
    lines.extend(shared_out(text, outcome).map(|line| Quiet.line(line)));
    lines.extend(talk(Remark::on_a_result(text, outcome, seq)));
    lines
}
