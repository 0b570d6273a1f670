//! What the page needs of a game.

use leptos::prelude::*;

use super::Session;
use crate::engine::{Chips, Seat, Suit};
use crate::platform::animation::Animator;
use crate::platform::audio::Sound;
use crate::records::Record;
use crate::table::{Coach, Frame, NewControls, Seating};
use crate::text::{GameText, Phrase};
use crate::ui::components::Moment;
use crate::ui::part::{GameScreen, LoadError, Screen};
use crate::ui::settings::Preference;

/// The fields in which a host sets up a game.
pub struct SettingsFields<S: Send + Sync + 'static> {
    /// The one or two that are always on show.
    pub main: AnyView,
    pub more: AnyView,
    /// What they hold, or what is wrong with that.
    pub settings: Signal<Result<S, String>>,
}

/// A game's rooms, and how its frames are timed, animated and sounded.
///
/// Each room is a method of its own, so that the table's part of the download need not hold the others.
pub trait GameUi: GameText {
    /// The cards that stand for the game in the front room, such as `As Ad`.
    const EMBLEM: &'static str;

    /// Fetches the code of one of the game's screens.
    async fn load(screen: GameScreen) -> Result<Screen, LoadError>;

    /// The table, its controls and its dialogs.
    fn room(session: Session<Self>) -> AnyView;

    fn settings_fields(first: Self::Settings) -> SettingsFields<Self::Settings>;

    /// What is laid over the room at a table for friends, which waits for no dialog.
    fn among_friends() -> Option<AnyView> {
        None
    }

    /// The game's own switches on the Settings sheet, each with its label.
    fn preferences() -> Vec<(Preference, Phrase)> {
        Vec::new()
    }

    /// Whatever "How to play" shows after its topics.
    fn guide_appendix() -> Option<AnyView> {
        None
    }

    /// How many of the regulars may sit at such a table.
    fn regulars(_: &Self::View) -> usize {
        0
    }

    /// Whether this event is something that a player did.
    fn is_move(event: &Self::Event) -> bool;

    /// Whether cards that have been dealt are still being played.
    fn is_in_play(view: &Self::View) -> bool;

    /// Whether the view's words tell how a hand ended, and so need not wait until the player may act.
    fn is_result(_: &Self::View) -> bool {
        false
    }

    /// The milliseconds that the frame needs on show, at normal speed.
    fn hold(frame: &Frame<Self>) -> u32 {
        Self::pace(frame)
    }

    /// The controls that the frame brings, if it asks the player for a move.
    fn new_controls(frame: &Frame<Self>) -> NewControls;

    /// The high point that the frame brings for the viewer, if any.
    fn moment(frame: &Frame<Self>, viewer: Seat) -> Option<Moment>;

    /// Has the animator watch any face-up cards that the frame is about to move.
    fn before_change(_: &Frame<Self>, _: &mut Animator) {}

    fn animate(frame: &Frame<Self>, animator: &Animator);

    fn sound(frame: &Frame<Self>, seating: &Seating) -> Option<Sound>;

    /// Every chip that is in no stack, for the `data-pot` hook.
    fn pot(_: &Self::View) -> Chips {
        Chips::ZERO
    }

    /// The size of the big blind, in a game whose amounts may be given in those.
    fn big_blind(_: &Self::View) -> Option<Chips> {
        None
    }

    /// The trump suit, for the `data-trump` hook.
    fn trump(_: &Self::View) -> Option<Suit> {
        None
    }

    // The rest is for a game with a lesson or a coach.

    /// The room of the lesson, with this `header`, and with this button among its moves.
    fn lesson_room(session: Session<Self>, _header: AnyView, _next_button: AnyView) -> AnyView {
        Self::room(session)
    }

    /// The room of a replay, with these in place of its header and its moves. A `Scene` is in its context.
    fn replay_room(header: AnyView, controls: AnyView) -> AnyView {
        (header, controls).into_any()
    }

    /// The room of a drill or a second try, with this `header`, and with these buttons among its moves.
    fn quiz_room(session: Session<Self>, _header: AnyView, _buttons: AnyView) -> AnyView {
        Self::room(session)
    }

    /// The coach's charts for this decision, if the game has any. A `Scene` is in its context.
    fn charts(_: &Self::Advice) -> Option<AnyView>
    where
        Self: Coach,
    {
        None
    }

    /// A button that saves this hand as a file, if the game has a format for that.
    fn export_button(_: &Record<Self>) -> Option<AnyView>
    where
        Self: Coach,
    {
        None
    }
}
