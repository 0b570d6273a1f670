//! What the Bourré table says.

use crate::engine::bourre::{Bourre, Choice, Event, Outcome, Phase, Refusal, Rules, Stage, Stance, View};
use crate::engine::{Card, Seat};
use crate::table::Frame;
use crate::ui::characters::{Occasion, aside, saying};
use crate::ui::names::{YOU, card_name, count, does, list, name};
use crate::ui::story::Weight::{self, Flash, Headline, Quiet, Toast};

pub fn tell(frame: &Frame<Bourre>) -> Vec<(Weight, String)> {
    let view = &frame.view;
    let line = match frame.event {
        None if view.hand_number == 0 => (Quiet, "Welcome to the table, cher. Pull up a chair.".into()),
        None | Some(Event::Dealt | Event::TrickGathered) => return Vec::new(),
        Some(Event::Anted { ref excused, .. }) => {
            let (hand, ante) = (view.hand_number, view.rules.ante);
            if excused.is_empty() {
                (Headline, format!("Hand {hand}: everyone antes ${ante}. Pot ${}.", view.pot))
            } else {
                let skipped =
                    format!("No ante from {}.", list(excused.iter().copied()).replace("You", "you"));
                return vec![(Headline, format!("Hand {hand}: pot ${}.", view.pot)), (Quiet, skipped)];
            }
        }
        Some(Event::StockRanOut(_)) => (Toast, "The stock runs out: reshuffling".into()),
        Some(Event::Turned(card)) => {
            (Toast, format!("Dealer turns {} — {} are trump.", card.label(), card.suit().name()))
        }
        Some(Event::Stayed(seat)) => {
            return with_a_word(format!("{} in", does(seat, "stay")), seat, Occasion::Playing, frame.seq);
        }
        Some(Event::Folded(seat)) => {
            return with_a_word(does(seat, "fold"), seat, Occasion::Folding, frame.seq);
        }
        Some(Event::Exchanged { seat, count: cards }) => {
            let cards = if cards == 0 { "no cards".into() } else { count(cards, "card") };
            (Toast, format!("{} {cards}", does(seat, "exchange")))
        }
        Some(Event::Played(seat, card)) => (Toast, format!("{} {}", does(seat, "play"), card.label())),
        Some(Event::TrickWon { seat, number }) => (Headline, format!("{} trick {number}", does(seat, "win"))),
        Some(Event::Settled(ref outcome)) => {
            let penalties = penalties(outcome).into_iter().map(|penalty| (Quiet, penalty));
            let loser =
                outcome.bourred.first().and_then(|&(seat, _)| aside(seat, Occasion::Losing, frame.seq));
            let word = loser.or_else(|| aside(*outcome.winners.first()?, Occasion::Winning, frame.seq));
            return [(Headline, payout(outcome))].into_iter().chain(penalties).chain(word).collect();
        }
        Some(Event::DealerMoved(seat)) => (Toast, format!("{} next", does(seat, "deal"))),
        Some(Event::Rebought { seat, stack }) => {
            (Toast, format!("{} back in for ${stack}", does(seat, "buy")))
        }
    };
    vec![line]
}

/// A move, and now and then what its player says about it.
fn with_a_word(action: String, seat: Seat, occasion: Occasion, seq: u32) -> Vec<(Weight, String)> {
    let toast = saying(seat, occasion, seq).map(|saying| (Flash, format!("{action}: “{saying}”")));
    [(Toast, action)].into_iter().chain(aside(seat, occasion, seq)).chain(toast).collect()
}

pub fn result_title(outcome: &Outcome) -> String {
    match outcome.winners[..] {
        [winner] if outcome.contested => format!("{} the pot", does(winner, "take")),
        [] if outcome.contested => "Tied: the pot carries".into(),
        [] | [_] => "No contest".into(),
        _ => "Split pot".into(),
    }
}

fn payout(outcome: &Outcome) -> String {
    let Outcome { pot, share, .. } = outcome;
    match outcome.winners[..] {
        [] if outcome.contested => format!("A tie: the ${pot} pot carries over."),
        [] => format!("No contest: the ${pot} pot carries over."),
        [winner] if outcome.contested => format!("{} the ${pot} pot.", does(winner, "take")),
        [winner] => format!("No contest: {} ${pot}.", does(winner, "take")),
        _ => format!("Split pot: ${share} each."),
    }
}

/// For a hand that was finished out of sight.
pub fn last_hand(outcome: &Outcome) -> String {
    outcome
        .paid_by(YOU)
        .map_or_else(|| payout(outcome), |paid| format!("You were bourréd, and paid ${paid}."))
}

/// The result in full, under its title.
pub fn result_summary(outcome: &Outcome, view: &View) -> String {
    let Outcome { pot, share, carried, .. } = outcome;
    let tricks = |seat: Seat| count(view.at(seat).tricks, "trick");
    match outcome.winners[..] {
        [] if outcome.contested => {
            format!(
                "{} tie for most tricks, and skip the next ante. Nobody is paid.",
                list(outcome.tied.iter().copied())
            )
        }
        [] => format!("Nobody stayed, so the ${pot} pot carries to the next hand."),
        [winner] if outcome.contested => format!("${pot}, won with {}.", tricks(winner)),
        [winner] => format!("Everyone else folded. {} the ${pot} pot.", does(winner, "take")),
        [first, ..] => {
            let odd =
                if carried.is_zero() { String::new() } else { format!(" The odd ${carried} carries over.") };
            let winners = list(outcome.winners.iter().copied());
            format!("{winners} tie on {} and take ${share} each.{odd}", tricks(first))
        }
    }
}

pub fn penalties(outcome: &Outcome) -> Vec<String> {
    let bourred = outcome.bourred.iter().map(|&(seat, paid)| {
        let (is, pays) = if seat == YOU { ("are", "pay") } else { ("is", "pays") };
        format!("{} {is} bourréd and {pays} ${paid} into the next pot.", name(seat))
    });
    bourred.collect()
}

pub fn penalty_explanation(outcome: &Outcome, view: &View) -> Option<String> {
    let who = list(outcome.bourred.iter().map(|&(seat, _)| seat));
    let short = outcome.bourred.iter().any(|&(_, paid)| paid < outcome.penalty);
    let short = if short { ", or all that a short stack has" } else { "" };
    let reckoning = match view.rules {
        rules if !rules.is_traditional() => {
            let (ante, seats, left) = (rules.ante, view.seats.len(), outcome.left_in_pot());
            format!("(${ante} ante × {seats} players){short}, so the next pot starts at ${left}")
        }
        _ if outcome.penalty < outcome.pot => format!("(the table’s cap){short}"),
        _ => format!("(the whole pot){short}"),
    };
    let each = if outcome.bourred.len() > 1 { " each" } else { "" };
    (!who.is_empty()).then(|| {
        format!("Bourré! {who} took no tricks. The penalty is ${}{each} {reckoning}.", outcome.penalty)
    })
}

/// How the next pot adds up, under the rules that make it hard to follow.
pub fn next_pot(outcome: &Outcome, view: &View) -> Option<String> {
    let penalties = if outcome.bourred.len() > 1 { "penalties" } else { "penalty" };
    let antes = format!("from {}", count(view.seats.len() - outcome.excused.len(), "ante"));
    let parts =
        [(outcome.carried, "carried"), (outcome.penalties(), penalties), (outcome.next_antes, &antes)];
    let parts: Vec<String> = parts
        .iter()
        .filter(|(chips, _)| !chips.is_zero())
        .map(|(chips, what)| format!("${chips} {what}"))
        .collect();
    let total = outcome.left_in_pot() + outcome.next_antes;
    let sum = if parts.len() > 1 { format!(" = ${total}") } else { String::new() };
    view.rules.is_traditional().then(|| format!("Next pot: {}{sum}", parts.join(" + ")))
}

pub fn rule_set(rules: Rules) -> &'static str {
    if rules.is_traditional() { "Traditional" } else { "Club" }
}

/// The "Your move" instructions.
pub fn prompt(view: &View, selected: usize) -> String {
    let (ante, pot, most) = (view.rules.ante, view.pot, view.rules.max_exchange());
    match view.choice {
        Some(Choice::Deal) if view.at(YOU).skips_next_ante => {
            format!("${pot} is waiting in the pot, and you skip this ante.")
        }
        Some(Choice::Deal) if pot.is_zero() => format!("Ante ${ante} to be dealt five cards."),
        Some(Choice::Deal) => format!("${pot} is waiting in the pot. Ante ${ante} to play for it."),
        Some(Choice::Rebuy) => {
            format!("You cannot ante. Rebuy for ${}, or start a fresh table.", view.rules.starting_stack())
        }
        Some(Choice::StayOrFold { unopposed: true, .. }) => {
            format!("Everyone else has folded. Staying takes the ${pot} pot.")
        }
        Some(Choice::StayOrFold { must_stay: true, .. }) => format!("{}.", Refusal::DealerMustStay),
        Some(Choice::StayOrFold { .. }) => {
            format!("Play for ${pot}? If you stay and take no trick, you pay ${}.", view.penalty)
        }
        Some(Choice::Exchange) => format!("Select up to {most} cards to exchange ({selected}/{most})"),
        Some(Choice::Play { .. }) => match (view.binding_rule(), view.trick.led()) {
            (Some(Refusal::MustFollow(led)), _) => format!("Your turn. Follow suit: play {}.", led.name()),
            (Some(rule), _) => format!("{rule}."),
            (None, None) => "Your lead. Play any card.".into(),
            (None, Some(led)) if view.hand.of_suit(led).is_empty() => {
                format!("You have no {}. Play any card.", led.name())
            }
            (None, Some(_)) => "Your turn. Play any card.".into(),
        },
        Some(Choice::Again) => view.outcome().map(payout).unwrap_or_default(),
        None if view.at(YOU).stance == Stance::Folded => "You folded. The table plays on.".into(),
        None => goings_on(view),
    }
}

fn goings_on(view: &View) -> String {
    match view.phase {
        Phase::InHand(Stage::Deciding(seat)) => format!("{} is deciding…", name(seat)),
        Phase::InHand(Stage::Reshuffling(_)) => "Reshuffling the dead cards…".into(),
        Phase::InHand(Stage::Exchanging(seat)) => format!("{} is exchanging…", name(seat)),
        Phase::InHand(Stage::Playing(seat)) => format!("{} is playing…", name(seat)),
        Phase::InHand(Stage::TrickFull) => "All the cards are down.".into(),
        Phase::InHand(Stage::TrickWon(seat)) => format!("{} the trick.", does(seat, "take")),
        Phase::InHand(Stage::Over) | Phase::Complete(_) => "Settling up…".into(),
        Phase::InHand(Stage::Dealt) | Phase::Shuffling => format!("{}…", does(view.dealer, "deal")),
        Phase::Ready => "Waiting for a rebuy…".into(),
    }
}

/// What the middle of the felt says while no trick lies there.
pub fn centre(view: &View) -> String {
    match (&view.phase, view.choice) {
        (_, Some(Choice::Rebuy)) => "You are out of chips".into(),
        (Phase::Ready, _) if view.at(YOU).skips_next_ante => "No ante for you this hand".into(),
        (Phase::Ready, _) => "Place your ante to begin".into(),
        (_, Some(Choice::StayOrFold { must_stay: true, .. })) => "An ace: the dealer stays".into(),
        (_, Some(Choice::StayOrFold { .. })) => "Stay in or fold?".into(),
        (_, Some(Choice::Exchange)) => "Choose your discards".into(),
        (Phase::InHand(Stage::Deciding(_)), _) => "Who is staying in?".into(),
        (Phase::InHand(Stage::Exchanging(_) | Stage::Reshuffling(_)), _) => "The exchange".into(),
        (Phase::InHand(Stage::Playing(seat)), _) if view.trick.plays.is_empty() => does(*seat, "lead"),
        (Phase::Complete(outcome), _) => result_title(outcome),
        _ => String::new(),
    }
}

pub fn phase(view: &View) -> &'static str {
    match view.phase {
        Phase::Ready => "READY",
        Phase::Shuffling | Phase::InHand(Stage::Dealt) => "DEALING",
        Phase::InHand(Stage::Deciding(_)) => "STAY OR FOLD",
        Phase::InHand(Stage::Exchanging(_) | Stage::Reshuffling(_)) => "EXCHANGE",
        Phase::InHand(Stage::Playing(_) | Stage::TrickFull | Stage::TrickWon(_)) => "PLAYING",
        Phase::InHand(Stage::Over) | Phase::Complete(_) => "COMPLETE",
    }
}

pub fn seat_status(view: &View, seat: Seat) -> String {
    let at = view.at(seat);
    match at.stance {
        _ if view.outcome().is_some_and(|outcome| outcome.paid_by(seat).is_some()) => "bourréd".into(),
        _ if seat == YOU && view.to_act == Some(YOU) => "your turn".into(),
        Stance::Folded => "folded".into(),
        Stance::Undecided => if seat == YOU { "—" } else { "waiting" }.into(),
        Stance::Staying if seat == YOU => "staying".into(),
        Stance::Staying if view.trick_number() > 0 => count(at.tricks, "trick"),
        Stance::Staying => at.drew.map_or("staying".into(), |drew| format!("drew {drew}")),
    }
}

pub fn card_in_play(card: Card, view: &View) -> String {
    format!("{}{}", card_name(card), if view.trump() == Some(card.suit()) { ", trump" } else { "" })
}
