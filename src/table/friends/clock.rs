//! The turn clock and each player's time bank, or with no clock, the host's call for a move.

use serde::{Deserialize, Serialize};

use super::{Denial, FriendsTable, Happening};
use crate::engine::Seat;
use crate::table::{Hosted, PersonId};

/// A move that is made in time gives a time bank back this many milliseconds.
const REFILL: u64 = 1000;

/// Whom the table waits for, and how long it has. It is relative, since a device's own time may be wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    /// Each seat has the milliseconds in its time bank.
    pub seats: Vec<(Seat, u64)>,
    /// This is negative while the last move is still on show.
    pub millis_gone: i64,
}

impl Clock {
    /// How many milliseconds a turn with no clock must have lasted before its move can be called for.
    pub fn patience(is_away: bool) -> u64 {
        if is_away { 3000 } else { 20_000 }
    }
}

impl<G: Hosted> FriendsTable<G> {
    /// The clock, as it stood or would have at time zero.
    pub(super) fn clock(&self) -> Option<Clock> {
        let (table, full) = (self.table()?, self.setup.terms.turn_millis().unwrap_or(0));
        let with_bank = |seat| (seat, full.saturating_sub(self.member_at(seat).map_or(0, |it| it.bank_used)));
        let seats: Vec<_> = table.seats_asked().into_iter().map(with_bank).collect();
        let began = table.turn_began().filter(|_| !seats.is_empty())?;
        Some(Clock { seats, millis_gone: -(began.0 as i64) })
    }

    /// Notes that this person has made a move of their own, in this many milliseconds.
    pub(super) fn note_move(&mut self, id: PersonId, taken: u64) {
        let turn = self.setup.terms.turn_millis().unwrap_or(0);
        if let Some(member) = self.group.member_mut(id) {
            member.timeouts = 0;
            member.bank_used = match taken.saturating_sub(turn) {
                0 => member.bank_used.saturating_sub(REFILL),
                over => turn.min(member.bank_used + over),
            };
        }
    }

    /// Notes that this seat's move has had to be made for it.
    pub(super) fn note_timeout(&mut self, seat: Seat) {
        let Some(member) = self.member_at(seat) else { return };
        let (id, who, turn) = (member.person.id, member.name(), self.setup.terms.turn_millis());
        // With no clock, the host would otherwise have to call for each move of someone who has gone.
        let has_gone = turn.is_none() && !self.group.is_connected(member);
        let Some(member) = self.group.member_mut(id) else { return };
        member.time_out(has_gone);
        member.bank_used = turn.unwrap_or(0);
        let sits_out = member.sits_out();
        if turn.is_some() {
            self.group.note(Happening::TimedOut(who.clone()));
        }
        if sits_out {
            self.group.note(Happening::SatOut(who));
        }
    }

    /// Has the out-of-time move made for a seat. The host may ask that for anyone, and anyone for the host.
    pub(super) fn call_time(&mut self, caller: PersonId, seat: Seat) -> Result<(), Denial> {
        let (table, member) = self.table().zip(self.member_at(seat)).ok_or(Denial::NotNow)?;
        if ![caller, member.person.id].contains(&self.group.host) {
            return Err(Denial::NotTheHost);
        }
        // The move may have been made meanwhile, or this may be a double tap.
        if !table.seats_asked().contains(&seat) || table.is_time_called(seat) {
            return Ok(());
        }
        let began =
            table.turn_began().filter(|_| self.setup.terms.turn_seconds.is_none()).ok_or(Denial::NotNow)?;
        if self.group.now.0 < began.0 + Clock::patience(!self.group.is_connected(member)) {
            return Err(Denial::TooSoon);
        }
        self.group.note(Happening::TimeCalled { who: member.name(), by: self.group.name_of(caller) });
        self.table_mut().into_iter().for_each(|table| table.call_time(seat));
        Ok(())
    }
}
