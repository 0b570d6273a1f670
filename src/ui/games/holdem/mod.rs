//! The Texas Hold'em table.

mod choreography;
mod export;
mod felt;
mod hand_log;
mod lesson;
mod moves;
mod profile;
mod questions;
mod range_grid;
mod ranks;
mod room;
mod seats;
mod setup;
mod sizing;
mod state;
mod status;

use leptos::prelude::*;

use self::export::ExportButton;
use self::lesson::LessonRoom;
use self::range_grid::RangeGrid;
use self::ranks::HandRanks;
use self::room::{Dialogs, ReplayRoom, RetryRoom, Room};
use self::setup::ConfigFields;
use self::state::TableState;
use super::{Hostable, Playable, Replayable, Teachable};
use crate::engine::holdem::bot::Advice;
use crate::engine::holdem::{Config, Event, Holdem, Move, SEATS, View};
use crate::engine::{Chips, Seat, Task};
use crate::platform::animation::Animator;
use crate::platform::audio::Sound;
use crate::records::Record;
use crate::table::{Frame, HoldemPointer, Judgement, NewControls, Roster, Seating, holdem_advice};
use crate::text::friends::FriendsText;
use crate::text::guide::Guide;
use crate::text::history::{Charted, Statistic};
use crate::text::holdem::{Hint, HoldemText, HowToPlay, Narration, ReadOut, SecondOpinion, Summary};
use crate::text::review::{MoveName, Situation};
use crate::text::{Line, Moment, Subject, Text};
use crate::ui::components::{say, use_text};
use crate::ui::session::{Coached, Presented, Session};

pub use self::export::to_phh;

impl Presented for Holdem {
    fn narrate(text: Text, frame: &Frame<Holdem>) -> Vec<Line> {
        text.say(Narration(frame))
    }

    fn spoken_prompt(text: Text, view: &View) -> String {
        text.say(HoldemText::SpokenPrompt(view))
    }

    fn is_result(view: &View) -> bool {
        !view.in_hand && !view.awaits_first_hand()
    }

    fn hold(frame: &Frame<Holdem>) -> u32 {
        choreography::hold(frame)
    }

    fn read_out(text: Text, view: &View, subject: Subject) -> String {
        text.say(ReadOut(view, subject))
    }

    fn is_move(event: &Event) -> bool {
        matches!(event, Event::Acted { .. })
    }

    fn is_in_play(view: &View) -> bool {
        view.in_hand
    }

    fn new_controls(frame: &Frame<Holdem>) -> NewControls {
        choreography::new_controls(frame)
    }

    fn moment(frame: &Frame<Holdem>, _: Seat) -> Option<Moment> {
        choreography::moment(frame)
    }

    fn before_change(frame: &Frame<Holdem>, animator: &mut Animator) {
        choreography::before_change(frame, animator);
    }

    fn animate(frame: &Frame<Holdem>, animator: &Animator) {
        choreography::animate(frame, animator);
    }

    fn sound(frame: &Frame<Holdem>, seating: &Seating) -> Option<Sound> {
        choreography::sound(frame, seating)
    }

    fn pot(view: &View) -> Chips {
        view.pot
    }

    fn big_blind(view: &View) -> Option<Chips> {
        Some(view.stakes.big_blind)
    }
}

impl Coached for Holdem {
    fn can_advise(view: &View) -> bool {
        view.options().is_some()
    }

    fn advise(view: View, roster: &Roster) -> Task<Option<Advice>> {
        holdem_advice(view, roster)
    }

    fn advised_move(advice: &Advice) -> Move {
        advice.choice
    }

    fn hint(text: Text, view: &View, advice: &Advice) -> String {
        text.say(Hint(view, advice))
    }
}

impl Playable for Holdem {
    const STATISTICS: &'static [Statistic] = &[
        Statistic::Hands,
        Statistic::HandsWon,
        Statistic::ChipsWon,
        Statistic::ShowdownsWon,
        Statistic::BigBlindsPer100,
        Statistic::Vpip,
        Statistic::Pfr,
    ];
    const CHARTED: Charted = Charted::Chips;

    fn room(session: Session<Holdem>) -> AnyView {
        provide_context(TableState::new(session));
        view! {
            <Room />
            <Dialogs />
        }
        .into_any()
    }

    fn guide(text: Text, _: &View) -> Guide {
        text.say(HowToPlay)
    }

    fn guide_appendix() -> Option<AnyView> {
        Some(view! { <h3>{say(HoldemText::HandRanks)}</h3> <HandRanks /> }.into_any())
    }

    fn regulars(_: &View) -> usize {
        usize::from(*SEATS.end()) - 1
    }
}

impl Hostable for Holdem {
    fn settings_fields(first: Config) -> (AnyView, Signal<Result<Config, String>>) {
        let (draft, text) = (RwSignal::new(first), use_text());
        let config = move || match draft.get() {
            config if config.leaves_chips_to_bet() => Ok(config),
            config => Err(text.say(HoldemText::BlindsTooHigh(config))),
        };
        (view! { <ConfigFields draft /> }.into_any(), Signal::derive(config))
    }

    fn describe(text: Text, &config: &Config) -> Vec<String> {
        vec![text.say(FriendsText::HoldemGame(config))]
    }
}

impl Teachable for Holdem {
    fn lesson_room(session: Session<Holdem>, header: AnyView, next_button: AnyView) -> AnyView {
        provide_context(TableState::new(session));
        view! { <LessonRoom header next_button /> }.into_any()
    }

    fn spotlight(pointer: HoldemPointer) -> Option<&'static str> {
        match pointer {
            HoldemPointer::HoleCards => Some("hole"),
            HoldemPointer::Flop => Some("board"),
            HoldemPointer::Check | HoldemPointer::Bet => Some("latest"),
            _ => None,
        }
    }
}

impl Replayable for Holdem {
    fn summary(text: Text, view: &View) -> String {
        text.say(Summary(view))
    }

    fn settings_of(view: &View) -> Config {
        view.config
    }

    fn replay_room(header: AnyView, controls: AnyView) -> AnyView {
        view! { <ReplayRoom header controls /> }.into_any()
    }

    fn retry_room(session: Session<Holdem>, header: AnyView) -> AnyView {
        provide_context(TableState::new(session));
        view! { <RetryRoom header /> }.into_any()
    }

    fn second_opinion(text: Text, view: &View, judgement: &Judgement<Holdem>) -> String {
        text.say(SecondOpinion(view, &judgement.advice, judgement.made))
    }

    fn situation(text: Text, view: &View) -> String {
        text.say(Situation::Holdem(view))
    }

    fn move_name(text: Text, view: &View, &choice: &Move) -> String {
        text.say(MoveName::Holdem(view, choice))
    }

    fn likely_hands(advice: &Advice) -> Option<AnyView> {
        let (rival, fits) = advice.rival.clone();
        Some(view! { <RangeGrid rival fits own=advice.hole /> }.into_any())
    }

    fn export_button(record: &Record<Holdem>) -> Option<AnyView> {
        Some(view! { <ExportButton record=record.clone() /> }.into_any())
    }
}
