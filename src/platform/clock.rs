//! The time, and sharing it between long computations and the page.

use std::pin::pin;

use chrono::NaiveDate;
use gloo_timers::future::TimeoutFuture;

use crate::engine::run_slice;
use crate::table::Timestamp;

/// How many milliseconds a computation may go on starting slices before the browser gets a turn.
const TURN_MILLIS: u64 = 6;
/// How many milliseconds background work waits, so that whatever set it off is painted first.
pub const PAINT_MILLIS: u32 = 20;

pub fn now() -> Timestamp {
    Timestamp(js_sys::Date::now() as u64)
}

/// Today's date in UTC.
pub fn today() -> NaiveDate {
    now().date()
}

/// Whether work that began at this time should now give the browser a turn.
pub fn has_had_its_turn(since: Timestamp) -> bool {
    now().0.abs_diff(since.0) >= TURN_MILLIS
}

/// Runs a computation a few slices at a time, after the next paint. It must await nothing but `yield_now`.
pub async fn in_slices<T>(work: impl IntoFuture<Output = T>) -> T {
    let mut work = pin!(work.into_future());
    TimeoutFuture::new(PAINT_MILLIS).await;
    loop {
        let started = now();
        while !has_had_its_turn(started) {
            if let Some(result) = run_slice(work.as_mut()) {
                return result;
            }
        }
        TimeoutFuture::new(0).await;
    }
}
