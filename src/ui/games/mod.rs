//! Each game's table, and the pieces that their headers and panels share.

mod bourre;
mod club_bar;
mod holdem;
mod links;
mod war;

pub use self::holdem::to_phh;

use leptos::prelude::*;

use super::session::{Coached, Presented, Session};
use crate::records::Record;
use crate::table::Recorded;
use crate::text::Text;
use crate::text::guide::Guide;
use crate::text::history::{Charted, Statistic};

/// What the screens need of a game.
pub trait Playable: Presented {
    /// The figures on its Statistics tab.
    const STATISTICS: &'static [Statistic];
    const CHARTED: Charted;

    /// The table, its controls and its dialogs.
    fn room(session: Session<Self>) -> AnyView;

    /// The contents of "How to play" at this table.
    fn guide(text: Text, view: &Self::View) -> Guide;

    /// How many of the regulars may sit at such a table.
    fn regulars(view: &Self::View) -> usize;
}

/// A game whose past hands can be listed and watched again.
pub trait Replayable: Playable + Coached + Recorded {
    /// A hand's line in the history, from the view at its end.
    fn summary(text: Text, view: &Self::View) -> String;

    /// The room, with these in place of its header and its moves. A `Scene` is in its context.
    fn replay_room(header: AnyView, controls: AnyView) -> AnyView;

    /// A button that saves this hand as a file, if the game has a format for that.
    fn export_button(_: &Record<Self>) -> Option<AnyView> {
        None
    }
}
