//! A guard for a button that stays under the finger after it has been pressed.

use leptos::prelude::*;

use crate::platform::clock;
use crate::table::{DOUBLE_TAP_GUARD, Timestamp};

#[derive(Clone, Copy, Default)]
pub struct DoubleTapGuard(StoredValue<Timestamp>);

impl DoubleTapGuard {
    /// Whether a press now is not the tail of a double tap.
    pub fn lets_through(self) -> bool {
        let (now, mut last) = (clock::now(), self.0.write_value());
        let is_fresh = now.0.abs_diff(last.0) > DOUBLE_TAP_GUARD.into();
        *last = if is_fresh { now } else { *last };
        is_fresh
    }
}
