//! The Table War table.

mod chart;
mod choreography;
mod controls;
mod lanes;
mod room;

use leptos::prelude::*;

use self::controls::{LengthField, RestartQuestion, Restarter};
use self::room::Room;
use super::{Hostable, Playable};
use crate::engine::Seat;
use crate::engine::war::{Event, Length, View, War};
use crate::platform::animation::Animator;
use crate::platform::audio::Sound;
use crate::table::{Frame, NewControls, Seating};
use crate::text::guide::Guide;
use crate::text::history::{Charted, Statistic};
use crate::text::war::{HowToPlay, Narration, ReadOut, WarText};
use crate::text::{Line, Moment, Subject, Text};
use crate::ui::session::{Presented, Session};

impl Presented for War {
    fn narrate(text: Text, frame: &Frame<War>) -> Vec<Line> {
        text.say(Narration(frame))
    }

    fn spoken_prompt(text: Text, view: &View) -> String {
        text.say(WarText::Ending(view))
    }

    fn read_out(text: Text, view: &View, subject: Subject) -> String {
        text.say(ReadOut(view, subject))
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

impl Playable for War {
    const STATISTICS: &'static [Statistic] = &[Statistic::Games, Statistic::GamesWon, Statistic::LongestWar];
    const CHARTED: Charted = Charted::Games;

    fn room(session: Session<War>) -> AnyView {
        provide_context(Restarter::new(session));
        view! {
            <Room />
            <RestartQuestion />
        }
        .into_any()
    }

    fn guide(text: Text, _: &View) -> Guide {
        text.say(HowToPlay)
    }

    fn regulars(_: &View) -> usize {
        0
    }
}

impl Hostable for War {
    fn settings_fields(first: Length) -> (AnyView, Signal<Result<Length, String>>) {
        let length = RwSignal::new(first);
        let field = view! { <LengthField length on_change=move |chosen: Length| length.set(chosen) /> };
        (field.into_any(), Signal::derive(move || Ok(length.get())))
    }

    fn describe(text: Text, &length: &Length) -> Vec<String> {
        vec![text.say(WarText::LengthName(length))]
    }
}
