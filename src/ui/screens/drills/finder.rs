//! Finds the next drill, and lays it out.

use futures::future::LocalBoxFuture;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

use crate::engine::Seat;
use crate::platform::clock::{self, LOCAL_ZONE, in_slices};
use crate::records::drills::{self, Due, Scenario, Source, Training};
use crate::records::library::{Filter, Selection, StoredHand, Viewpoint};
use crate::records::{Record, inbox};
use crate::table::{Coach, GameId, SaveError};
use crate::text::Text;
use crate::ui::components::use_text;
use crate::ui::library::{HandLibrary, use_library};
use crate::ui::state::ClubStorage;

/// How many times, and for how many milliseconds, a fresh drill waits for the coach to finish with new hands.
const WAITS: usize = 12;
const WAIT_MILLIS: u32 = 100;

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
        let mut passed_over = Vec::new();
        if inbox::has_any(&self.storage.get(), G::ID) {
            self.library.catch_up().await;
        }
        let mut waits = 0;
        loop {
            let (mut training, hands) = (training(self.storage, G::ID).ok()?, self.own_hands());
            passed_over.iter().for_each(|source| training.pass_over(source));
            let (source, scenario, was_missed) = match training.next(&hands, G::THEMES)? {
                Due::Fresh { .. } if hands.reviewed < hands.to_review && waits < WAITS => {
                    waits += 1;
                    TimeoutFuture::new(WAIT_MILLIS).await;
                    continue;
                }
                Due::Fresh { run, theme } => {
                    let (seed, retry) = in_slices(drills::find(&run, theme)).await?;
                    (Source::Fresh { seed, theme }, Some(retry.into()), false)
                }
                Due::Mistake(source) => (source.clone(), self.open(&source).await, false),
                Due::Miss(miss) => {
                    let mut scenario = self.open(&miss.source).await;
                    if let Some(first) = scenario.take() {
                        let varied = in_slices(drills::vary(&first.retry, &miss.answer, miss.returns)).await;
                        scenario = varied.map(|retry| Scenario { retry, ..first });
                    }
                    (miss.source, scenario, true)
                }
            };
            match scenario.filter(|it: &Scenario<G>| it.retry.view().is_some_and(|view| G::can_advise(&view)))
            {
                Some(scenario) => {
                    return Some(Drill { source, scenario, was_missed, number: training.set().len() + 1 });
                }
                // A library that will not open today may do so tomorrow.
                None if self.library.is_unreachable.get_untracked() => {}
                None => change_training(self.storage, G::ID, |training| training.pass_over(&source)),
            }
            passed_over.push(source);
        }
    }

    fn own_hands(&self) -> Selection {
        let (filter, names) = (Filter::default(), self.library.names.get_untracked());
        let catalogue = self.library.catalogue.get_untracked().unwrap_or_default();
        Viewpoint::new(&filter, &names, &self.library.indexer).select(&catalogue)
    }

    async fn open(&self, source: &Source) -> Option<Scenario<G>> {
        match *source {
            Source::Fresh { ref seed, theme } => in_slices(drills::deal(seed, theme)).await.map(Into::into),
            Source::Own { hand, seat, place } => {
                let hand = self.library.hands(&[hand]).await.pop()??.ok()?;
                if let StoredHand::Own(text) = &hand
                    && let Ok(record) = Record::<G>::read(text)
                {
                    return Some(record.retry(place).into());
                }
                in_slices(self.elsewhere?(self.text, hand, seat, place)).await
            }
        }
    }
}
