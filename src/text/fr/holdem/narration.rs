//! A hand of Hold'em, told step by step.

use super::hands::with_kicker;
use crate::engine::Seat;
use crate::engine::holdem::{Award, Bet, Event, Post, Stakes, View};
use crate::text::LineKind::{self, Flash, Headline, Quiet, Toast};
use crate::text::characters::Remark;
use crate::text::fr::cards::{card, cards};
use crate::text::fr::characters::talk;
use crate::text::fr::figures::chips;
use crate::text::fr::grammar::{all_do, does, ordinal};
use crate::text::holdem::{EventLines, Narration};
use crate::text::{French, Line, Text, Wording};

impl Wording<French> for Narration<'_> {
    fn word(self, text: Text) -> Vec<Line> {
        match &self.0.event {
            Some(event) => {
                [text.say(EventLines(event, &self.0.view)), talk(Remark::at_holdem(text, self.0))].concat()
            }
            None if self.0.view.hand_number == 0 => vec![Quiet.line("Bienvenue à la table, cher.")],
            None => Vec::new(),
        }
    }
}

impl Wording<French> for EventLines<'_> {
    fn word(self, text: Text) -> Vec<Line> {
        let does = |seat: Seat, verb: &str| does(text, seat, verb);
        let EventLines(event, view) = self;
        let line = match *event {
            Event::Started { hand, stakes: blinds, ref posts, .. } => {
                let headline = Headline.line(format!("Main {hand} : blindes {}", stakes(text, blinds)));
                return [headline]
                    .into_iter()
                    .chain(posts.iter().map(|post| Quiet.line(posted(text, post))))
                    .collect();
            }
            Event::Acted { seat, bet, all_in } => {
                let action = match bet {
                    Bet::Fold => does(seat, "se couche"),
                    Bet::Check => format!("{} parole", does(seat, "dit")),
                    Bet::Call(amount) => format!("{} {}", does(seat, "suit"), chips(text, amount)),
                    Bet::Open(amount) => format!("{} {}", does(seat, "mise"), chips(text, amount)),
                    Bet::RaiseTo(amount) => format!("{} à {}", does(seat, "relance"), chips(text, amount)),
                };
                Toast.line(if all_in { format!("{action}, tapis") } else { action })
            }
            Event::Gathered { returned: Some((seat, amount)), .. } => Quiet.line(format!(
                "{} {} que personne n’a suivis",
                does(seat, "reprend"),
                chips(text, amount)
            )),
            Event::Dealt => match view.at(view.seat).holding.cards().filter(|_| text.is_viewer(view.seat)) {
                Some(hole) => Quiet.line(format!("Vous recevez {}", cards(text, hole))),
                None => return Vec::new(),
            },
            Event::ToppedUp { seat, by } => {
                Toast.line(format!("{} {}", does(seat, "rajoute"), chips(text, by)))
            }
            Event::Gathered { .. } => return Vec::new(),
            Event::Board(ref board) => Toast.line(match board[..] {
                [_, _, _, turn] => format!("Tournant : {}", card(text, turn)),
                [_, _, _, _, river] => format!("Rivière : {}", card(text, river)),
                _ => format!("Flop : {}", cards(text, board.iter().copied())),
            }),
            Event::Showed(seat, hole) => {
                Toast.line(format!("{} {}", does(seat, "montre"), cards(text, hole)))
            }
            Event::Mucked(seat) if text.is_viewer(seat) => Toast.line("Vous jetez une main battue"),
            Event::Mucked(seat) => Toast.line(format!("{} sa main", does(seat, "jette"))),
            Event::Awarded(ref won) => {
                let short = match won.shares[..] {
                    [(seat, amount)] => format!("{} {}", does(seat, "gagne"), chips(text, amount)),
                    _ => format!("Pot partagé : {}", total(text, won)),
                };
                return vec![Flash.line(short), LineKind::Result.line(award(text, view, won))];
            }
            Event::Finished { ref places } => {
                let placed = |&(seat, place): &(Seat, u8)| match place {
                    1 => format!("{} le Sit & Go", does(seat, "gagne")),
                    _ => format!("{} {}", does(seat, "termine"), ordinal(place)),
                };
                return places.iter().map(|entry| Headline.line(placed(entry))).collect();
            }
            Event::Rebought { seat, stack } => {
                Toast.line(format!("{} de {}", does(seat, "recave"), chips(text, stack)))
            }
            Event::Restarted => Headline.line("Un nouveau Sit & Go"),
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
    let (posts, ante_of) = (does(text, seat, "pose"), format!("une ante de {}", chips(text, ante)));
    match (ante.is_zero(), blind.is_zero()) {
        (true, _) => format!("{posts} une blinde de {}", chips(text, blind)),
        (_, true) => format!("{posts} {ante_of}"),
        _ => format!("{posts} une blinde de {} et {ante_of}", chips(text, blind)),
    }
}

fn total(text: Text, award: &Award) -> String {
    chips(text, award.shares.iter().map(|&(_, share)| share).sum())
}

/// An award is such as "Big Al gagne le pot annexe (240) : Paire d’as, acolyte dame".
pub fn award(text: Text, view: &View, award: &Award) -> String {
    let pot = match (award.pot, award.pots) {
        (_, 1) => "le pot".into(),
        (0, _) => "le pot principal".into(),
        (_, 2) => "le pot annexe".into(),
        (side, _) => format!("le pot annexe {side}"),
    };
    let winners: Vec<Seat> = award.shares.iter().map(|&(seat, _)| seat).collect();
    let who = all_do(text, &winners, if winners.len() > 1 { "partage" } else { "gagne" });
    let hand =
        award.value.map(|value| format!(" : {}", with_kicker(text, value, view.winning_kicker(award))));
    format!("{who} {pot} ({}){}", total(text, award), hand.unwrap_or_default())
}
