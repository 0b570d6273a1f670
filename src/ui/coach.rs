//! The Hint button. The coach is an Expert who is shown the player's view and nothing else.

use leptos::prelude::*;

use super::dom::{El, after_drawing, el, handle, keep, nothing, redrawn, when};
use super::driver::Driver;
use super::errand::Errand;
use super::focus;
use super::scene::Presented;
use crate::engine::Thought;
use crate::platform::page::find;

#[derive(Clone)]
pub struct Hint<M> {
    pub choice: M,
    /// One sentence.
    pub reason: String,
}

pub trait Coached: Presented {
    /// Whether this view asks for a decision that the coach has an opinion on.
    fn can_advise(view: &Self::View) -> bool;

    /// The same view always gets the same hint, and asking changes nothing at the table.
    fn hint(view: Self::View) -> Thought<Option<Hint<Self::Move>>>;
}

/// The hint for the frame on show, once it has been asked for.
pub struct Coach<G: Coached> {
    driver: &'static Driver<G>,
    given: RwSignal<Option<(u32, Hint<G::Move>)>>,
}

impl<G: Coached> Coach<G> {
    pub fn new(driver: &'static Driver<G>) -> &'static Coach<G> {
        handle(Coach { driver, given: RwSignal::new(None) })
    }

    pub fn hint(&'static self) -> Option<Hint<G::Move>> {
        self.given.get().filter(|&(seq, _)| seq == self.driver.seq()).map(|(_, hint)| hint)
    }

    pub fn advises(&'static self, test: impl FnOnce(G::Move) -> bool) -> bool {
        self.hint().is_some_and(|hint| test(hint.choice))
    }

    /// `prepare` readies the controls for the advised move. It never makes it.
    pub fn button(&'static self, prepare: impl Fn(&G::Move) + Copy + 'static) -> El {
        let (driver, presses) = (self.driver, RwSignal::new(0_u32));
        // Or Enter, straight after H, would make whichever move had the focus.
        let focus_advised = || {
            let is_on_a_move = focus::focused().is_some_and(|held| held.matches(".move, .card") == Ok(true));
            find(".advised").iter().filter(|_| is_on_a_move).for_each(focus::give);
        };
        let enabled = move || driver.view(G::can_advise);
        let think = move || {
            let (seq, thought) = (driver.seq(), driver.view(|view| G::hint(view.clone())));
            keep(Errand::soon(async move {
                if let Some(hint) = thought.await.filter(|_| seq == driver.seq()) {
                    driver.story.speak(&hint.reason);
                    prepare(&hint.choice);
                    self.given.set(Some((seq, hint)));
                }
            }));
            nothing()
        };
        el("button.button.hint[aria-keyshortcuts=H]")
            .text("Hint")
            .state("aria-disabled", move || !enabled())
            .on_click(move || *presses.write() += u32::from(enabled()))
            .child(redrawn(
                move || presses.get(),
                move || if presses.get() > 0 { think() } else { nothing() },
            ))
            .child(when(
                move || self.hint().is_some(),
                move || {
                    after_drawing(focus_advised);
                    nothing()
                },
            ))
    }
}
