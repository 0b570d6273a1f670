//! The Hold'em page as a whole, in play and in a replay.

use leptos::prelude::*;

use super::felt::Felt;
use super::moves::YourMove;
use super::profile::OpponentProfile;
use super::questions::BigBetQuestion;
use super::state::{TableState, use_table};
use crate::table::{GameId, Origin};
use crate::text;
use crate::ui::components::{Button, IconShape, Log, Sheet, say};
use crate::ui::part::{GameScreen, Part};
use crate::ui::room::club_bar::ClubBar;
use crate::ui::room::eyebrow::progress;
use crate::ui::room::links::MyTableButton;
use crate::ui::room::menu::Destination;
use crate::ui::room::site_name::SiteName;
use crate::ui::screens::Lazy;
use crate::ui::session::BesideTheFelt;

#[component]
pub fn Room() -> impl IntoView {
    let TableState { session, setup_open, log_open, .. } = use_table();
    let eyebrow = move || {
        session.scene.with_text(|text, view| {
            match (session.options().origin(), progress(session, view.hand_number)) {
                (Origin::Daily(_) | Origin::Venue(_), Some(progress)) => text.say(progress),
                (origin, _) => text.say(text::holdem::eyebrow(view, origin)),
            }
        })
    };
    let level = move || session.scene.with_seating(|seating| seating.roster.level());
    let log = Destination {
        label: t!(holdem::hand_log),
        shape: IconShape::Log,
        class: "narrow-only",
        open: (move || log_open.set(true)).into(),
    };
    let controls = match (session.shared, session.side_table()) {
        (Some(table), _) => (table.controls)(),
        (_, Some(_)) => view! { <MyTableButton game=GameId::Holdem /> }.into_any(),
        _ => view! { <Button label=t!(club::new_table) keys="N" on_press=move || setup_open.set(true) /> }
            .into_any(),
    };
    view! {
        <div class="room holdem-room">
            <header class="masthead">
                <div class="title">
                    <p class="eyebrow"><SiteName />{eyebrow}</p>
                    <h1>{t!(holdem::heading)}</h1>
                    // A venue's regulars are of several levels.
                    <p class="level" hidden=session.options().venue().is_some() || session.shared.is_some() title=move || t!(holdem::opponents, level = level())>
                        {move || say(level())}
                    </p>
                </div>
                <ClubBar current=GameId::Holdem log />
                <div class="table-controls">{controls}</div>
            </header>
            {session.shared.map(|table| (table.above)())}
            <Felt />
            <YourMove />
            <div class="sidebar sidebar-left">
                <SideChart />
                <Log />
                <Button label=t!(holdem::hand_log) class="look-back" on_press=move || log_open.set(true) />
                <BesideTheFelt />
            </div>
        </div>
    }
}

#[component]
pub fn Dialogs() -> impl IntoView {
    let TableState { setup_open, log_open, .. } = use_table();
    view! {
        <BigBetQuestion />
        <OpponentProfile />
        <ChartSheet />
        <Sheet title=t!(club::new_table) open=setup_open on_close=move || setup_open.set(false)>
            <Lazy part=Part::Game(GameId::Holdem, GameScreen::Setup) />
        </Sheet>
        <Sheet title=t!(holdem::hand_log) open=log_open on_close=move || log_open.set(false)>
            <Lazy part=Part::Game(GameId::Holdem, GameScreen::Log) />
        </Sheet>
    }
}

#[component]
pub fn ReplayRoom(header: AnyView, controls: AnyView) -> impl IntoView {
    view! {
        <div class="room holdem-room replay-room">
            {header}
            <Felt />
            {controls}
            <div class="sidebar sidebar-left">
                <Log />
            </div>
        </div>
    }
}

#[component]
pub fn QuizRoom(header: AnyView, buttons: AnyView) -> impl IntoView {
    view! {
        <div class="room holdem-room">
            {header}
            <Felt />
            <YourMove>{buttons}</YourMove>
            <div class="sidebar sidebar-left">
                <SideChart />
                <Log />
            </div>
        </div>
        <BigBetQuestion />
        <ChartSheet />
    }
}

/// The chart that a hint comes from, where the screen has room for it beside the felt.
#[component]
fn SideChart() -> impl IntoView {
    let table = use_table();
    view! {
        <Show when=move || table.has_chart()>
            <div class="panel side-chart"><Lazy part=Part::Game(GameId::Holdem, GameScreen::Chart) /></div>
        </Show>
    }
}

#[component]
fn ChartSheet() -> impl IntoView {
    let chart_open = use_table().chart_open;
    view! {
        <Sheet title=t!(holdem::chart) open=chart_open on_close=move || chart_open.set(false)>
            <Lazy part=Part::Game(GameId::Holdem, GameScreen::Chart) />
        </Sheet>
    }
}
