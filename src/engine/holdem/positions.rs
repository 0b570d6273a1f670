//! Where the button and the blinds go next, and who is dealt in, as people come and go at a cash table.

use crate::engine::Seat;

/// What the blinds must know of the seats that were not in the last hand.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entrants {
    /// The seats whose player was not dealt the last hand.
    pub seats: Vec<Seat>,
    /// Those who have missed a big blind, and must post one to be dealt in.
    pub owing: Vec<Seat>,
    /// Those who would sooner wait for the big blind than post one.
    pub waiting: Vec<Seat>,
}

pub(super) struct Positions {
    pub button: Seat,
    pub small_blind: Seat,
    pub big_blind: Seat,
    pub dealt_in: Vec<Seat>,
    /// The seats that post a live big blind for one that they missed.
    pub posting: Vec<Seat>,
}

/// The table as the last hand left it.
pub(super) struct Rotation<'a> {
    pub seats: usize,
    pub button: Seat,
    /// There is none before a game's first hand.
    pub big_blind: Option<Seat>,
    /// The seats that have chips and are not sitting out.
    pub ready: Vec<Seat>,
    pub entrants: &'a Entrants,
}

impl Rotation<'_> {
    /// The next hand's positions, unless fewer than two are ready.
    pub fn next(&self) -> Option<Positions> {
        match self.big_blind {
            Some(last) if self.ready.iter().any(|&seat| self.is_entrant(seat)) => {
                self.with_entrants(last).or_else(|| self.with_entrants_free(last))
            }
            _ => self.moved_on(),
        }
    }

    /// The entrants once a hand has been dealt in these positions.
    pub fn entrants_after(&self, hand: &Positions) -> Entrants {
        let is_left_out = |seat: &Seat| !hand.dealt_in.contains(seat);
        let has_missed = |seat: &Seat| {
            let is_passed = self.big_blind.is_some_and(|last| self.is_between(*seat, last, hand.big_blind));
            self.entrants.owing.contains(seat) || (is_passed && !self.ready.contains(seat))
        };
        let seats: Vec<Seat> = Seat::all(self.seats).filter(is_left_out).collect();
        let owing = seats.iter().copied().filter(has_missed).collect();
        Entrants { seats, owing, waiting: self.entrants.waiting.clone() }
    }

    /// With nobody coming in, the button moves one place and the blinds follow it.
    fn moved_on(&self) -> Option<Positions> {
        let stays = self.big_blind.is_none() && self.ready.contains(&self.button);
        let button = if stays { self.button } else { self.ready_after(self.button).next()? };
        Some(self.for_all_ready(match self.ready_after(button).collect::<Vec<_>>()[..] {
            // On dropping to two, nobody posts the big blind twice running.
            [other, _] if Some(other) == self.big_blind => [other, other, button],
            [other, _] => [button, button, other],
            [small, big, ..] => [button, small, big],
            _ => return None,
        }))
    }

    /// The button and the small blind stay among those who played the last hand, and nobody comes in between
    /// the two. It is `None` if that would leave fewer than three.
    fn with_entrants(&self, last_big_blind: Seat) -> Option<Positions> {
        let stayers: Vec<Seat> =
            self.ready_after(self.button).filter(|&seat| !self.is_entrant(seat)).collect();
        let (button, small_blind) = match stayers[..] {
            [first, second] if first == last_big_blind => (second, first),
            [first, second, ..] => (first, second),
            _ => return None,
        };
        let big_blind = self.ready_after(small_blind).next().filter(|&seat| seat != button)?;
        let owes = |seat: &Seat| *seat != big_blind && self.entrants.owing.contains(seat);
        let comes_in = |seat: &Seat| {
            !(self.is_between(*seat, button, small_blind)
                || owes(seat) && self.entrants.waiting.contains(seat))
        };
        let dealt_in: Vec<Seat> = self.ready.iter().copied().filter(comes_in).collect();
        let posting = dealt_in.iter().copied().filter(owes).collect();
        Some(Positions { button, small_blind, big_blind, dealt_in, posting })
    }

    /// At a table this short everyone comes in free, and whoever had the big blind passes it on.
    fn with_entrants_free(&self, last_big_blind: Seat) -> Option<Positions> {
        if !self.ready.contains(&last_big_blind) {
            return self.moved_on();
        }
        Some(self.for_all_ready(match self.ready_after(last_big_blind).collect::<Vec<_>>()[..] {
            [big, other] => [other, other, big],
            [big, .., button, small] => [button, small, big],
            _ => return None,
        }))
    }

    fn for_all_ready(&self, [button, small_blind, big_blind]: [Seat; 3]) -> Positions {
        Positions { button, small_blind, big_blind, dealt_in: self.ready.clone(), posting: Vec::new() }
    }

    fn is_entrant(&self, seat: Seat) -> bool {
        self.entrants.seats.contains(&seat)
    }

    fn ready_after(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        seat.clockwise(self.seats).filter(|seat| self.ready.contains(seat))
    }

    /// Whether `seat` lies strictly between the other two, clockwise.
    fn is_between(&self, seat: Seat, from: Seat, to: Seat) -> bool {
        from.clockwise(self.seats).take_while(|&other| other != to).any(|other| other == seat)
    }
}
