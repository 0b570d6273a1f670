//! The page loads in parts. Bourré's table is in the first, and the others are fetched when wanted.

use std::pin::Pin;

use leptos::prelude::*;

use crate::table::GameId;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Part {
    Table(GameId),
    HowToPlay(GameId),
    Settings,
    History(GameId),
    Replay(GameId),
    Lesson(GameId),
    FrontRoom,
    /// The form that opens a table for friends, and such a table at any game.
    Friends,
    HouseRules,
    /// The result of a table that has ended.
    Night(GameId),
    /// It scores the nights that were left before their results were seen.
    CountNights(GameId),
    /// It draws nothing, and passes the player's progress to and from a host page.
    Progress,
}

/// Draws a part whose code has arrived.
pub type Screen = fn() -> AnyView;

/// A part could not be fetched. The cause is in the console.
pub struct LoadError;

impl From<wasm_split_helpers::SplitLoaderError> for LoadError {
    fn from(_: wasm_split_helpers::SplitLoaderError) -> LoadError {
        LoadError
    }
}

/// Fetches the code of a part. `App` provides it as a context, so that no screen need import another game's.
pub type LoadPart = fn(Part) -> Pin<Box<dyn Future<Output = Result<Screen, LoadError>>>>;
