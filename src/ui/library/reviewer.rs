//! The coach's way through the library, in the page's spare time.

use std::cmp::Reverse;

use leptos::prelude::*;
use leptos::reactive::spawn_local_scoped_with_cancellation;

use super::HandLibrary;
use crate::engine::Seat;
use crate::platform::clock::{self, SpareTime};
use crate::records::library::{Digest, Filter, Listed, Names, Summary, Version, Viewpoint};
use crate::table::Timestamp;

/// How many hands are read from the database at once.
const HANDS_A_READ: usize = 25;
/// The most milliseconds that findings wait before they are stored and shown.
const STORE_MILLIS: u64 = 1000;

#[derive(Clone, Copy, PartialEq)]
enum Work {
    /// Opening a hand from another player's seat, which is quick.
    Summary,
    /// Reviewing only the big pots, where the costly mistakes are.
    BigPots,
    Review,
}

pub fn start(library: HandLibrary) {
    // Running again cancels the task of the last run. What that had stored is not done again.
    Effect::new(move || {
        library.hands_changed.track();
        library.storage.epoch();
        let (filter, names, is_stopped) =
            (library.filter.get(), library.names.get(), library.is_review_stopped.get());
        spawn_local_scoped_with_cancellation(async move {
            let mut reviewer = Reviewer {
                library,
                names,
                time: SpareTime::default(),
                done: Vec::new(),
                stored_at: clock::now(),
            };
            // The hands on show come first, and then the rest of the player's own.
            let filters = [(filter != Filter::default()).then_some(filter), Some(Filter::default())];
            for filter in filters.iter().flatten() {
                reviewer.work(filter, Work::Summary).await;
                if !is_stopped {
                    reviewer.work(filter, Work::BigPots).await;
                    reviewer.work(filter, Work::Review).await;
                }
            }
        });
    });
}

struct Reviewer {
    library: HandLibrary,
    names: Names,
    time: SpareTime,
    done: Vec<(Version, Summary)>,
    stored_at: Timestamp,
}

impl Reviewer {
    async fn work(&mut self, filter: &Filter, work: Work) {
        self.time.turn().await;
        let mut pages = self.library.catalogue.get_untracked().unwrap_or_default().0;
        // The newest go last, where they are taken from.
        pages.sort_by_cached_key(|page| page.entries.last().map(|entry| entry.at));
        while let Some(page) = pages.pop() {
            self.time.turn().await;
            let viewpoint = Viewpoint::new(filter, &self.names, &self.library.indexer);
            let is_due = |hand: &Listed| match work {
                Work::Summary => hand.lacks_summary(),
                Work::BigPots => hand.entry.is_big_pot && hand.lacks_review(),
                Work::Review => hand.lacks_review(),
            };
            let mut due: Vec<(usize, Listed)> =
                viewpoint.candidates(&page).filter(|hand| is_due(&hand.1)).collect();
            due.sort_by_key(|(place, hand)| Reverse((hand.entry.at, *place)));
            for hands in due.chunks(HANDS_A_READ) {
                self.look_at(hands).await;
            }
        }
        self.store().await;
    }

    async fn look_at(&mut self, hands: &[(usize, Listed<'_>)]) {
        let ids: Vec<Digest> = hands.iter().map(|(_, hand)| hand.entry.id).collect();
        for ((_, hand), stored) in hands.iter().zip(self.library.hands(&ids).await) {
            // It has been deleted, or the database has failed, and a verdict of nothing would be untrue.
            let Some(stored) = stored else { continue };
            self.time.turn().await;
            let (indexer, stored, seat) =
                (self.library.indexer, stored.ok(), hand.seat.unwrap_or(Seat::ONLOOKER));
            let summary = match hand.summary {
                None => indexer.summary(stored.as_ref(), seat),
                Some(summary) => {
                    let review = self.time.run(indexer.review(stored.as_ref(), seat)).await;
                    Summary { review: Some(review), ..summary.clone() }
                }
            };
            self.done.push((hand.entry.version(), summary));
            if clock::now().0.abs_diff(self.stored_at.0) >= STORE_MILLIS {
                self.store().await;
            }
        }
    }

    async fn store(&mut self) {
        if !self.done.is_empty() {
            let shared = self.library.shared();
            let mut library = shared.lock().await;
            // Verdicts that cannot be stored are worked out again on the next visit.
            let _ = library.set_summaries(&std::mem::take(&mut self.done)).await;
            self.library.show(&shared, &library);
        }
        self.stored_at = clock::now();
    }
}
