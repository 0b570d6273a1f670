//! Finds the next drill, and lays it out.

use futures::future::LocalBoxFuture;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

use crate::engine::Seat;
use crate::platform::clock::{self, LOCAL_ZONE, in_slices};
use crate::records::drills::{self, Due, Miss, Scenario, Source, Training};
use crate::records::library::{Digest, Filter, HandSource, Listed, Selection, StoredHand, Viewpoint};
use crate::records::{Record, inbox};
use crate::table::{Coach, GameId, SaveError};
use crate::text::Text;
use crate::ui::components::use_text;
use crate::ui::library::{HandLibrary, use_library};
use crate::ui::state::ClubStorage;

/// How many times, and for how many milliseconds, a fresh drill waits for the coach to finish with new hands.
const WAITS: usize = 12;
const WAIT_MILLIS: u32 = 100;
const FEW_HANDS: usize = 100;
/// After this many hands that will not open, the library is left alone.
const MOST_FAILURES: usize = 10;

/// Takes up a hand that has no deck, from this seat and at the frame with this place.
pub type Elsewhere<G> =
    fn(Text<'static>, StoredHand, Seat, usize) -> LocalBoxFuture<'static, Option<Scenario<G>>>;

#[derive(Clone)]
pub struct Drill<G: Coach> {
    pub source: Source,
    pub scenario: Scenario<G>,
    pub was_missed: bool,
    /// Its number in its set, from 1.
    pub number: usize,
}

impl<G: Coach> Drill<G> {
    fn next_in(training: &Training, source: Source, scenario: Scenario<G>, was_missed: bool) -> Drill<G> {
        Drill { source, scenario, was_missed, number: training.set().len() + 1 }
    }
}

/// The database has failed.
struct Unreachable;

/// The player's drills, by their own calendar.
pub fn training(storage: ClubStorage, game: GameId) -> Result<Training, SaveError> {
    Training::read(&storage.get(), game, LOCAL_ZONE.date(clock::now()))
}

pub fn change_training(storage: ClubStorage, game: GameId, change: impl FnOnce(&mut Training)) {
    storage.warn_if_failed(Training::change(&mut storage.get(), game, LOCAL_ZONE.date(clock::now()), change));
}

#[derive(Clone)]
pub struct Finder<G: Coach> {
    storage: ClubStorage,
    library: HandLibrary,
    text: Text<'static>,
    elsewhere: Option<Elsewhere<G>>,
}

impl<G: Coach> Finder<G> {
    pub fn new(elsewhere: Option<Elsewhere<G>>) -> Finder<G> {
        Finder { storage: expect_context(), library: use_library::<G>(), text: use_text(), elsewhere }
    }

    /// There is none once the set is done.
    pub async fn next(&self) -> Option<Drill<G>> {
        if inbox::has_any(&self.storage.get(), G::ID) {
            self.library.catch_up().await;
        }
        let (mut training, mut hands) = (training(self.storage, G::ID).ok()?, self.own_hands());
        let (mut waits, mut failures) = (0, 0);
        loop {
            let can_be_opened =
                |hand: &Listed| self.elsewhere.is_some() || hand.group.source != HandSource::Friends;
            let usable = hands.iter().filter(|hand| failures < MOST_FAILURES && can_be_opened(hand));
            let (source, miss) = match training.next(usable, G::THEMES)? {
                Due::Fresh { .. } if waits < WAITS && self.is_nearly_reviewed(&hands) => {
                    TimeoutFuture::new(WAIT_MILLIS).await;
                    (waits, hands) = (waits + 1, self.own_hands());
                    continue;
                }
                Due::Fresh { run, theme } => {
                    let (seed, retry) = in_slices(drills::find(&run, theme)).await?;
                    return Some(Drill::next_in(
                        &training,
                        Source::Fresh { seed, theme },
                        retry.into(),
                        false,
                    ));
                }
                Due::Mistake(source) => (source, None),
                Due::Miss(miss) => (miss.source.clone(), Some(miss)),
            };
            match self.lay_out(&source, miss.as_ref()).await {
                Ok(Some(scenario)) => {
                    return Some(Drill::next_in(&training, source, scenario, miss.is_some()));
                }
                Ok(None) => change_training(self.storage, G::ID, |stored| stored.pass_over(&source)),
                // A library that cannot be read now may be tomorrow, so the drill is kept.
                Err(Unreachable) => {}
            }
            training.pass_over(&source);
            failures += 1;
        }
    }

    /// Whether the coach is about to finish with some new hands, which may have mistakes in them.
    fn is_nearly_reviewed(&self, hands: &Selection) -> bool {
        (1..=FEW_HANDS).contains(&(hands.to_review - hands.reviewed))
            && !self.library.is_review_stopped.get_untracked()
    }

    /// There is no scenario if its hand has been deleted, or cannot be played up to the decision.
    async fn lay_out(
        &self,
        source: &Source,
        miss: Option<&Miss>,
    ) -> Result<Option<Scenario<G>>, Unreachable> {
        let first = match *source {
            Source::Fresh { ref seed, theme } => in_slices(drills::deal(seed, theme)).await.map(Into::into),
            Source::Own { hand, seat, place } => match self.read(hand).await? {
                Some(hand) => self.take_up(hand, seat, place).await,
                None => None,
            },
        };
        Ok(match (first.filter(|it| it.retry.view().is_some_and(|view| G::can_advise(&view))), miss) {
            (Some(first), Some(miss)) => {
                let varied = in_slices(drills::vary(&first.retry, &miss.answer, miss.returns)).await;
                varied.map(|retry| Scenario { retry, ..first })
            }
            (first, _) => first,
        })
    }

    async fn read(&self, id: Digest) -> Result<Option<StoredHand>, Unreachable> {
        let found = self.library.hands(&[id]).await.pop().flatten();
        let is_listed = || {
            self.library.catalogue.get_untracked().is_some_and(|all| all.entries().any(|it| it.1.id == id))
        };
        match found {
            None if self.library.is_unreachable.get_untracked() || is_listed() => Err(Unreachable),
            found => Ok(found.and_then(Result::ok)),
        }
    }

    fn own_hands(&self) -> Selection {
        let (filter, names) = (Filter::default(), self.library.names.get_untracked());
        let catalogue = self.library.catalogue.get_untracked().unwrap_or_default();
        Viewpoint::new(&filter, &names, &self.library.indexer).select(&catalogue)
    }

    async fn take_up(&self, hand: StoredHand, seat: Seat, place: usize) -> Option<Scenario<G>> {
        if let StoredHand::Own(text) = &hand
            && let Ok(record) = Record::<G>::read(text)
        {
            return Some(record.retry(place).into());
        }
        in_slices(self.elsewhere?(self.text, hand, seat, place)).await
    }
}
