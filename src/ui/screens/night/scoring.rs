//! Scoring a night, and storing what follows from it.

use std::marker::PhantomData;

use leptos::prelude::*;
use leptos::reactive::spawn_local_scoped_with_cancellation;

use crate::engine::Seat;
use crate::platform::clock::in_slices;
use crate::records::circuit::{self, NightResult};
use crate::records::review::HandReview;
use crate::records::{Night, Record, Scorecard, daily};
use crate::table::{Coach, GameId, Origin};
use crate::ui::library::{HandLibrary, use_library};
use crate::ui::state::ClubStorage;

#[derive(Clone, PartialEq)]
pub enum Score {
    /// The coach has looked at this many hands.
    Working(usize),
    /// There is no scorecard if some of the hands were not stored.
    Done(Option<Scorecard>),
}

#[derive(Clone, Copy)]
pub struct Scoring {
    pub game: GameId,
    pub origin: Origin,
    pub length: u32,
    pub score: RwSignal<Score>,
    /// What each seat had won after each hand.
    pub totals: StoredValue<Vec<Vec<i64>>>,
    /// At a venue, the stars that the player had there before this night was counted.
    pub stars_before: usize,
    pub winnings: StoredValue<Vec<i64>>,
    pub storage: ClubStorage,
    library: HandLibrary,
}

/// A trigger for whenever a night has been counted.
#[derive(Clone, Copy)]
pub struct NightCounted(pub Trigger);

/// Counts the nights that the player left without seeing their results. It draws nothing.
#[component]
pub fn CountNights<G: Coach>(#[prop(optional)] _game: PhantomData<G>) -> impl IntoView {
    let (storage, NightCounted(counted)) = (expect_context::<ClubStorage>(), expect_context());
    for (origin, length, winnings) in Night::all_uncounted(&storage.get(), G::ID) {
        let score = Scoring::start::<G>(origin, &winnings, length).score;
        Effect::new(move |_| matches!(*score.read(), Score::Done(_)).then(|| counted.notify()));
    }
}

impl Scoring {
    pub fn start<G: Coach>(origin: Origin, winnings: &[i64], length: u32) -> Scoring {
        let storage = expect_context::<ClubStorage>();
        let night = Night::read(&storage.get(), &origin.slot(G::ID));
        let records = night.records::<G>(length);
        let totals_after =
            |record: &Record<G>| Seat::all(winnings.len()).map(|seat| record.end.purse(seat).net()).collect();
        let scoring = Scoring {
            game: G::ID,
            origin,
            length,
            score: RwSignal::new(Score::Working(0)),
            totals: StoredValue::new(records.iter().flatten().map(totals_after).collect()),
            stars_before: if let Origin::Venue(venue) = origin {
                circuit::stars_at(&storage.get(), venue)
            } else {
                0
            },
            winnings: StoredValue::new(winnings.into()),
            storage,
            library: use_library::<G>(),
        };
        spawn_local_scoped_with_cancellation(async move {
            let scorecard = match records {
                Some(records) => Some(scoring.score_hands(&records, night).await),
                None => None,
            };
            scoring.finish(scorecard);
        });
        scoring
    }

    pub fn scorecard(self) -> Option<Scorecard> {
        if let Score::Done(scorecard) = self.score.get() { scorecard } else { None }
    }

    pub fn slot(self) -> String {
        self.origin.slot(self.game)
    }

    async fn score_hands<G: Coach>(self, records: &[Record<G>], night: Night) -> Scorecard {
        if let Some(scorecard) = night.scorecard() {
            return scorecard;
        }
        let mut reviews = Vec::new();
        for record in records {
            self.score.set(Score::Working(reviews.len()));
            reviews.push(review(self.library, record).await);
        }
        let scorecard = Scorecard::new(records, &reviews);
        Scorecard { took_hints: scorecard.took_hints || night.took_hints, ..scorecard }
    }

    fn finish(self, scorecard: Option<Scorecard>) {
        let (mut store, winnings) = (self.storage.get(), self.winnings.get_value());
        let stored = match (self.origin, scorecard.clone()) {
            (Origin::Daily(date), Some(scorecard)) => {
                daily::add_scorecard(&mut store, self.game, date, &winnings, scorecard)
            }
            (Origin::Venue(venue), scorecard) => circuit::add_night(
                &mut store,
                self.game,
                venue,
                &NightResult::new(winnings, scorecard, venue.goal(self.game)),
            ),
            _ => Ok(()),
        };
        let mark = |night: &mut Night| night.mark_counted(scorecard.as_ref());
        self.storage.warn_if_failed(stored.and_then(|()| Night::change(&mut store, &self.slot(), mark)));
        self.score.set(Score::Done(scorecard));
    }
}

/// The coach has been through most of a night's hands in its spare time, and looks at any other now.
pub async fn review<G: Coach>(library: HandLibrary, record: &Record<G>) -> HandReview {
    let known = library.catalogue.get_untracked().and_then(|catalogue| {
        let (_, entry) = catalogue.entries().rfind(|(_, entry)| entry.id == record.id)?;
        entry.summary(record.seating.origin())?.review_by(G::VERSION).cloned()
    });
    match known {
        Some(review) => review,
        None => in_slices(record.replay().review()).await,
    }
}
