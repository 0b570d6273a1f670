//! A list of past hands, whether the player's own or a file's, and the coach's way through it.

use std::ops::Deref;
use std::sync::Arc;

use leptos::prelude::*;
use leptos::reactive::spawn_local_scoped_with_cancellation;

use crate::engine::{Task, yield_now};
use crate::platform::clock::{self, in_slices};
use crate::records::review::HandReview;
use crate::text::{self, Text};
use crate::ui::components::{Button, say};
use crate::ui::state::{Overlays, PastHand, Progress, StudyState};

/// A hand that cannot be opened has the reason why.
pub type Row = Result<HandRow, String>;

pub struct HandRow {
    pub heading: String,
    /// Where the hand was played and for what stakes, if that was not at the club.
    pub place: String,
    /// The mark of a hand from a side table or an unusual one. Any other has none.
    pub tag: String,
    pub summary: String,
    pub net: String,
    pub is_loss: bool,
    pub hand: PastHand,
}

/// The most milliseconds that the coach's findings wait before they are shown.
const REDRAW_MILLIS: u64 = 250;

pub trait HandSet: Send + Sync {
    /// A key that is the same for as long as the hands, and the player who is reviewed, are.
    fn id(&self) -> String;

    /// How many hands the coach is to look at. They come first.
    fn hands(&self) -> usize;

    /// How many rows there are, with those for hands that cannot be opened.
    fn rows(&self) -> usize {
        self.hands()
    }

    fn row(&self, text: Text, place: usize) -> Row;

    fn is_big_pot(&self, place: usize) -> bool;

    /// Whether there is a player for the coach to review.
    fn has_player(&self) -> bool {
        true
    }

    /// A hand has no review if it cannot be opened, or the player's cards in it are not known.
    fn review(&self, place: usize) -> Task<Option<HandReview>>;
}

#[derive(Clone)]
pub struct Hands(pub Arc<dyn HandSet>);

impl PartialEq for Hands {
    fn eq(&self, other: &Hands) -> bool {
        self.id() == other.id()
    }
}

impl Deref for Hands {
    type Target = dyn HandSet;

    fn deref(&self) -> &(dyn HandSet + 'static) {
        &*self.0
    }
}

/// Has the coach review these hands, for as long as the calling component is in the page. It goes on from
/// where it left off.
pub fn review_in_the_background(hands: Hands) {
    let StudyState { progress, is_stopped, .. } = expect_context::<Overlays>().study;
    if progress.read_untracked().list != hands.id() {
        progress.set(Progress { list: hands.id(), ..Progress::default() });
    }
    // Running again cancels the task of the last run.
    Effect::new(move || {
        if !is_stopped.get() && hands.has_player() {
            spawn_local_scoped_with_cancellation(in_slices(review_the_rest(hands.clone(), progress)));
        }
    });
}

async fn review_the_rest(hands: Hands, progress: RwSignal<Progress>) {
    let (first, mut shown_at) = (progress.read_untracked().marks.len(), clock::now());
    for place in first..hands.hands() {
        let review = hands.review(place).await;
        progress.update_untracked(|progress| {
            progress.marks.push(review.as_ref().map_or((0, 0.0), |it| (it.mistakes.len(), it.cost())));
            review.iter().for_each(|review| progress.report.add(place, review));
        });
        if place + 1 == hands.hands() || clock::now().0.abs_diff(shown_at.0) >= REDRAW_MILLIS {
            progress.notify();
            shown_at = clock::now();
        }
        yield_now().await;
    }
}

#[component]
pub fn ReviewProgress(total: usize) -> impl IntoView {
    let StudyState { progress, is_stopped, .. } = expect_context::<Overlays>().study;
    let done = Memo::new(move |_| progress.read().marks.len());
    let stop_or_resume = move || {
        is_stopped.set(!is_stopped.get());
        progress.notify();
    };
    view! {
        <div class="review-progress" class:done=move || done.get() == total>
            <span>{move || say(text::review::progress(done.get(), total))}</span>
            <progress aria-label=t!(review::reviewing) max=total.to_string() value=move || done.get().to_string() />
            <Show when=move || { done.get() < total }>
                <Button
                    label=Signal::derive(move || say(if is_stopped.get() { msg!(review::resume) } else { msg!(review::stop) }))
                    on_press=stop_or_resume
                />
            </Show>
        </div>
    }
}
