//! A hand of Hold'em, told step by step.

use super::hands::with_kicker;
use crate::engine::Seat;
use crate::engine::holdem::{Award, Bet, Event, Post, Stakes, View};
use crate::text::LineKind::{self, Flash, Headline, Quiet, Toast};
use crate::text::characters::Remark;
use crate::text::en::cards::{card, cards};
use crate::text::en::characters::talk;
use crate::text::en::figures::chips;
use crate::text::en::grammar::{does, name, names, ordinal};
use crate::text::holdem::{EventLines, Narration};
use crate::text::{English, Line, Text, Wording};

impl Wording<English> for Narration<'_> {
    fn word(self, text: Text) -> Vec<Line> {
        match &self.0.event {
            Some(event) => {
                [text.say(EventLines(event, &self.0.view)), talk(Remark::at_holdem(text, self.0))].concat()
            }
            None if self.0.view.hand_number == 0 => vec![Quiet.line("Welcome to the table, cher.")],
            None => Vec::new(),
        }
    }
}

impl Wording<English> for EventLines<'_> {
    fn word(self, text: Text) -> Vec<Line> {
        let does = |seat: Seat, verb: &str| does(text, seat, verb);
        let EventLines(event, view) = self;
        let line = match *event {
            Event::Started { hand, stakes: blinds, ref posts, .. } => {
                let headline = Headline.line(format!("Hand {hand}: blinds {}", stakes(text, blinds)));
                return [headline]
                    .into_iter()
                    .chain(posts.iter().map(|post| Quiet.line(posted(text, post))))
                    .collect();
            }
            Event::Acted { seat, bet, all_in } => {
                let action = match bet {
                    Bet::Fold => does(seat, "fold"),
                    Bet::Check => does(seat, "check"),
                    Bet::Call(amount) => format!("{} {}", does(seat, "call"), chips(text, amount)),
                    Bet::Open(amount) => format!("{} {}", does(seat, "bet"), chips(text, amount)),
                    Bet::RaiseTo(amount) => format!("{} to {}", does(seat, "raise"), chips(text, amount)),
                };
                Toast.line(if all_in { format!("{action}, all-in") } else { action })
            }
            Event::Gathered { returned: Some((seat, amount)), .. } => {
                Quiet.line(format!("{} back {} uncalled", does(seat, "take"), chips(text, amount)))
            }
            Event::Dealt => match view.at(view.seat).holding.cards().filter(|_| text.is_viewer(view.seat)) {
                Some(hole) => Quiet.line(format!("You are dealt {}", cards(text, hole))),
                None => return Vec::new(),
            },
            Event::ToppedUp { seat, by } => {
                Toast.line(format!("{} up by {}", does(seat, "top"), chips(text, by)))
            }
            Event::Gathered { .. } => return Vec::new(),
            Event::Board(ref board) => Toast.line(match board[..] {
                [_, _, _, turn] => format!("Turn: {}", card(text, turn)),
                [_, _, _, _, river] => format!("River: {}", card(text, river)),
                _ => format!("Flop: {}", cards(text, board.iter().copied())),
            }),
            Event::Showed(seat, hole) => Toast.line(format!("{} {}", does(seat, "show"), cards(text, hole))),
            Event::Mucked(seat) if text.is_viewer(seat) => Toast.line("You muck a beaten hand"),
            Event::Mucked(seat) => Toast.line(does(seat, "muck")),
            Event::Awarded(ref won) => {
                let short = match won.shares[..] {
                    [(seat, amount)] => format!("{} {}", does(seat, "win"), chips(text, amount)),
                    _ => format!("Split pot: {}", total(text, won)),
                };
                return vec![Flash.line(short), LineKind::Result.line(award(text, view, won))];
            }
            Event::Finished { ref places } => {
                let placed = |&(seat, place): &(Seat, u8)| match place {
                    1 => format!("{} the Sit & Go", does(seat, "win")),
                    _ => format!("{} {}", does(seat, "place"), ordinal(place)),
                };
                return places.iter().map(|entry| Headline.line(placed(entry))).collect();
            }
            Event::Rebought { seat, stack } => {
                Toast.line(format!("{} back in for {}", does(seat, "buy"), chips(text, stack)))
            }
            Event::Restarted => Headline.line("A new Sit & Go"),
        };
        vec![line]
    }
}

pub fn stakes(text: Text, Stakes { small_blind, big_blind, ante }: Stakes) -> String {
    let text = text.in_big_blinds(None);
    let ante = if ante.is_zero() { String::new() } else { format!(", ante {}", chips(text, ante)) };
    format!("{}/{}{ante}", chips(text, small_blind), chips(text, big_blind))
}

fn posted(text: Text, &Post { seat, ante, blind }: &Post) -> String {
    let posts_blind = format!("{} a blind of {}", does(text, seat, "post"), chips(text, blind));
    match (ante.is_zero(), blind.is_zero()) {
        (true, _) => posts_blind,
        (_, true) => format!("{} {}", does(text, seat, "ante"), chips(text, ante)),
        _ => format!("{posts_blind} and an ante of {}", chips(text, ante)),
    }
}

fn total(text: Text, award: &Award) -> String {
    chips(text, award.shares.iter().map(|&(_, share)| share).sum())
}

/// An award is such as "Big Al wins the side pot (240): Pair of aces, queen kicker".
pub fn award(text: Text, view: &View, award: &Award) -> String {
    let pot = match (award.pot, award.pots) {
        (_, 1) => "the pot".into(),
        (0, _) => "the main pot".into(),
        (_, 2) => "the side pot".into(),
        (side, _) => format!("side pot {side}"),
    };
    let who = match award.shares.iter().map(|&(seat, _)| seat).collect::<Vec<_>>()[..] {
        [seat] => does(text, seat, "win"),
        ref winners => format!("{} split", names(text, winners, name)),
    };
    let hand = award.value.map(|value| format!(": {}", with_kicker(text, value, view.winning_kicker(award))));

    format!("{who} {pot} ({}){}", total(text, award), hand.unwrap_or_default())
}
