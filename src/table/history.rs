//! What has happened at a table, and when.

use std::collections::VecDeque;

const ARCHIVED_HANDS: usize = 200;

/// Milliseconds since 1970. The rules never see it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timestamp(pub u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry<E> {
    pub at: Timestamp,
    pub event: E,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History<E> {
    /// The hand being played, or the last one.
    pub current: Vec<Entry<E>>,
    /// Earlier hands since the table was opened or reloaded, newest first.
    pub archive: VecDeque<Vec<Entry<E>>>,
}

impl<E> History<E> {
    pub(super) fn new() -> History<E> {
        History { current: Vec::new(), archive: VecDeque::new() }
    }

    pub(super) fn start_hand(&mut self) {
        if !self.current.is_empty() {
            self.archive.truncate(ARCHIVED_HANDS - 1);
            self.archive.push_front(std::mem::take(&mut self.current));
        }
    }
}
