//! Hints. The coach is an Expert who is shown the player's view and nothing else.

use leptos::prelude::*;
use leptos::reactive::spawn_local_scoped_with_cancellation;

use super::GameUi;
use super::lesson::Asked;
use super::scene::Scene;
use super::shared::use_shared_table;
use crate::platform::clock::in_slices;
use crate::platform::focus;
use crate::platform::page::find;
use crate::records::Night;
use crate::text::CoachText;
use crate::ui::route::Route;
use crate::ui::state::ClubStorage;

/// The advice on the frame on show, once it has been asked for.
pub struct Hints<G: GameUi + CoachText> {
    scene: Scene<G>,
    advice: RwSignal<Option<G::Advice>>,
    /// In a lesson, the script does the advising.
    asked_move: Option<Signal<Option<G::Move>>>,
    /// At a table for friends, the host says whether it may help.
    is_allowed: bool,
}

impl<G: GameUi + CoachText> Clone for Hints<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: GameUi + CoachText> Copy for Hints<G> {}

impl<G: GameUi + CoachText> Hints<G> {
    pub fn new(scene: Scene<G>) -> Hints<G> {
        Hints {
            scene,
            advice: scene.per_frame(),
            asked_move: use_context().map(|asked: Asked<G>| asked.choice),
            is_allowed: use_shared_table().is_none_or(|table| table.allows_hints),
        }
    }

    pub fn advice(self) -> Option<G::Advice> {
        self.advice.get()
    }

    pub fn is_in_lesson(self) -> bool {
        self.asked_move.is_some()
    }

    pub fn gives_hints(self) -> bool {
        self.is_allowed && !self.is_in_lesson()
    }

    pub fn advised_move(self) -> Option<G::Move> {
        match self.asked_move {
            Some(asked) => asked.get(),
            None => self.advice.read().as_ref().map(G::advised_move),
        }
    }

    pub fn hint(self) -> Option<String> {
        self.advice.read().as_ref().map(|advice| self.scene.say(|view| G::hint(view, advice)))
    }

    /// Starts to think, and calls `then` with the advice unless play has moved on by then.
    pub fn ask(self, then: impl FnOnce(&G::Advice) + 'static) {
        let scene = self.scene;
        let (seq, task) = untrack(|| {
            (
                scene.seq(),
                scene
                    .with_view(|view| scene.with_seating(|seating| G::advise(view.clone(), &seating.roster))),
            )
        });
        spawn_local_scoped_with_cancellation(async move {
            let advice = in_slices(task).await;
            untrack(|| {
                if let Some(advice) = advice.filter(|_| scene.seq() == seq) {
                    then(&advice);
                    self.advice.set(Some(advice));
                }
            });
        });
    }
}

#[component]
pub fn HintButton<G: GameUi + CoachText>(
    coach: Hints<G>,
    /// Readies the controls for the advised move. It must not make the move.
    prepare: impl Fn(G::Move) + Copy + 'static,
) -> impl IntoView {
    let scene = coach.scene;
    let enabled = move || scene.with_view(G::can_advise);
    let (storage, route) = (expect_context::<ClubStorage>(), expect_context::<Route>());
    let ask = move |_| {
        if enabled() {
            // The result of a table that ends says whether hints were taken.
            if scene.with_status(|status| status.length.is_some()) && route.address.read().is_local_table() {
                let slot = route.address.read().slot();
                storage.warn_if_failed(Night::change(&mut storage.get(), &slot, |night| {
                    night.took_hints = true
                }));
            }
            coach.ask(move |advice| {
                scene.speak(|_, view| G::hint(view, advice));
                prepare(G::advised_move(advice));
                // Otherwise Enter, straight after H, would make whichever move had the focus.
                request_animation_frame(|| {
                    find(".advised")
                        .iter()
                        .filter(|_| focus::focus_is_on(".move, .card"))
                        .for_each(focus::give);
                });
            });
        }
    };
    view! {
        <button
            type="button"
            class="button hint"
            aria-keyshortcuts="H"
            aria-disabled=move || (!enabled()).to_string()
            on:click=ask
        >
            {t!(club::hint)}
        </button>
    }
}
