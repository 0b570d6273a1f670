//! The title, the table's controls and the status bar.

use leptos::prelude::*;

use super::state::use_table;
use crate::engine::bourre::{Bourre, View};
use crate::table::GameId;
use crate::text::{self, Phrase};
use crate::ui::components::{Button, Dropdown, IconShape, RichText, say};
use crate::ui::room::club_bar::ClubBar;
use crate::ui::room::eyebrow::progress;
use crate::ui::room::links::MyTableButton;
use crate::ui::room::menu::Destination;
use crate::ui::session::use_scene;

#[component]
pub fn Header() -> impl IntoView {
    let table = use_table();
    let session = table.session;
    let eyebrow = move || {
        session.scene.with_text(|text, view| match progress(session, view.hand_number) {
            Some(progress) => text.say(progress),
            None => text.say(msg!(bourre::eyebrow)),
        })
    };
    let log = Destination {
        label: t!(bourre::rules_and_log),
        shape: IconShape::Log,
        class: "narrow-only",
        open: (move || table.rules_open.set(true)).into(),
    };
    let controls = match (session.shared, session.side_table()) {
        (Some(table), _) => (table.controls)(),
        (_, Some(_)) => view! { <MyTableButton game=GameId::Bourre /> }.into_any(),
        _ => view! { <TableControls /> }.into_any(),
    };
    view! {
        <header class="masthead">
            <div class="title">
                <p class="eyebrow">{eyebrow}</p>
                <h1>{say(text::club::title(GameId::Bourre))}</h1>
            </div>
            <ClubBar current=GameId::Bourre log />
            <div class="table-controls">{controls}</div>
        </header>
    }
}

#[component]
fn TableControls() -> impl IntoView {
    let table = use_table();
    let sizes = move || {
        let seats = table.session.scene.with_view(|view| view.rules.seats());
        seats.map(|players| (players.to_string(), players.to_string())).collect::<Vec<_>>()
    };
    let choose = move |players: String| {
        table
            .change_setup(|setup| setup.settings.players = players.parse().unwrap_or(setup.settings.players));
    };
    view! {
        <Dropdown
            label=t!(club::players)
            options=Signal::derive(sizes)
            value=Signal::derive(move || table.setup.get().settings.players.to_string())
            on_change=choose
        />
        <Button label=t!(bourre::new_deal) keys="N" on_press=move || table.ask_for_new_deal() />
    }
}

#[component]
pub fn StatusBar() -> impl IntoView {
    let scene = use_scene::<Bourre>();
    view! {
        <section class="status-bar" aria-label=t!(bourre::status)>
            <dl>
                <Metric label=msg!(bourre::pot) value=|view| text::bourre::abridged_dollars(view.pot, 4) />
                <Metric label=msg!(bourre::ante) value=|view| text::bourre::dollars(view.rules.ante) />
                <Metric label=msg!(bourre::trump) value=text::bourre::trump_suit />
                <Metric label=msg!(bourre::trick) value=text::bourre::trick_number />
            </dl>
            <p class="phase">{move || scene.say(text::bourre::phase)}</p>
        </section>
    }
}

#[component]
fn Metric(label: Phrase, value: fn(&View) -> Phrase) -> impl IntoView {
    let scene = use_scene::<Bourre>();
    let value = Memo::new(move |_| scene.say(value));
    view! {
        <div>
            <dt>{say(label)}</dt>
            <dd>{move || view! { <RichText text=value.get() /> }}</dd>
        </div>
    }
}
