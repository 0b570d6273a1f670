//! Each game's table, and the pieces that their headers and panels share.

mod bourre;
mod club_bar;
mod eyebrow;
mod game_links;
mod holdem;
mod links;
mod menu;
mod war;

pub use self::bourre::HouseRulesForm;
pub use self::holdem::to_phh;
pub use self::menu::SoundSwitch;

use leptos::prelude::*;

use super::session::{Coached, Presented, Session};
use crate::records::Record;
use crate::table::friends::Shared;
use crate::table::{Judgement, Taught};
use crate::text::guide::Guide;
use crate::text::history::{Charted, Statistic};
use crate::text::{Phrase, Text};

/// What the screens need of a game.
pub trait Playable: Presented {
    /// The figures on its Statistics tab.
    const STATISTICS: &'static [Statistic];
    const CHARTED: Charted;

    /// The table, its controls and its dialogs.
    fn room(session: Session<Self>) -> AnyView;

    /// The contents of "How to play" at this table.
    fn guide(text: Text, view: &Self::View) -> Guide;

    /// Whatever "How to play" shows after its topics.
    fn guide_appendix() -> Option<AnyView> {
        None
    }

    /// How many of the regulars may sit at such a table.
    fn regulars(view: &Self::View) -> usize;
}

/// A game that can be played with friends.
pub trait Hostable: Playable + Shared {
    /// The fields in which a host changes these settings, and what they then hold, or what is wrong with that.
    fn settings_fields(first: Self::Settings) -> (AnyView, Signal<Result<Self::Settings, String>>);

    /// The settings in a few short lines, for the guests to read.
    fn describe(text: Text, settings: &Self::Settings) -> Vec<String>;
}

/// A game with a hand that teaches it.
pub trait Teachable: Playable + Taught<Pointer: Phrase<Words = &'static str>> {
    /// The room, with this header in place of its own, and this button among its moves.
    fn lesson_room(session: Session<Self>, header: AnyView, next_button: AnyView) -> AnyView;

    /// What the style sheet should light up for this pointer, besides the move that is asked for.
    fn spotlight(pointer: Self::Pointer) -> Option<&'static str>;
}

/// A game whose past hands can be listed and watched again.
pub trait Replayable: Playable + Coached {
    /// A hand's line in the history, from the view at its end.
    fn summary(text: Text, view: &Self::View) -> String;

    /// The room, with these in place of its header and its moves. A `Scene` is in its context.
    fn replay_room(header: AnyView, controls: AnyView) -> AnyView;

    /// The room in which a hand is tried again, with this in place of its header.
    fn retry_room(session: Session<Self>, header: AnyView) -> AnyView;

    /// What the coach says of a move that it would not have made.
    fn second_opinion(text: Text, view: &Self::View, judgement: &Judgement<Self>) -> String;

    /// The cards and the pot at a decision, in one line.
    fn situation(text: Text, view: &Self::View) -> String;

    fn move_name(text: Text, view: &Self::View, choice: &Self::Move) -> String;

    /// What the coach makes of the opponent's cards, if the game can show that. A `Scene` is in its context.
    fn likely_hands(_: &Self::Advice) -> Option<AnyView> {
        None
    }

    /// What a fresh table like the one in this view is made from.
    fn settings_of(view: &Self::View) -> Self::Settings;

    /// A button that saves this hand as a file, if the game has a format for that.
    fn export_button(_: &Record<Self>) -> Option<AnyView> {
        None
    }
}
