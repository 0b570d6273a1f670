//! A hand of Hold'em, told step by step.

use super::hands::with_kicker;
use crate::engine::holdem::{Award, Bet, Event, Holdem, Post, Stakes, Status, View};
use crate::engine::{Chips, Seat};
use crate::table::Frame;
use crate::text::LineKind::{self, Flash, Headline, Quiet, Toast};
use crate::text::cards::row;
use crate::text::figures::in_chips;
use crate::text::players::{Occasion, players, remark};
use crate::text::{Narration, Phrase, Text};

/// The lines that tell a frame, with any table talk.
pub fn narration(text: Text, frame: &Frame<Holdem>) -> Narration {
    match &frame.event {
        Some(event) => {
            [event_lines(text, event, &frame.view), talk(text, frame).unwrap_or_default()].concat()
        }
        None if frame.view.hand_number == 0 => vec![Quiet.line(msg!(holdem::welcome))],
        None => Vec::new(),
    }
}

/// The lines that tell an event, from a view of its hand at that time or later.
pub fn event_lines(text: Text, event: &Event, view: &View) -> Narration {
    let line = match *event {
        Event::Started { hand, stakes, ref posts, .. } => {
            let headline = Headline.line(msg!(holdem::hand_begins, hand, stakes));
            let posts = posts.iter().flat_map(|post| posted(post, stakes));
            return [headline].into_iter().chain(posts.map(|post| Quiet.line(post))).collect();
        }
        Event::Acted { seat: who, bet, all_in } => {
            let action = match bet {
                Bet::Fold => msg!(holdem::folds, who),
                Bet::Check => msg!(holdem::checks, who),
                Bet::Call(amount) => msg!(holdem::calls, who, amount),
                Bet::Open(amount) => msg!(holdem::bets, who, amount),
                Bet::RaiseTo(amount) => msg!(holdem::raises, who, amount),
            };
            Toast.line(if all_in { msg!(holdem::and_is_all_in, action) } else { action })
        }
        Event::Gathered { returned: Some((who, amount)), .. } => {
            Quiet.line(msg!(holdem::takes_back, who, amount))
        }
        Event::Gathered { .. } => return Vec::new(),
        Event::Dealt => match view.at(view.seat).holding.cards().filter(|_| text.is_viewer(view.seat)) {
            Some(hole) => Quiet.line(msg!(holdem::you_are_dealt, cards = row(hole))),
            None => return Vec::new(),
        },
        Event::ToppedUp { seat: who, by: amount } => Toast.line(msg!(holdem::tops_up, who, amount)),
        Event::Board(ref board) => Toast.line(match board[..] {
            [_, _, _, card] => msg!(holdem::turn, card),
            [_, _, _, _, card] => msg!(holdem::river, card),
            _ => msg!(holdem::flop, cards = row(board.iter().copied())),
        }),
        Event::Showed(who, hole) => Toast.line(msg!(holdem::shows, who, cards = row(hole))),
        Event::Exposed(who, cards) => Toast.line(msg!(holdem::shows, who, cards = row(cards.iter()))),
        Event::Answered(who, true) => Toast.line(msg!(holdem::agrees_to_run_twice, who)),
        Event::Answered(who, false) => Toast.line(msg!(holdem::runs_it_once, who)),
        Event::SecondRun => Toast.line(msg!(holdem::second_board)),
        Event::Mucked(who) => Toast.line(msg!(holdem::mucks, who)),
        Event::Awarded(ref won) => {
            let short = match won.shares[..] {
                [(who, amount)] => msg!(holdem::wins, who, amount),
                _ => msg!(holdem::split_pot, amount = total(won)),
            };
            return vec![Flash.line(short), LineKind::Result.line(award(view, won))];
        }
        Event::Finished { ref places } => {
            let placed = |&(who, place): &(Seat, u8)| match place {
                1 => msg!(holdem::wins_sit_and_go, who),
                _ => msg!(holdem::places, who, place),
            };
            return places.iter().map(|entry| Headline.line(placed(entry))).collect();
        }
        Event::Rebought { seat: who, stack } => Toast.line(msg!(holdem::rebuys, who, stack)),
        Event::Restarted => Headline.line(msg!(holdem::restarted)),
    };
    vec![line]
}

/// A word from whoever has just acted, or has won or lost the hand.
fn talk(text: Text, frame: &Frame<Holdem>) -> Option<Narration> {
    let (view, seq) = (&frame.view, frame.seq);
    match *frame.event.as_ref()? {
        Event::Acted { bet: Bet::Check, .. } => None,
        // Folds before the flop are too many to remark on.
        Event::Acted { bet: Bet::Fold, .. } if view.board.is_empty() => None,
        Event::Acted { seat, bet: Bet::Fold, .. } => remark(text, seat, Occasion::Folding, seq),
        Event::Acted { seat, .. } => remark(text, seat, Occasion::Playing, seq),
        Event::Finished { .. } => {
            let mut at_the_end =
                view.seats.iter().filter(|at| !at.staked.is_zero() && at.status != Status::Folded);
            at_the_end.find_map(|at| {
                let occasion =
                    if view.won_by(at.seat).is_zero() { Occasion::Losing } else { Occasion::Winning };
                remark(text, at.seat, occasion, seq.wrapping_add(at.seat.0.into()))
            })
        }
        _ => None,
    }
}

impl From<Stakes> for Phrase {
    fn from(Stakes { small_blind: small, big_blind: big, ante }: Stakes) -> Phrase {
        in_chips(match ante {
            Chips::ZERO => msg!(holdem::blind_sizes, small, big),
            _ => msg!(holdem::blinds_and_ante, small, big, ante),
        })
    }
}

fn posted(&Post { seat: who, ante, blind }: &Post, stakes: Stakes) -> Vec<Phrase> {
    let (antes, straddles) = (msg!(holdem::posts_ante, who, ante), msg!(holdem::straddles, who, blind));
    match (ante, blind) {
        (Chips::ZERO, _) if blind > stakes.big_blind => vec![straddles],
        _ if blind > stakes.big_blind => vec![antes, straddles],
        (Chips::ZERO, _) => vec![msg!(holdem::posts_blind, who, blind)],
        (_, Chips::ZERO) => vec![antes],
        _ => vec![msg!(holdem::posts_both, who, blind, ante)],
    }
}

fn total(award: &Award) -> Chips {
    award.shares.iter().map(|&(_, share)| share).sum()
}

/// An award is such as "Big Al wins the side pot (240): Pair of aces, queen kicker".
pub fn award(view: &View, award: &Award) -> Phrase {
    let pot = match (award.pot, award.pots) {
        (_, 1) => msg!(holdem::the_pot),
        (0, _) => msg!(holdem::the_main_pot),
        (_, 2) => msg!(holdem::the_side_pot),
        (number, _) => msg!(holdem::numbered_side_pot, number),
    };
    let won = match award.shares.iter().map(|&(seat, _)| seat).collect::<Vec<_>>()[..] {
        [who] => msg!(holdem::wins_pot, who, pot, amount = total(award)),
        ref winners => msg!(holdem::share_pot, who = players(winners), pot, amount = total(award)),
    };
    let won = match award.value {
        Some(value) => msg!(holdem::won_with, won, hand = with_kicker(value, view.winning_kicker(award))),
        None => won,
    };
    award.run.map_or(won.clone(), |run| msg!(holdem::on_board, run, won))
}
