//! All that is public about a hand so far. Ranges are worked out from this alone, so no hole card can get
//! into them.

use crate::engine::holdem::{Bet, Decision, SeatView, Stakes, Status, View};
use crate::engine::{Card, Chips, Seat};

#[derive(Clone, PartialEq)]
pub struct PublicHistory {
    /// Whose decision it is.
    pub hero: Seat,
    pub stakes: Stakes,
    pub big_blind: Option<Seat>,
    /// Those who were dealt in, in the order that they act after the flop.
    pub players: Vec<Player>,
    pub prizes: Vec<u8>,
    pub board: Vec<Card>,
    pub decisions: Vec<Decision>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Player {
    pub seat: Seat,
    /// Their ante and blind, and their chips after those.
    pub posted: Chips,
    chips: Chips,
}

impl PublicHistory {
    pub fn of(view: &View) -> PublicHistory {
        let seats = view.button.clockwise(view.seats.len()).map(|seat| view.at(seat));
        let dealt_in = seats.filter(|at| at.status != Status::Out);
        let player = |at: SeatView| {
            let bet = put_in(&view.decisions, at.seat);
            Player { seat: at.seat, posted: at.staked.saturating_sub(bet), chips: at.purse.chips + bet }
        };
        PublicHistory {
            hero: view.seat,
            stakes: view.stakes,
            big_blind: view.blinds.map(|[_, big]| big),
            players: dealt_in.map(player).collect(),
            prizes: view.prizes.clone(),
            board: view.board.clone(),
            decisions: view.decisions.clone(),
        }
    }

    /// Whether this is an earlier point of the same hand as `later`, or the same point.
    pub fn leads_to(&self, later: &PublicHistory) -> bool {
        later.decisions.starts_with(&self.decisions)
            && later.board.starts_with(&self.board)
            && (self.hero, self.stakes, self.big_blind) == (later.hero, later.stakes, later.big_blind)
            && self.players == later.players
            && self.prizes == later.prizes
    }

    /// The history as it was when the decision with this place was due.
    pub fn up_to(&self, place: usize) -> PublicHistory {
        let mut then = self.clone();
        then.board.truncate(self.decisions[place].spot.board);
        then.decisions.truncate(place);
        then
    }

    /// The hand as it stood after this many decisions.
    pub fn after(&self, decisions: usize) -> Scene<'_> {
        Scene { history: self, past: &self.decisions[..decisions] }
    }
}

/// A point in a [`PublicHistory`].
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub history: &'a PublicHistory,
    pub past: &'a [Decision],
}

impl<'a> Scene<'a> {
    /// The seats that have not folded, in the order that they act after the flop.
    pub fn still_in(self) -> impl Iterator<Item = Seat> + 'a {
        let has_folded = move |seat| self.past.iter().any(|past| past.seat == seat && past.bet == Bet::Fold);
        self.history.players.iter().map(|player| player.seat).filter(move |&seat| !has_folded(seat))
    }

    pub fn rivals_of(self, seat: Seat) -> impl Iterator<Item = Seat> + 'a {
        self.still_in().filter(move |&other| other != seat)
    }

    /// Whether `seat` acts after `other` from the flop on.
    pub fn has_position(self, seat: Seat, other: Seat) -> bool {
        self.still_in().find(|&first| first == seat || first == other) == Some(other)
    }

    pub fn behind(self, seat: Seat) -> Chips {
        let stack = self.history.players.iter().find(|player| player.seat == seat).map(|player| player.chips);
        stack.unwrap_or_default().saturating_sub(put_in(self.past, seat))
    }

    /// The decisions on the street with this many shared cards.
    pub fn street(self, board: usize) -> &'a [Decision] {
        let place = |board| self.past.partition_point(|past| past.spot.board < board);
        &self.past[place(board)..place(board + 1)]
    }

    /// The last player to bet or raise on the street with this many shared cards.
    pub fn raiser(self, board: usize) -> Option<Seat> {
        self.street(board).iter().rfind(|past| past.raised_to().is_some()).map(|past| past.seat)
    }

    /// Whether a bet by `seat` would lead into the player who bet or raised last on the street before.
    pub fn would_lead(self, seat: Seat, board: usize) -> bool {
        let raiser = self.raiser(if board > 3 { board - 1 } else { 0 }).filter(|_| board > 0);
        self.raiser(board).is_none()
            && raiser.is_some_and(|raiser| {
                raiser != seat && self.has_position(raiser, seat) && !self.behind(raiser).is_zero()
            })
    }
}

/// The chips that this seat's decisions put in the pot.
pub fn put_in(decisions: &[Decision], seat: Seat) -> Chips {
    let cost = |decision: &Decision| match decision.bet {
        Bet::Fold | Bet::Check => Chips::ZERO,
        Bet::Call(chips) => chips,
        Bet::Open(to) | Bet::RaiseTo(to) => (to + decision.spot.call).saturating_sub(decision.spot.to_match),
    };
    decisions.iter().filter(|decision| decision.seat == seat).map(cost).sum()
}
