//! Following a table's news, and the game's own room while it is played.

use std::rc::Rc;

use leptos::prelude::*;

use super::DrawRoom;
use super::actions::{Actions, next_action, notice};
use super::badge::badge;
use super::chat::DockedChat;
use super::countdown::LevelStrip;
use super::log::{Ears, retell};
use super::news::Receiver;
use super::requests::Requests;
use super::state::{Friends, use_friends};
use super::table_menu::{Controls, OpenSheets, TableSheets};
use crate::ui::components::{Announcements, SeatBadge, use_text};
use crate::ui::screens::main_element::Main;
use crate::ui::screens::sheets::Sheets;
use crate::ui::session::{GameUi, LinkState, RemoteEvent, RemoteTable, Scene, Session, SharedTable, narrate};

pub fn follow<G: GameUi>(friends: Friends) -> DrawRoom {
    let receiver = Receiver::new(friends);
    let table = RemoteTable::<G>::follow(friends.link, expect_context(), move |event| match event {
        RemoteEvent::Opened { needs_new_room: true } => *friends.room.write() += 1,
        RemoteEvent::Opened { .. } => friends.caught_up.notify(),
        RemoteEvent::Other(news) => receiver.receive(*news),
    });
    Rc::new(move || room(table.clone()))
}

fn room<G: GameUi>(table: RemoteTable<G>) -> Option<AnyView> {
    let (friends, text, sheets) = (use_friends(), use_text(), expect_context::<OpenSheets>());
    let opening = table.opening()?;
    provide_context(SeatBadge(badge));
    provide_context(SharedTable {
        controls: || view! { <Controls /> }.into_any(),
        open_sheet: (move || sheets.table.set(true)).into(),
        beside: || view! { <DockedChat /> }.into_any(),
        above: || view! { <LevelStrip /> }.into_any(),
        actions: || view! { <Actions /> }.into_any(),
        has_action: Memo::new(move |_| next_action(friends).is_some()).into(),
        notice: Memo::new(move |_| {
            friends.trouble(|it| it).or_else(|| notice(friends)).map(|it| text.say(it))
        })
        .into(),
        is_stopped: Memo::new(move |_| {
            friends.lobby.read().is_paused || friends.link.state.get() != LinkState::Open
        })
        .into(),
        allows_hints: friends.terms().allows_hints,
    });
    let session = Session::start(table.clone(), opening);
    provide_context(session);
    keep_table_talk(table, session.scene);
    let room = view! {
        <Main scene=session.scene>
            {G::room(session)}
            {G::among_friends()}
            <Requests />
            <Sheets game=G::ID />
            <TableSheets />
        </Main>
    };
    Some(room.into_any())
}

/// Has the table's news told in this room, and writes Table talk afresh whenever the page has caught up.
fn keep_table_talk<G: GameUi>(table: RemoteTable<G>, scene: Scene<G>) {
    let (friends, announcements) = (use_friends(), expect_context::<Announcements>());
    let (text, ears) = (use_text(), Ears::new(friends));
    friends.announcements.set_value(Some(announcements));
    // The next room may have been drawn before this one is cleaned up.
    on_cleanup(move || {
        friends.announcements.try_update_value(|shown| shown.take_if(|shown| *shown == announcements));
    });
    Effect::new(move || {
        friends.caught_up.track();
        untrack(|| {
            let play = table.recent_frames().into_iter().flat_map(|(seating, frame)| {
                let text = text.at_table(&seating).in_big_blinds(scene.unit().and(G::big_blind(&frame.view)));
                narrate::<G>(text, &frame).into_iter().map(move |line| (frame.at, line))
            });
            retell(announcements, text, &ears.entries(), play.collect());
        });
    });
}
