//! The Texas Hold'em table.

mod choreography;
mod export;
mod felt;
mod hand_files;
mod hand_log;
mod lesson;
mod moves;
mod out_of_turn;
mod profile;
mod questions;
mod range_grid;
mod ranks;
mod room;
mod screens;
mod seats;
mod setup;
mod sizing;
mod state;
mod status;

use leptos::prelude::*;

use self::export::ExportButton;
use self::lesson::LessonRoom;
use self::range_grid::Charts;
use self::ranks::HandRanks;
use self::room::{Dialogs, QuizRoom, ReplayRoom, Room};
use self::setup::{ChipFields, TableFields};
use self::state::TableState;
use crate::engine::holdem::bot::Advice;
use crate::engine::holdem::{Config, Event, Holdem, SEATS, View};
use crate::engine::{Chips, Seat};
use crate::platform::animation::Animator;
use crate::platform::audio::Sound;
use crate::platform::solver;
use crate::records::Record;
use crate::table::{Frame, NewControls, Seating};
use crate::text::{self, Phrase};
use crate::ui::components::{Moment, Notices, Words, use_text};
use crate::ui::part::{GameScreen, LoadError, Screen};
use crate::ui::session::{GameUi, Session, SettingsFields};
use crate::ui::settings::Preference;

const SHOWS_ODDS: Preference = Preference::new("setting:odds", false);
const ASKS_BEFORE_BIG_BETS: Preference = Preference::new("setting:ask-before-big-bets", true);

impl GameUi for Holdem {
    const EMBLEM: &'static str = "As Ad";

    async fn load(screen: GameScreen) -> Result<Screen, LoadError> {
        screens::load(screen).await
    }

    fn preferences() -> Vec<(Preference, Phrase)> {
        vec![
            (SHOWS_ODDS, msg!(holdem::setting_odds)),
            (ASKS_BEFORE_BIG_BETS, msg!(holdem::setting_ask_before_big_bets)),
            (Preference::BIG_BLINDS, msg!(holdem::setting_big_blinds)),
        ]
    }

    fn room(session: Session<Holdem>) -> AnyView {
        provide_context(TableState::new(session));
        if cfg!(feature = "split") {
            preload_the_solver();
        }
        view! {
            <Room />
            <Dialogs />
        }
        .into_any()
    }

    fn settings_fields(first: Config) -> SettingsFields<Config> {
        let (draft, text) = (RwSignal::new(first), use_text());
        let config = move || match draft.get() {
            config if config.leaves_chips_to_bet() => Ok(config),
            config => Err(text.say(text::holdem::blinds_too_high(config.stakes))),
        };
        let (main, more) =
            (view! { <TableFields draft /> }.into_any(), view! { <ChipFields draft /> }.into_any());
        SettingsFields { main, more, settings: Signal::derive(config) }
    }

    fn guide_appendix() -> Option<AnyView> {
        Some(view! { <h3>{t!(holdem::hand_ranks)}</h3> <HandRanks /> }.into_any())
    }

    fn regulars(_: &View) -> usize {
        usize::from(*SEATS.end()) - 1
    }

    fn is_result(view: &View) -> bool {
        !view.in_hand && !view.awaits_first_hand()
    }

    fn hold(frame: &Frame<Holdem>) -> u32 {
        choreography::hold(frame)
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

    fn lesson_room(session: Session<Holdem>, header: AnyView, next_button: AnyView) -> AnyView {
        provide_context(TableState::new(session));
        view! { <LessonRoom header next_button /> }.into_any()
    }

    fn replay_room(header: AnyView, controls: AnyView) -> AnyView {
        view! { <ReplayRoom header controls /> }.into_any()
    }

    fn quiz_room(session: Session<Holdem>, header: AnyView, buttons: AnyView) -> AnyView {
        provide_context(TableState::new(session));
        view! { <QuizRoom header buttons /> }.into_any()
    }

    fn charts(advice: &Advice) -> Option<AnyView> {
        Some(view! { <Charts advice=advice.clone() /> }.into_any())
    }

    fn export_button(record: &Record<Holdem>) -> Option<AnyView> {
        Some(view! { <ExportButton record=record.clone() /> }.into_any())
    }
}

fn preload_the_solver() {
    let (notices, words): (Notices, Words) = (expect_context(), expect_context());
    // The table is drawn first.
    request_animation_frame(move || {
        solver::preload(move || notices.add(words.say(msg!(holdem::solver_not_loaded))));
    });
}
