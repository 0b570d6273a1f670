//! The Table War table.

mod chart;
mod choreography;
mod controls;
mod lanes;
mod room;
mod screens;

use leptos::prelude::*;

use self::controls::{LengthField, RestartQuestion, Restarter};
use self::room::Room;
use crate::engine::Seat;
use crate::engine::war::{Event, Length, View, War};
use crate::platform::animation::Animator;
use crate::platform::audio::Sound;
use crate::table::{Frame, NewControls, Seating};
use crate::ui::components::Moment;
use crate::ui::part::{GameScreen, LoadError, Screen};
use crate::ui::session::{GameUi, Session, SettingsFields};

impl GameUi for War {
    const EMBLEM: &'static str = "Kc Kd";

    async fn load(screen: GameScreen) -> Result<Screen, LoadError> {
        screens::load(screen).await
    }

    fn room(session: Session<War>) -> AnyView {
        provide_context(Restarter::new(session));
        view! {
            <Room />
            <RestartQuestion />
        }
        .into_any()
    }

    fn settings_fields(first: Length) -> SettingsFields<Length> {
        let length = RwSignal::new(first);
        let field = view! { <LengthField length on_change=move |chosen: Length| length.set(chosen) /> };
        SettingsFields {
            main: field.into_any(),
            more: ().into_any(),
            settings: Signal::derive(move || Ok(length.get())),
        }
    }

    fn is_move(event: &Event) -> bool {
        matches!(event, Event::Tied | Event::Collected(_) | Event::Drawn)
    }

    fn is_in_play(view: &View) -> bool {
        view.round > 0 && !view.is_over()
    }

    fn new_controls(frame: &Frame<War>) -> NewControls {
        choreography::new_controls(frame)
    }

    fn moment(frame: &Frame<War>, viewer: Seat) -> Option<Moment> {
        choreography::moment(frame, viewer)
    }

    fn animate(frame: &Frame<War>, animator: &Animator) {
        choreography::animate(frame, animator);
    }

    fn sound(frame: &Frame<War>, _: &Seating) -> Option<Sound> {
        choreography::sound(frame)
    }
}
