//! What the Hold'em table says.

use crate::engine::Chips;
use crate::engine::holdem::{
    Award, Bet, Choice, Event, Format, Holdem, Holding, Post, SeatView, Stakes, Status, View,
};
use crate::table::Frame;
use crate::ui::characters::{Occasion, aside};
use crate::ui::names::{YOU, amount, count, does, labels, list, name, ordinal};
use crate::ui::story::Weight::{self, Headline, Quiet, Toast};

pub fn stakes(stakes: Stakes) -> String {
    let ante = if stakes.ante.is_zero() { String::new() } else { format!(", ante {}", amount(stakes.ante)) };
    format!("{}/{}{ante}", amount(stakes.small_blind), amount(stakes.big_blind))
}

pub fn tell(event: &Event) -> Vec<(Weight, String)> {
    let line = match *event {
        Event::Started { hand, stakes: blinds, ref posts, .. } => {
            let headline = (Headline, format!("Hand {hand}: blinds {}", stakes(blinds)));
            return [headline].into_iter().chain(posts.iter().map(|post| (Quiet, posted(post)))).collect();
        }
        Event::Acted { seat, bet, all_in } => {
            let action = match bet {
                Bet::Fold => does(seat, "fold"),
                Bet::Check => does(seat, "check"),
                Bet::Call(chips) => format!("{} {}", does(seat, "call"), amount(chips)),
                Bet::Open(chips) => format!("{} {}", does(seat, "bet"), amount(chips)),
                Bet::RaiseTo(chips) => format!("{} to {}", does(seat, "raise"), amount(chips)),
            };
            (Toast, if all_in { format!("{action}, all-in") } else { action })
        }
        Event::Gathered { returned: Some((seat, chips)), .. } => {
            (Quiet, format!("{} back {} uncalled", does(seat, "take"), amount(chips)))
        }
        Event::Dealt | Event::Gathered { .. } => return Vec::new(),
        Event::Board(ref board) => match board[..] {
            [_, _, _, turn] => (Toast, format!("Turn: {}", turn.label())),
            [_, _, _, _, river] => (Toast, format!("River: {}", river.label())),
            _ => (Toast, format!("Flop: {}", labels(board))),
        },
        Event::Showed(seat, cards) => (Toast, format!("{} {}", does(seat, "show"), labels(&cards))),
        Event::Mucked(seat) => (Toast, does(seat, "muck")),
        Event::Awarded(ref won) => {
            let short = match won.shares[..] {
                [(seat, chips)] => format!("{} {}", does(seat, "win"), amount(chips)),
                _ => format!("Split pot: {}", total(won)),
            };
            return vec![(Weight::Flash, short), (Weight::Result, award(won))];
        }
        Event::Finished { ref places } => {
            let placed = |&(seat, place): &(_, u8)| match place {
                1 => format!("{} the Sit & Go", does(seat, "win")),
                _ => format!("{} {}", does(seat, "place"), ordinal(place)),
            };
            return places.iter().map(|entry| (Headline, placed(entry))).collect();
        }
        Event::Rebought { seat, stack } => (Toast, format!("{} back in for {stack}", does(seat, "buy"))),
        Event::Restarted => (Headline, "A new Sit & Go".into()),
    };
    vec![line]
}

/// Now and then, a word from whoever has just acted, or has won or lost the hand.
pub fn table_talk(event: &Event, frame: &Frame<Holdem>) -> Vec<(Weight, String)> {
    let said = match *event {
        Event::Acted { bet: Bet::Check, .. } => None,
        // Folds before the flop are too many to remark on.
        Event::Acted { bet: Bet::Fold, .. } if frame.view.board.is_empty() => None,
        Event::Acted { seat, bet: Bet::Fold, .. } => aside(seat, Occasion::Folding, frame.seq),
        Event::Acted { seat, .. } => aside(seat, Occasion::Playing, frame.seq),
        Event::Finished { .. } => {
            let mut at_the_end =
                frame.view.seats.iter().filter(|at| !at.staked.is_zero() && at.status != Status::Folded);
            let said = at_the_end.find_map(|at| {
                let occasion =
                    if frame.view.won_by(at.seat).is_zero() { Occasion::Losing } else { Occasion::Winning };
                aside(at.seat, occasion, frame.seq.wrapping_add(at.seat.0.into()))
            });
            // The strip is free now, and on a phone the log is out of sight.
            return said
                .into_iter()
                .flat_map(|(weight, text)| [(Weight::Flash, text.clone()), (weight, text)])
                .collect();
        }
        _ => None,
    };
    said.into_iter().collect()
}

fn posted(&Post { seat, ante, blind }: &Post) -> String {
    let (nothing, ante, blind) = ((ante.is_zero(), blind.is_zero()), amount(ante), amount(blind));
    match nothing {
        (true, _) => format!("{} a blind of {blind}", does(seat, "post")),
        (_, true) => format!("{} {ante}", does(seat, "ante")),
        _ => format!("{} a blind of {blind} and an ante of {ante}", does(seat, "post")),
    }
}

fn total(award: &Award) -> String {
    amount(award.shares.iter().map(|&(_, share)| share).sum::<Chips>())
}

/// Such as "Big Al wins the side pot (240): Pair of aces, queen kicker".
pub fn award(award: &Award) -> String {
    let pot = match (award.pot, award.pots) {
        (_, 1) => "the pot".into(),
        (0, _) => "the main pot".into(),
        (_, 2) => "the side pot".into(),
        (side, _) => format!("side pot {side}"),
    };
    let who = match award.shares[..] {
        [(seat, _)] => does(seat, "win"),
        _ => format!("{} split", list(award.shares.iter().map(|&(seat, _)| seat))),
    };
    let hand = award.value.map(|value| format!(": {}", value.name())).unwrap_or_default();
    let kicker = award.kicker.map(|rank| format!(", {} kicker", rank.name())).unwrap_or_default();
    format!("{who} {pot} ({}){hand}{kicker}", total(award))
}

pub fn format(view: &View) -> String {
    let format = if view.config.format == Format::Cash { "CASH" } else { "SIT & GO" };
    format!("{format} · {}/{}", view.stakes.small_blind, view.stakes.big_blind)
}

/// The table, before its first hand.
pub fn introduction(view: &View) -> String {
    let (stack, blinds) = (view.config.starting_stack, stakes(view.stakes));
    match view.config.hands_left_in_level(1) {
        None => {
            format!("A no-limit cash game. Everyone starts with {stack} chips, and the blinds are {blinds}.")
        }
        Some(left) => format!(
            "A no-limit Sit & Go: the last player with chips wins. The blinds start at {blinds} and rise every {} hands.",
            left + 1
        ),
    }
}

pub fn pots(view: &View) -> String {
    match view.pots[..] {
        [main, ref sides @ ..] if !sides.is_empty() => {
            let sides: Vec<String> = sides.iter().copied().map(amount).collect();
            format!("Main {} · Side {}", amount(main), sides.join(" · "))
        }
        _ if view.pot.is_zero() => String::new(),
        _ => format!("Pot {}", amount(view.pot)),
    }
}

pub fn your_hand(view: &View) -> String {
    view.value_of(YOU)
        .filter(|_| view.at(YOU).status != Status::Folded)
        .map(|value| value.name())
        .unwrap_or_default()
}

pub fn prompt(view: &View) -> String {
    match (view.choice, view.at(YOU).place) {
        (Some(Choice::Again), Some(1)) => "You win the Sit & Go!".into(),
        (Some(Choice::Again), Some(place)) => {
            format!("You finish {} of {}.", ordinal(place), view.seats.len())
        }
        (Some(Choice::Rebuy), _) => "You are out of chips.".into(),
        (Some(Choice::Deal), _) => match view.config.hands_left_in_level(view.hand_number) {
            _ if view.hand_number == 0 => "Deal when you are ready.".into(),
            Some(0) => format!(
                "Blinds rise to {}.",
                stakes(view.config.stakes_for(view.hand_number.saturating_add(1)))
            ),
            Some(left) => format!("Blinds rise after {}.", count(left as usize, "hand")),
            None => format!("Hand {} is over.", view.hand_number),
        },
        (Some(Choice::Bet(options)), _) if options.call.is_zero() => "Your turn.".into(),
        (Some(Choice::Bet(options)), _) => format!("{} to call, pot {}.", options.call, view.pot),
        _ if view.in_hand && view.at(YOU).status == Status::Folded => "You folded.".into(),
        _ if view.has_run_out_chances() => "Running out the board…".into(),
        _ if view.seats.iter().any(|at| matches!(at.holding, Holding::Shown(_))) => "Showdown.".into(),
        _ => view.to_act.map(|seat| format!("{} to act…", name(seat))).unwrap_or_default(),
    }
}

/// With the cards, which a sighted player has in front of them.
pub fn spoken_prompt(view: &View) -> String {
    match (view.choice, view.at(YOU).holding.cards()) {
        (Some(Choice::Bet(_)), Some(cards)) => {
            format!("{} You hold {}. {}.", prompt(view), labels(&cards), your_hand(view))
        }
        _ => prompt(view),
    }
}

/// The word beside a seat's stack.
pub fn seat_action(at: SeatView, undecided: bool) -> String {
    match (at.place, at.status, at.last_bet) {
        (Some(place), ..) => return ordinal(place),
        (_, Status::Folded, _) => "Fold",
        _ if at.mucked => "Muck",
        _ if !undecided => "",
        (_, Status::AllIn, _) => "All-in",
        (.., Some(Bet::Check)) => "Check",
        (.., Some(Bet::Call(_))) => "Call",
        (.., Some(Bet::Open(_))) => "Bet",
        (.., Some(Bet::RaiseTo(_))) => "Raise",
        _ => "",
    }
    .into()
}
