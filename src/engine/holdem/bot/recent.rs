//! The latest readings, so that a hand's next decision need not solve its earlier streets again. A reading is
//! the same with or without them.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::Arc;

use super::history::PublicHistory;
use super::reading::Reading;
use super::tendencies::Tendencies;

const KEPT: usize = 24;

thread_local! {
    /// The one that was last of use is first.
    static RECENT: RefCell<VecDeque<(PublicHistory, Tendencies, Arc<Reading>)>> = RefCell::default();
}

/// The reading that has got furthest into this hand, and how many decisions it has read.
pub fn latest_in(history: &PublicHistory, tendencies: &Tendencies) -> Option<(usize, Arc<Reading>)> {
    RECENT.with_borrow_mut(|recent| {
        let earlier =
            (0..).zip(&*recent).filter(|(_, (then, by, _))| then.leads_to(history) && by == tendencies);
        let (read, place) = earlier.map(|(place, (then, ..))| (then.decisions.len(), place)).max()?;
        let found = recent.remove(place)?;
        let reading = found.2.clone();
        recent.push_front(found);
        Some((read, reading))
    })
}

pub fn keep(history: PublicHistory, tendencies: &Tendencies, reading: Arc<Reading>) {
    RECENT.with_borrow_mut(|recent| {
        recent.truncate(KEPT - 1);
        recent.push_front((history, tendencies.clone(), reading));
    });
}
