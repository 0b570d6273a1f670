//! A hand of Bourré, told step by step.

use super::dollars;
use super::result::{payout, shared_out};
use crate::engine::bourre::{Bourre, Event, Outcome};
use crate::engine::{Chips, Seat};
use crate::table::Frame;
use crate::text::LineKind::{Headline, Quiet, Toast};
use crate::text::players::{Occasion, players, remark};
use crate::text::{Narration, Phrase, Text};

pub fn narration(text: Text, frame: &Frame<Bourre>) -> Narration {
    let (view, seq) = (&frame.view, frame.seq);
    let with_remark = |action, who, occasion| {
        [vec![Toast.line(action)], remark(text, who, occasion, seq).unwrap_or_default()].concat()
    };
    let line = match frame.event {
        None if view.hand_number == 0 => Quiet.line(msg!(bourre::welcome)),
        None | Some(Event::Dealt | Event::TrickGathered) => return Vec::new(),
        Some(Event::Anted { ref excused, .. }) => {
            let (hand, pot) = (view.hand_number, dollars(view.pot));
            if !excused.is_empty() {
                let skipped = Quiet.line(msg!(bourre::no_ante_from, who = players(excused)));
                return vec![Headline.line(msg!(bourre::hand_begins, hand, pot)), skipped];
            }
            Headline.line(msg!(bourre::everyone_antes, hand, ante = dollars(view.rules.ante), pot))
        }
        Some(Event::StockRanOut(_)) => Toast.line(msg!(bourre::stock_runs_out)),
        Some(Event::Turned(card)) => Toast.line(msg!(bourre::dealer_turns, card, suit = card.suit())),
        Some(Event::Stayed(who, Chips::ZERO)) => {
            return with_remark(msg!(bourre::stays, who), who, Occasion::Playing);
        }
        Some(Event::Stayed(who, paid)) => {
            return with_remark(msg!(bourre::stays_for, who, price = dollars(paid)), who, Occasion::Playing);
        }
        Some(Event::Declared(who)) => Toast.line(msg!(bourre::decides, who)),
        Some(Event::Revealed(ref stayers)) => Headline.line(revelation(stayers)),
        Some(Event::Folded(who)) => return with_remark(msg!(bourre::folds, who), who, Occasion::Folding),
        Some(Event::Exchanged { seat: who, count: 0 }) => Toast.line(msg!(bourre::exchanges_nothing, who)),
        Some(Event::Exchanged { seat: who, count }) => Toast.line(msg!(bourre::exchanges, who, count)),
        Some(Event::Played(who, card)) => Toast.line(msg!(bourre::plays, who, card)),
        Some(Event::TrickWon { seat: who, number }) => Headline.line(msg!(bourre::wins_trick, who, number)),
        Some(Event::Settled(ref outcome)) => return settlement(text, outcome, seq),
        Some(Event::DealerMoved(who)) => Toast.line(msg!(bourre::deals_next, who)),
        Some(Event::Rebought { seat: who, stack }) => {
            Toast.line(msg!(bourre::rebuys, who, stack = dollars(stack)))
        }
    };
    vec![line]
}

fn revelation(stayers: &[(Seat, Chips)]) -> Phrase {
    let seats: Vec<Seat> = stayers.iter().map(|&(seat, _)| seat).collect();
    let stayers_named = match seats[..] {
        [] => msg!(bourre::everyone_folds),
        [who] => msg!(bourre::stays_alone, who),
        _ => msg!(bourre::several_stay, who = players(&seats)),
    };
    match stayers.iter().map(|&(_, paid)| paid).sum() {
        Chips::ZERO => stayers_named,
        paid => msg!(bourre::stayers_pay, stayers = stayers_named, amount = dollars(paid)),
    }
}

fn settlement(text: Text, outcome: &Outcome, seq: u32) -> Narration {
    let mut lines = vec![Headline.line(payout(outcome))];
    for &(who, paid) in &outcome.bourred {
        lines.push(Quiet.line(match paid {
            Chips::ZERO => msg!(bourre::bourred_and_broke, who),
            _ => {
                msg!(bourre::bourred_and_pays, who, amount = dollars(paid), is_last_hand = outcome.ends_game)
            }
        }));
    }
    lines.extend(shared_out(outcome).map(|line| Quiet.line(line)));
    let from_loser = outcome.bourred.first().and_then(|&(seat, _)| remark(text, seat, Occasion::Losing, seq));
    let talk = from_loser.or_else(|| remark(text, *outcome.winners.first()?, Occasion::Winning, seq));
    [lines, talk.unwrap_or_default()].concat()
}
