//! The daily tables. Each date has a save of its own, and then a result that is kept for good.

use chrono::{Datelike, NaiveDate, TimeDelta};
use serde::{Deserialize, Serialize};

use super::{Scorecard, StorageError, Store, night};
use crate::table::{GameId, Origin, Timestamp, origin_of_save, read_date, wire};

/// Format 1 has par in the place of accuracy.
const FORMAT: u32 = 2;
/// A save is thirty times the size of a result, so a finished table keeps it for only this many days.
const DAYS_KEPT: i32 = 7;
/// A table that is finished within this long after its midnight still counts towards a streak.
const GRACE: TimeDelta = TimeDelta::hours(1);

/// A date's result, as it is stored. A table writes one with `()` for `S`, and so needs no code for scorecards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DailyResult<S = Scorecard> {
    format: u32,
    /// What each seat won. The player's is the first.
    pub winnings: Vec<i64>,
    /// The scorecard is added once the coach has reviewed the hands.
    pub scorecard: Option<S>,
    /// Whether it was finished after its day, and so is part of no streak.
    #[serde(default)]
    pub is_late: bool,
}

/// Runs of days on each of which a daily table was finished.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The run that ends today or, until today's table is played, yesterday.
    pub current: u32,
    pub longest: u32,
}

/// The storage key of this date's table.
pub fn slot(game: GameId, date: NaiveDate) -> String {
    Origin::Daily(date).slot(game)
}

fn result_key(game: GameId, date: NaiveDate) -> String {
    format!("{}:daily-result:{date}", game.slug())
}

/// Whether this date's table has been played to its end, so that playing it again counts for nothing.
pub fn is_finished(store: &dyn Store, game: GameId, date: NaiveDate) -> bool {
    store.read(&result_key(game, date)).is_some()
}

pub fn result(store: &dyn Store, game: GameId, date: NaiveDate) -> Option<DailyResult> {
    wire::read_versioned(&store.read(&result_key(game, date))?, FORMAT).ok()
}

/// The dates that have a result, in no order.
pub fn finished_dates(store: &dyn Store, game: GameId) -> Vec<NaiveDate> {
    let prefix = format!("{}:daily-result:", game.slug());
    store.keys().iter().filter_map(|key| read_date(key.strip_prefix(&prefix)?)).collect()
}

/// Keeps a date's first result, and drops what older tables no longer need.
pub fn add_result(
    store: &mut dyn Store,
    game: GameId,
    date: NaiveDate,
    winnings: Vec<i64>,
    finished_at: Timestamp,
) -> Result<(), StorageError> {
    if is_finished(store, game, date) {
        return Ok(());
    }
    let is_late = Timestamp(finished_at.0.saturating_sub(GRACE.num_milliseconds() as u64)).date() > date;
    let result = DailyResult { format: FORMAT, winnings, scorecard: None::<()>, is_late };
    store.write(&result_key(game, date), &wire::write(&result))?;
    let prefix = format!("{}:daily:", game.slug());
    for key in store.keys() {
        let old = key.strip_prefix(&prefix).and_then(|rest| read_date(rest.split(':').next()?));
        // An unfinished table keeps its save, but not its hands, which are ten times the size.
        let is_spent = |old: NaiveDate| {
            date.num_days_from_ce() - old.num_days_from_ce() > DAYS_KEPT
                && (night::slot_of(&key).is_some() || is_finished(store, game, old))
        };
        if old.is_some_and(is_spent) {
            store.remove(&key);
        }
    }
    Ok(())
}

/// Adds the scorecard to a date's result, unless it has one, or these winnings are from playing the table again.
pub fn add_scorecard(
    store: &mut dyn Store,
    game: GameId,
    date: NaiveDate,
    winnings: &[i64],
    scorecard: Scorecard,
) -> Result<(), StorageError> {
    match result(store, game, date) {
        Some(first) if first.scorecard.is_none() && first.winnings == winnings => store.write(
            &result_key(game, date),
            &wire::write(&DailyResult { format: FORMAT, scorecard: Some(scorecard), ..first }),
        ),
        _ => Ok(()),
    }
}

/// A day counts if the table of any of these games was finished on it.
pub fn streak(store: &dyn Store, games: &[GameId], today: NaiveDate) -> Streak {
    let on_time = |&game: &GameId| {
        let counts =
            move |&date: &NaiveDate| date <= today && result(store, game, date).is_some_and(|it| !it.is_late);
        finished_dates(store, game).into_iter().filter(counts)
    };
    let mut days: Vec<i32> = games.iter().flat_map(on_time).map(|date| date.num_days_from_ce()).collect();
    days.sort_unstable();
    days.dedup();
    let runs = || days.chunk_by(|day, next| day + 1 == *next);
    let is_alive = days.last().is_some_and(|last| last + 1 >= today.num_days_from_ce());
    let length = |run: Option<&[i32]>| run.map_or(0, <[i32]>::len) as u32;
    Streak {
        current: length(runs().next_back().filter(|_| is_alive)),
        longest: length(runs().max_by_key(|run| run.len())),
    }
}

/// Release 0.1.0 kept one daily table for each game, whatever its date. This moves it to that date's key.
pub fn migrate(store: &mut dyn Store, game: GameId) -> Result<(), StorageError> {
    let old_key = format!("{}:daily", game.slug());
    let Some(save) = store.read(&old_key) else { return Ok(()) };
    match origin_of_save(&save) {
        Some(Origin::Daily(date)) if store.read(&slot(game, date)).is_none() => {
            store.write(&slot(game, date), &save)?
        }
        _ => super::set_aside::add(store, game, &save)?,
    }
    store.remove(&old_key);
    Ok(())
}
