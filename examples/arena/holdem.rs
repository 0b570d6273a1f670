//! A sitting at Hold'em: the same deals, played once from each seat.

use bayou_club::internal::holdem::{Move, Notes, View, bot};
use bayou_club::internal::{Character, FastRng, Game, Level, Opponent, Seat, Secret, block_on};

use crate::estimate::{Estimate, Strategies};
use crate::local_response::{self, Computer};
use crate::partners::Partner;
use crate::play::Play;

/// An Expert starts each sitting knowing nothing of its opponents, so its learning is paid for.
pub const HANDS: usize = 100;

/// The eight characters take the seats in turn, so that every style is measured.
pub fn character(seat: Seat, level: Level, sitting: usize) -> Opponent {
    Opponent { level, style: Character::CLUB[(seat.index() + sitting) % Character::CLUB.len()].style() }
}

pub fn computer(view: &View, who: Opponent, notes: &[Notes], rng: &mut FastRng) -> Move {
    block_on(bot::choose(view, who, notes, rng)).expect("it is this seat's turn")
}

/// The hero's big blinds per 100 hands. Every hand starts 100 big blinds deep.
pub fn sitting(level: Level, partner: Partner, seats: u8, secret: Secret, number: usize) -> f64 {
    let mut won = 0.0;
    for hero in Seat::all(seats.into()) {
        let mut table = Table { hero, level, partner, number, notes: vec![Notes::default(); seats.into()] };
        for hand in 0..HANDS {
            won +=
                table.play(Play::deal(seats, Seat((hand % usize::from(seats)) as u8), secret, hand as u32));
        }
    }
    100.0 * won / (HANDS * usize::from(seats)) as f64
}

struct Table {
    hero: Seat,
    level: Level,
    partner: Partner,
    /// The sitting's number.
    number: usize,
    notes: Vec<Notes>,
}

impl Table {
    /// The big blinds that the hero wins in a hand.
    fn play(&mut self, mut play: Play) -> f64 {
        let Table { hero, partner, number, ref notes, .. } = *self;
        let who = character(hero, self.level, number);
        let mut estimate = Estimate::new(&play, hero);
        let mut watched = Computer { who, notes, history: Vec::new(), luck: play.rng(Seat(u8::MAX - 1)) };
        let answer = |view: &View, rng: &mut FastRng| match partner {
            Partner::Regular => computer(view, character(view.seat, Level::Regular, number), notes, rng),
            _ => partner.choose(view, rng),
        };
        while let Some(view) = play.bettor() {
            let (seat, rng) = (view.seat, &mut play.rng(view.seat));
            let choice = if seat == hero {
                let choice = computer(&view, who, notes, rng);
                let strategies = block_on(bot::strategies(&view, who, notes));
                estimate.choose(&play, choice, strategies.as_ref().map(|it| it as Strategies), answer);
                watched.history.push((view.clone(), choice));
                choice
            } else if matches!(partner, Partner::LocalResponse { .. }) && view.board.len() > 3 {
                local_response::choose(&play.game, seat, &mut watched).unwrap_or_else(|| answer(&view, rng))
            } else {
                answer(&view, rng)
            };
            play.bet(seat, choice);
            estimate.go_on(&mut play);
        }
        play.game.decisions().iter().for_each(|decision| self.notes[decision.seat.index()].add(decision));
        estimate.result() / play.game.view(hero).stakes.big_blind.0 as f64
    }
}
