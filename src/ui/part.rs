//! The page loads in parts. The first game's table is in the main module, and the rest is fetched when wanted.
//!
//! Parts use `#[wasm_split]`, and not Leptos's `#[lazy]` on top of it, because its `fallible` form returns a
//! failed download as an error that can be tried again.

use std::pin::Pin;

use leptos::prelude::*;

use crate::table::GameId;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Part {
    Game(GameId, GameScreen),
    Settings,
    FrontRoom,
    /// The form that opens a table for friends, and such a table at any game.
    Friends,
    /// A screen that draws nothing, and passes the player's progress to and from a host page.
    Progress,
}

/// A screen that each game brings its own code for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum GameScreen {
    /// A table comes with its dialogs. It can open on a result or a question, and could not be played until
    /// a later part had arrived.
    Table,
    HowToPlay,
    History,
    Replay,
    Lesson,
    HouseRules,
    Drills,
    /// The chart of accuracy by week.
    Trend,
    /// What earns the stars of a night on the Circuit.
    Stars,
    /// The chart for the player's seat, in a game that has one.
    Chart,
    /// The result of a table that has ended.
    Night,
    /// A screen that scores the nights that were left before their results were seen.
    CountNights,
    /// A screen that keeps the game's library up to date, and draws only the news that it is out of room.
    Library,
    /// The log of the table's hands, in a game that takes it from the library.
    Log,
    /// The form for a new table, in a game that has one.
    Setup,
    /// An opponent's figures.
    Profile,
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

/// Fetches the code of a part. `App` provides it as a context, so that no screen need import a game's.
pub type LoadPart = fn(Part) -> Pin<Box<dyn Future<Output = Result<Screen, LoadError>>>>;

/// Declares an `async fn` that fetches the named part and returns a screen. Whatever only that screen uses
/// is cut out of the main module. Without the `split` feature, there is nothing to fetch.
///
/// The function's name must be unique in the crate. A game's table goes in a part that is named by its slug,
/// so that `boot.js` can start to fetch it early.
///
/// Each function adds to the main module, so a game's screens that share a part share one. It is given the
/// [`GameScreen`] that is wanted, and any that it does not list is blank.
macro_rules! lazy_screen {
    ($name:ident in $part:ident: match { $($wanted:ident => $screen:expr,)+ }) => {
        lazy_screen!(@fn $name(wanted: $crate::ui::part::GameScreen) in $part: match wanted {
            $($crate::ui::part::GameScreen::$wanted => || $screen.into_any(),)+
            _ => || ().into_any(),
        });
    };
    ($name:ident in $part:ident: $screen:expr) => {
        lazy_screen!(@fn $name() in $part: || $screen.into_any());
    };
    (@fn $name:ident($($argument:ident: $kind:ty)?) in $part:ident: $screen:expr) => {
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($part, fallible)]
        fn $name($($argument: $kind)?) -> Result<$crate::ui::part::Screen, $crate::ui::part::LoadError> {
            Ok($screen)
        }

        #[cfg(not(feature = "split"))]
        async fn $name($($argument: $kind)?) -> Result<$crate::ui::part::Screen, $crate::ui::part::LoadError> {
            Ok($screen)
        }
    };
}
