//! The Bayou Bourré table.

mod choreography;
mod felt;
mod hand;
mod header;
mod host_fields;
mod house_rules;
mod last_trick;
mod moves;
mod panels;
mod played_card;
mod questions;
mod result;
mod room;
mod rule_fields;
mod rule_picker;
mod screens;
mod seats;
mod state;

use leptos::prelude::*;

use self::result::ResultPanel;
use self::room::{Dialogs, LessonRoom, QuizRoom, ReplayRoom, Room, say_what_to_put_back};
use self::state::TableState;
use crate::engine::bourre::{Bourre, Event, Phase, View};
use crate::engine::{Chips, Seat, Suit};
use crate::platform::animation::Animator;
use crate::platform::audio::Sound;
use crate::table::bourre::BourreSettings;
use crate::table::{Frame, NewControls, Seating};
use crate::ui::components::Moment;
use crate::ui::part::{GameScreen, LoadError, Screen};
use crate::ui::session::{GameUi, Session, SettingsFields};

impl GameUi for Bourre {
    const EMBLEM: &'static str = "9h Jh Qh Kh Ah";

    async fn load(screen: GameScreen) -> Result<Screen, LoadError> {
        screens::load(screen).await
    }

    fn room(session: Session<Bourre>) -> AnyView {
        provide_context(TableState::new(session));
        view! {
            <Room />
            <Dialogs />
        }
        .into_any()
    }

    fn settings_fields(first: BourreSettings) -> SettingsFields<BourreSettings> {
        host_fields::host_fields(first)
    }

    fn among_friends() -> Option<AnyView> {
        Some(view! { <ResultPanel /> }.into_any())
    }

    fn regulars(view: &View) -> usize {
        usize::from(*view.rules.seats().end()) - 1
    }

    fn is_result(view: &View) -> bool {
        view.outcome().is_some()
    }

    fn is_move(event: &Event) -> bool {
        use Event::*;
        matches!(event, Stayed(..) | Folded(_) | Declared(_) | Revealed(_) | Exchanged { .. } | Played(..))
    }

    fn is_in_play(view: &View) -> bool {
        matches!(view.phase, Phase::Shuffling | Phase::InHand(_))
    }

    fn new_controls(frame: &Frame<Bourre>) -> NewControls {
        choreography::new_controls(frame)
    }

    fn moment(frame: &Frame<Bourre>, _: Seat) -> Option<Moment> {
        choreography::moment(frame)
    }

    fn before_change(frame: &Frame<Bourre>, animator: &mut Animator) {
        choreography::before_change(frame, animator);
    }

    fn animate(frame: &Frame<Bourre>, animator: &Animator) {
        choreography::animate(frame, animator);
    }

    fn sound(frame: &Frame<Bourre>, seating: &Seating) -> Option<Sound> {
        choreography::sound(frame, seating)
    }

    fn pot(view: &View) -> Chips {
        view.pot
    }

    fn trump(view: &View) -> Option<Suit> {
        view.trump()
    }

    fn lesson_room(session: Session<Bourre>, header: AnyView, next_button: AnyView) -> AnyView {
        provide_context(TableState::new(session));
        say_what_to_put_back();
        view! { <LessonRoom header next_button /> }.into_any()
    }

    fn replay_room(header: AnyView, controls: AnyView) -> AnyView {
        view! { <ReplayRoom header controls /> }.into_any()
    }

    fn quiz_room(session: Session<Bourre>, header: AnyView, buttons: AnyView) -> AnyView {
        provide_context(TableState::new(session));
        view! { <QuizRoom header buttons /> }.into_any()
    }
}
