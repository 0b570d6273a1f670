//! The time, and sharing it between long computations and the page.

use std::pin::pin;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use chrono::NaiveDate;
use gloo_timers::future::TimeoutFuture;

use crate::engine::run_slice;
use crate::records::TimeZone;
use crate::table::Timestamp;

/// How many milliseconds a computation may go on starting slices before the browser gets a turn.
const TURN_MILLIS: u64 = 6;
/// How many milliseconds background work waits, so that whatever set it off is painted first.
pub const PAINT_MILLIS: u32 = 20;

/// How many milliseconds the table must have been still for before anything is done in spare time.
const QUIET_MILLIS: u32 = 250;

/// A count that moves whenever the page does something that the player is waiting for.
static ACTIVITY: AtomicU32 = AtomicU32::new(0);
static IS_WAITING: AtomicBool = AtomicBool::new(false);

pub const LOCAL_ZONE: TimeZone =
    TimeZone(|at| (js_sys::Date::new(&(at.0 as f64).into()).get_timezone_offset() * -60_000.0) as i64);

pub fn now() -> Timestamp {
    Timestamp(js_sys::Date::now() as u64)
}

/// Today's date in UTC.
pub fn today() -> NaiveDate {
    now().date()
}

/// Whether work that began at this time should now give the browser a turn.
pub fn has_had_its_turn(since: Timestamp) -> bool {
    IS_WAITING.swap(false, Ordering::Relaxed) || now().0.abs_diff(since.0) >= TURN_MILLIS
}

/// Has the work in hand give the browser a turn at once, since it is waiting for a worker.
pub fn end_turn() {
    IS_WAITING.store(true, Ordering::Relaxed);
}

/// Runs a computation a few slices at a time, after the next paint. It may await only what a `Task` may.
pub async fn in_slices<T>(work: impl IntoFuture<Output = T>) -> T {
    let mut work = pin!(work.into_future());
    TimeoutFuture::new(PAINT_MILLIS).await;
    loop {
        let started = now();
        note_activity();
        while !has_had_its_turn(started) {
            if let Some(result) = run_slice(work.as_mut()) {
                return result;
            }
        }
        TimeoutFuture::new(0).await;
    }
}

/// Lets the browser paint and take input. A hidden page has no need to, and its timers are slow.
pub async fn give_way() {
    if !super::document().hidden() {
        TimeoutFuture::new(0).await;
    }
}

/// Holds back whatever runs in [`SpareTime`].
pub fn note_activity() {
    ACTIVITY.fetch_add(1, Ordering::Relaxed);
}

/// Runs computations that nobody is waiting for, only while nothing else is going on.
#[derive(Default)]
pub struct SpareTime {
    turn_started: Timestamp,
    activity: Option<u32>,
}

impl SpareTime {
    /// Waits, unless the last turn has time left.
    pub async fn turn(&mut self) {
        let activity = || Some(ACTIVITY.load(Ordering::Relaxed));
        if self.activity == activity() && !has_had_its_turn(self.turn_started) {
            return;
        }
        TimeoutFuture::new(0).await;
        while std::mem::replace(&mut self.activity, activity()) != activity() {
            TimeoutFuture::new(QUIET_MILLIS).await;
        }
        self.turn_started = now();
    }

    /// `work` may await only what a `Task` may.
    pub async fn run<T>(&mut self, work: impl IntoFuture<Output = T>) -> T {
        let mut work = pin!(work.into_future());
        loop {
            if let Some(result) = run_slice(work.as_mut()) {
                return result;
            }
            self.turn().await;
        }
    }
}
