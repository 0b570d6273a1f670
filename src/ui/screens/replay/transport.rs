//! Moving through a replay, and the coach's tips on it.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::table::Pause;
use crate::text::Phrase;
use crate::text::guide::Term;
use crate::ui::components::{Explained, MoveButton, say};
use crate::ui::settings::Settings;
use crate::ui::state::{Opening, Pauses};

/// The fewest milliseconds that a frame stays on show while the replay plays itself.
const SHORTEST_STEP: u32 = 150;
/// The least milliseconds at normal speed for a frame with something to read.
const READING_TIME: u32 = 900;

/// What goes with one frame of the replay.
pub struct Step {
    pub caption: Option<String>,
    /// The milliseconds that the frame needs on show, at normal speed.
    pub hold: u32,
    /// What the coach says of the decision that follows it.
    pub tip: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Transport {
    steps: RwSignal<Vec<Step>>,
    last: usize,
    place: RwSignal<usize>,
    is_playing: RwSignal<bool>,
    /// The coach's word on the whole hand, which is shown at the first frame.
    verdict: RwSignal<Option<Phrase>>,
    opening: Opening,
    /// What is said after the last step.
    afterword: StoredValue<String>,
}

impl Transport {
    /// A replay starts to play itself, unless it is a review or motion is not wanted.
    pub fn start(steps: Vec<Step>, opening: Opening, afterword: String) -> Transport {
        let (is_review, last) = (opening != Opening::Start, steps.len() - 1);
        let (settings, pauses) = (expect_context::<Settings>(), expect_context::<Pauses>());
        let transport = Transport {
            last,
            steps: RwSignal::new(steps),
            place: RwSignal::new(if let Opening::Decision(place) = opening { place.min(last) } else { 0 }),
            is_playing: RwSignal::new(!is_review && !settings.is_still()),
            verdict: RwSignal::new(is_review.then_some(msg!(history::coach_is_looking))),
            opening,
            afterword: StoredValue::new(afterword),
        };
        // An effect holds on to what it returns, and a timer that is dropped is cancelled.
        Effect::new(move |_| {
            let place = transport.place();
            let Step { caption, hold, .. } = &transport.steps.read_untracked()[place];
            let millis =
                settings.speed().scale(if caption.is_some() { READING_TIME.max(*hold) } else { *hold });
            let step = move || {
                transport.place.set(place + 1);
                transport.is_playing.set(place + 1 < transport.last);
            };
            let is_due =
                transport.is_playing.get() && place < transport.last && pauses.pause.get() == Pause::None;
            is_due.then(|| Timeout::new(millis.max(SHORTEST_STEP), step))
        });
        transport
    }

    pub fn place(self) -> usize {
        self.place.get()
    }

    pub fn set_tip(self, place: usize, tip: Option<String>) {
        self.steps.write()[place].tip = tip;
    }

    pub fn finish_review(self) {
        self.verdict.set(Some(msg!(history::verdict, tips = self.places_with_tips().len())));
        if self.opening == Opening::FirstTip && self.place() == 0 {
            self.go_to_next_tip();
        }
    }

    fn places_with_tips(self) -> Vec<usize> {
        self.steps
            .read()
            .iter()
            .enumerate()
            .filter(|(_, step)| step.tip.is_some())
            .map(|(place, _)| place)
            .collect()
    }

    pub fn go_to(self, place: usize) {
        self.is_playing.set(false);
        self.place.set(place.min(self.last));
    }

    fn go_to_next_tip(self) {
        let places = self.places_with_tips();
        if let Some(&place) = places.iter().find(|&&place| place > self.place()).or(places.first()) {
            self.go_to(place);
        }
    }

    fn play_or_pause(self) {
        let was_playing = self.is_playing.get();
        self.go_to(if self.place() == self.last { 0 } else { self.place() });
        self.is_playing.set(!was_playing);
    }

    pub fn tip(self) -> Option<String> {
        self.steps.read()[self.place()].tip.clone()
    }

    fn caption(self) -> String {
        let verdict = || self.verdict.get().filter(|_| self.place() == 0).map(say);
        let latest = || self.steps.read()[..=self.place()].iter().rev().find_map(|step| step.caption.clone());
        let caption = self.tip().or_else(verdict).or_else(latest).unwrap_or_default();
        match self.afterword.read_value().as_str() {
            afterword if self.place() == self.last && !afterword.is_empty() => {
                format!("{caption} · {afterword}")
            }
            _ => caption,
        }
    }
}

#[component]
pub fn TransportPanel(
    transport: Transport,
    /// The button that studies a decision, in a hand that the coach reviews.
    study: Option<AnyView>,
    terms: fn() -> Vec<Term>,
) -> impl IntoView {
    let (Transport { last, is_playing, .. }, is_reviewed) = (transport, study.is_some());
    let (caption, is_tip) =
        (Memo::new(move |_| transport.caption()), Memo::new(move |_| transport.tip().is_some()));
    let mark = move |place| view! { <span class="mark" style=("--at", format!("calc({place} / {})", last.max(1))) /> };
    view! {
        <section class="panel transport" aria-label=t!(history::replay)>
            <p class="prompt" class:hinted=is_tip tabindex="-1" data-focus-rest="" role="status">
                {move || view! { <Explained text=caption.get() terms=if is_tip.get() { terms() } else { Vec::new() } /> }}
            </p>
            <div class="timeline">
                <input
                    type="range"
                    min="0"
                    max=last.to_string()
                    prop:value=move || transport.place().to_string()
                    aria-label=t!(history::step_of_the_hand)
                    on:input:target=move |input| transport.go_to(input.target().value().parse().unwrap_or(0))
                />
                {move || transport.places_with_tips().into_iter().map(mark).collect_view()}
            </div>
            <div class="steps" class:reviewed=is_reviewed>
                <MoveButton
                    label=t!(history::back)
                    keys="ArrowLeft"
                    enabled=Signal::derive(move || transport.place() > 0)
                    on_press=move || transport.go_to(transport.place() - 1)
                />
                <MoveButton
                    label=Signal::derive(move || say(if is_playing.get() { msg!(history::pause) } else { msg!(history::play) }))
                    keys="P"
                    enabled=true
                    on_press=move || transport.play_or_pause()
                />
                <MoveButton
                    label=t!(history::forward)
                    keys="ArrowRight"
                    primary=true
                    enabled=Signal::derive(move || transport.place() < last)
                    on_press=move || transport.go_to(transport.place() + 1)
                />
                <Show when=move || is_reviewed>
                    <MoveButton
                        label=t!(history::next_tip)
                        keys="C"
                        enabled=Signal::derive(move || !transport.places_with_tips().is_empty())
                        on_press=move || transport.go_to_next_tip()
                    />
                </Show>
                {study}
            </div>
        </section>
    }
}
