//! A tournament's clock, which moves it through its levels and breaks.

use serde::{Deserialize, Serialize};

use super::members::Member;
use super::{Denial, FriendsTable, Happening, Period, Tournament};
use crate::table::{Hosted, Timestamp};

/// A running clock is stored this often, in milliseconds, so that a restart gives back no more than that.
const SAVED_EVERY: u64 = 10_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelClock {
    /// The place in the schedule.
    pub period: usize,
    /// The milliseconds of that period that have gone.
    pub millis_gone: u64,
    pub is_running: bool,
}

impl<G: Hosted> FriendsTable<G> {
    /// The terms of the tournament in progress, if there is one.
    pub(super) fn tournament(&self) -> Option<&Tournament> {
        self.setup.tournament.as_ref().filter(|_| self.table().is_some())
    }

    fn period(&self, ahead: usize) -> Option<Period> {
        Some(self.tournament()?.period(self.level.period + ahead))
    }

    pub(super) fn is_on_a_break(&self) -> bool {
        self.period(0).is_some_and(|period| period.stakes.is_none())
    }

    pub(super) fn is_entry_open(&self) -> bool {
        self.tournament().is_some_and(|terms| terms.is_entry_open_at(self.level.period))
    }

    /// Adds the milliseconds that have passed, if the clock ran through them, and starts or stops it.
    pub(super) fn run_level_clock(&mut self, millis: u64) {
        let is_keen = |it: &Member| self.group.is_connected(it) && (!it.sits_out() || self.is_on_a_break());
        let is_attended = self.group.players().any(is_keen);
        let is_running = self.tournament().is_some() && is_attended && !self.is_paused;
        let before = self.level;
        self.level.millis_gone += if before.is_running { millis } else { 0 };
        self.level.is_running = is_running;
        self.group.is_unsaved |= before.millis_gone / SAVED_EVERY != self.level.millis_gone / SAVED_EVERY
            || before.is_running != is_running;
    }

    /// When the clock next needs looking at. Every period ends at such a time.
    pub(super) fn next_level_check(&self) -> Option<Timestamp> {
        let wait = SAVED_EVERY - self.level.millis_gone % SAVED_EVERY;
        self.level.is_running.then(|| Timestamp(self.group.now.0 + wait))
    }

    /// Whether the next period is due. A break waits for the hand in play.
    pub(super) fn is_period_over(&self) -> bool {
        let Some((now, next)) = self.period(0).zip(self.period(1)) else { return false };
        let is_in_a_hand = self.table().is_some_and(|table| table.is_in_a_hand());
        self.level.millis_gone >= now.millis() && (next.stakes.is_some() || !is_in_a_hand)
    }

    pub(super) fn start_next_period(&mut self) {
        let was_open = self.is_entry_open();
        self.level = LevelClock { period: self.level.period + 1, millis_gone: 0, ..self.level };
        let Some((terms, period)) = self.tournament().zip(self.period(0)) else { return };
        let number = terms.level_at(self.level.period);
        self.group.note(match period.stakes {
            Some(stakes) => Happening::Level { number, stakes },
            None => Happening::Break { minutes: period.minutes },
        });
        if was_open && !self.is_entry_open() {
            self.group.note(Happening::EntryClosed);
            self.answer_every_rebuy(false);
        }
    }

    pub(super) fn end_break(&mut self) -> Result<(), Denial> {
        if self.is_on_a_break() {
            self.start_next_period();
        }
        self.tournament().map(drop).ok_or(Denial::NotNow)
    }
}
