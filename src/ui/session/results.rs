//! What becomes of a hand that has ended.

use crate::platform::clock;
use crate::platform::host::{self, Notice};
use crate::records::{Stats, StorageError, Store, daily, inbox, set_aside};
use crate::table::{Count, FinishedHand, GameId, HandId, Origin, SaveError};
use crate::ui::state::ClubStorage;

/// Keeps the results of one table's hands.
#[derive(Clone, Copy)]
pub struct Results {
    pub storage: ClubStorage,
    pub game: GameId,
    pub origin: Origin,
}

impl Results {
    /// Puts a hand in the statistics and the history, and tells the host page, unless that has been done.
    pub fn add(self, FinishedHand { id, report, record, .. }: FinishedHand) {
        if !self.count(&id, &report.tally, record.is_some()) {
            return;
        }
        if let Some(record) = record {
            self.storage
                .keep_hand(self.game, &if self.is_repeat() { inbox::as_practice(&record) } else { record });
        }
        if report.tally.contains(&(Count::PLAYED, 1)) {
            self.storage.ask_to_persist();
        }
        host::tell(self.game, Notice::HandFinished { won: report.won, net: report.net });
        if let Some(won) = report.game_won {
            host::tell(self.game, Notice::GameOver { won, score: report.score });
        }
    }

    pub fn add_abandoned(self, id: &HandId, tally: &[(Count, i64)]) {
        self.count(id, tally, false);
    }

    /// Keeps what each seat won, if this is a daily table.
    pub fn add_final_winnings(self, winnings: &[i64]) {
        if let Origin::Daily(date) = self.origin {
            self.storage.warn_if_failed(daily::add_result(
                &mut self.storage.get(),
                self.game,
                date,
                winnings.into(),
                clock::now(),
            ));
        }
    }

    /// Whether this is a daily table that has already been played to its end.
    pub fn is_repeat(self) -> bool {
        matches!(self.origin, Origin::Daily(date) if daily::is_finished(&self.storage.get(), self.game, date))
    }

    /// Adds a hand to the statistics, and returns false if it was there already.
    fn count(self, id: &HandId, tally: &[(Count, i64)], is_kept: bool) -> bool {
        let before = match self.read_stats() {
            Ok(Some(stats)) => stats,
            unread => {
                self.storage.warn_if_failed(unread.map(drop));
                return true;
            }
        };
        let mut stats = before.clone();
        stats.add(if self.is_repeat() { &[] } else { tally });
        // Most rounds of War change nothing, and are not worth remembering.
        if stats == before && !is_kept {
            return true;
        }
        let is_new = stats.admit(id);
        if is_new {
            self.storage.warn_if_failed(self.storage.get().write(&Stats::key(self.game), &stats.write()));
        }
        is_new
    }

    /// The statistics are read afresh each time, since another tab may have added to them.
    fn read_stats(self) -> Result<Option<Stats>, StorageError> {
        let Some(stored) = self.storage.get().read(&Stats::key(self.game)) else {
            return Ok(Some(Stats::default()));
        };
        match Stats::read(&stored) {
            Ok(stats) => Ok(Some(stats)),
            // An old tab left open over an update must not restart the new version's counts.
            Err(SaveError::Newer { .. }) => Ok(None),
            Err(_) => {
                set_aside::add(&mut self.storage.get(), self.game, &stored)?;
                self.storage.notify(msg!(club::statistics_set_aside));
                Ok(Some(Stats::default()))
            }
        }
    }
}
