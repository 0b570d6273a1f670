//! How a lesson or a drill takes over a room's prompt, moves and hints.

use leptos::prelude::*;

use crate::engine::Game;
use crate::table::Coach;

/// It is in the context only during a lesson, a drill or a second try.
pub struct Tutor<G: Game> {
    /// The one move that it will take now, if it insists on one.
    pub choice: Signal<Option<G::Move>>,
    /// What stands in the place of the game's prompt.
    pub notice: Signal<Option<String>>,
    /// Whether its own buttons stand in the place of the moves.
    pub holds_moves: Signal<bool>,
    pub allows_hints: Signal<bool>,
}

impl<G: Game> Clone for Tutor<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Tutor<G> {}

/// The advice that the room shows as a hint. A drill provides it, to give its answer there.
#[derive(Clone)]
pub struct ShownAdvice<G: Coach>(pub RwSignal<Option<G::Advice>>);
