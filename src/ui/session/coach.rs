//! Hints. The coach is an Expert who is shown the player's view and nothing else.

use leptos::prelude::*;
use leptos::reactive::spawn_local_scoped_with_cancellation;

use super::scene::Scene;
use super::shared::use_shared_table;
use super::tutor::{ShownAdvice, Tutor};
use super::{GameUi, Session};
use crate::platform::clock::in_slices;
use crate::platform::focus;
use crate::platform::page::find;
use crate::text::CoachText;

/// The advice on the frame on show, once it has been asked for.
pub struct Hints<G: GameUi + CoachText> {
    scene: Scene<G>,
    advice: RwSignal<Option<G::Advice>>,
    tutor: Option<Tutor<G>>,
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
        let own = Hints::apart(scene);
        use_context().map_or(own, |ShownAdvice::<G>(advice)| Hints { advice, ..own })
    }

    /// A coach whose advice is not the room's hint.
    pub fn apart(scene: Scene<G>) -> Hints<G> {
        Hints {
            scene,
            advice: scene.per_frame(),
            tutor: use_context(),
            is_allowed: use_shared_table().is_none_or(|table| table.allows_hints),
        }
    }

    pub fn advice(self) -> Option<G::Advice> {
        self.advice.get()
    }

    /// Whether this is a lesson or a question, where the player has only one thing to do.
    pub fn is_teaching(self) -> bool {
        self.tutor.is_some_and(|tutor| !tutor.allows_hints.get())
    }

    /// Whether a lesson will take only the advised move.
    pub fn insists(self) -> bool {
        self.tutor.is_some_and(|tutor| tutor.choice.read().is_some())
    }

    pub fn holds_moves(self) -> bool {
        self.tutor.is_some_and(|tutor| tutor.holds_moves.get())
    }

    pub fn gives_hints(self) -> bool {
        self.is_allowed && !self.is_teaching()
    }

    pub fn advised_move(self) -> Option<G::Move> {
        let asked = self.tutor.and_then(|tutor| tutor.choice.get());
        asked.or_else(|| self.advice.read().as_ref().map(G::advised_move))
    }

    pub fn hint(self) -> Option<String> {
        let notice = || self.tutor?.notice.get();
        let words = |advice| notice().unwrap_or_else(|| self.scene.say(|view| G::hint(view, advice)));
        self.advice.read().as_ref().map(words)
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
    session: Session<G>,
    coach: Hints<G>,
    /// Readies the controls for the advised move. It must not make the move.
    prepare: impl Fn(G::Move) + Copy + 'static,
) -> impl IntoView {
    let scene = coach.scene;
    let enabled = move || scene.with_view(G::can_advise);
    let ask = move |_| {
        if enabled() {
            coach.ask(move |advice| {
                session.note_hint();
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
