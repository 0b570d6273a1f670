//! The frame on show, and how a new one is brought on.

use std::cell::Cell;

use leptos::prelude::*;

use super::club::Club;
use super::dom::handle;
use super::motion::Animator;
use super::story::{Story, Weight};
use crate::engine::{Chips, Suit};
use crate::platform::audio::{self, Sound};
use crate::table::{Frame, Hosted};

/// How a game's frames are told, timed and animated.
pub trait Presented: Hosted {
    fn tell(frame: &Frame<Self>) -> Vec<(Weight, String)>;

    /// What the player is asked, for a screen reader.
    fn prompt(view: &Self::View) -> String;

    /// The milliseconds that the frame needs on show, at normal speed.
    fn hold(frame: &Frame<Self>) -> u32;

    fn animate(frame: &Frame<Self>, animator: &Animator);

    fn sound(frame: &Frame<Self>) -> Option<Sound>;

    /// Every chip that is in no stack.
    fn pot(_: &Self::View) -> Chips {
        Chips::ZERO
    }

    fn trump(_: &Self::View) -> Option<Suit> {
        None
    }
}

/// Everything on the felt is drawn from this.
pub struct Scene<G: Presented> {
    pub club: &'static Club,
    pub story: &'static Story,
    pub frame: RwSignal<Frame<G>>,
}

impl<G: Presented> Scene<G> {
    pub fn new(club: &'static Club, opening: Frame<G>) -> &'static Scene<G> {
        handle(Scene { club, story: handle(Story::default()), frame: RwSignal::new(opening) })
    }

    /// Reads the view on show, reactively.
    pub fn view<T>(&'static self, read: impl FnOnce(&G::View) -> T) -> T {
        read(&self.read().view)
    }

    pub fn seq(&'static self) -> u32 {
        self.read().seq
    }

    #[inline(never)]
    fn read(&'static self) -> <RwSignal<Frame<G>> as Read>::Value {
        self.frame.read()
    }

    /// Logs a frame that is never put on show.
    pub fn record(&'static self, frame: &Frame<G>) {
        for (weight, text) in G::tell(frame) {
            self.story.record(weight, text);
        }
    }

    /// Tells, animates and sounds a frame, and puts it on show.
    pub fn show(&'static self, frame: Frame<G>) {
        for (weight, text) in G::tell(&frame) {
            self.story.tell(weight, text);
        }
        if !untrack(|| self.club.is_still()) {
            let (animator, frame) = (Animator::before_change(untrack(|| self.club.speed())), frame.clone());
            before_next_paint(Box::new(move || G::animate(&frame, &animator)));
        }
        if let Some(sound) = G::sound(&frame).filter(|_| untrack(|| self.club.has_sound())) {
            audio::play(sound);
        }
        self.frame.set(frame);
    }
}

/// It replaces any that is still waiting: where paints are slow, that frame has already left the page.
fn before_next_paint(run: Box<dyn FnOnce()>) {
    thread_local! {
        static WAITING: Cell<Option<Box<dyn FnOnce()>>> = const { Cell::new(None) };
    }
    WAITING.set(Some(run));
    request_animation_frame(|| WAITING.take().into_iter().for_each(|run| run()));
}
