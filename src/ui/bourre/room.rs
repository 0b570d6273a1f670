//! The Bourré page as a whole, in play, in a lesson and in a replay.

use leptos::prelude::*;

use super::felt::Felt;
use super::hand::HeldCard;
use super::header::{Header, StatusBar};
use super::moves::{Control, ControlButton, YourMove};
use super::panels::{RulesPanel, Scoreboard};
use super::played_card::PlayedCard;
use super::questions::Questions;
use super::result::HandResultDialog;
use super::rule_picker::RulePicker;
use super::state::use_table;
use crate::engine::Card;
use crate::engine::bourre::Move;
use crate::text::bourre::put_back;

use crate::ui::components::{Announcements, Log, Sheet};
use crate::ui::session::BesideTheFelt;

use super::last_trick::LastTrick;

#[component]
pub fn Room() -> impl IntoView {
    let session = use_table().session;
    let is_fresh = move || session.shared.is_none() && !session.has_play() && session.side_table().is_none();
    view! {
        <div class="room">
            <Header />
            <StatusBar />
            <div class="sidebar sidebar-left">
                <RulesAndLog />
                <BesideTheFelt />
            </div>
            <Felt held_card=|card: Card| view! { <HeldCard card /> }.into_any()>
                <Show when=is_fresh><RulePicker /></Show>
            </Felt>
            <div class="sidebar sidebar-right">
                <YourMove />
                <Scoreboard />
            </div>
        </div>
    }
}

#[component]
pub fn Dialogs() -> impl IntoView {
    let table = use_table();
    view! {
        <HandResultDialog />
        <Questions />
        <LastTrick />
        <Sheet title=t!(bourre::rules_and_log) open=table.rules_open on_close=move || table.rules_open.set(false)>
            <RulesAndLog />
        </Sheet>
    }
}

#[component]
fn RulesAndLog() -> impl IntoView {
    view! {
        <RulesPanel />
        <Log />
    }
}

#[component]
pub fn QuizRoom(header: AnyView, buttons: AnyView) -> impl IntoView {
    let session = use_table().session;
    let buttons = view! {
        {buttons}
        <Show when=move || session.is_over()>
            <ControlButton control=Control::Again />
        </Show>
    };
    view! {
        <LessonRoom header next_button=buttons.into_any() />
        <LastTrick />
    }
}

/// Has the lesson name any card that is picked for the exchange by mistake.
pub fn say_what_to_put_back() {
    let table = use_table();
    let announcements = expect_context::<Announcements>();
    let wrong = Memo::new(move |_| match table.coach.advised_move()? {
        Move::Exchange(discards) => (table.selected.get() - discards).iter().next(),
        _ => None,
    });
    let tell = move |&card: &Option<Card>, _: Option<&_>, _: Option<()>| match card {
        Some(card) => table.session.scene.remark(put_back(card)),
        None => announcements.clear_toast(),
    };
    Effect::watch(move || wrong.get(), tell, false);
}

#[component]
pub fn LessonRoom(header: AnyView, next_button: AnyView) -> impl IntoView {
    view! {
        <div class="room">
            {header}
            <StatusBar />
            <div class="sidebar sidebar-left">
                <Log />
            </div>
            <Felt held_card=|card: Card| view! { <HeldCard card /> }.into_any() />
            <div class="sidebar sidebar-right">
                <YourMove>{next_button}</YourMove>
                <Scoreboard />
            </div>
        </div>
    }
}

#[component]
pub fn ReplayRoom(header: AnyView, controls: AnyView) -> impl IntoView {
    view! {
        <div class="room replay-room">
            {header}
            <StatusBar />
            <div class="sidebar sidebar-left">
                <Log />
            </div>
            <Felt held_card=|card: Card| view! { <PlayedCard card in_hand=true /> }.into_any() />
            <div class="sidebar sidebar-right">{controls} <Scoreboard /></div>
        </div>
    }
}
