//! Following a table's news, and the game's own room while it is played.

use leptos::prelude::*;

use super::badge::badge;
use super::chat::words_of;
use super::lobby::Lobby;
use super::results::Standings;
use super::state::{Friends, use_friends};
use super::table_menu::{Actions, Controls, TableSheets, next_action};
use super::visit::NotAdmitted;
use crate::platform::audio::Sound;
use crate::table::friends::{Denial, LobbyState, News, Said, Stage};
use crate::table::{Origin, Person};
use crate::text::{self, Phrase};
use crate::ui::components::{Announcements, Notices, Scope, SeatBadge, use_text};
use crate::ui::screens::main_element::Main;
use crate::ui::screens::sheets::Sheets;
use crate::ui::session::{
    GameUi, LinkState, RemoteConnection, RemoteTable, Results, Scene, Session, SharedTable,
};
use crate::ui::settings::{Preference, Settings};
use crate::ui::state::{ClubStorage, Overlays, Sounds};

/// A bubble has room for this many characters, in two lines. The chat has the rest.
const BUBBLE_LENGTH: usize = 56;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Screen {
    NotAdmitted,
    Lobby,
    /// The number changes with the visitor's seat.
    Table(u32),
    Standings,
}

pub fn follow<G: GameUi>(friends: Friends) -> AnyView {
    let (text, settings, notices) = (use_text(), expect_context::<Settings>(), expect_context::<Notices>());
    let table = StoredValue::new(None::<(Scene<G>, Announcements)>);
    let overlays = expect_context::<Overlays>();
    overlays.history_game.set(Some(G::ID));
    let (link, has_lobby) = (friends.link, RwSignal::new(false));
    let results = Results { storage: expect_context::<ClubStorage>(), game: G::ID, origin: Origin::OwnTable };
    let receive = move |news: News<G>| match news {
        News::Setup(setup) => {
            friends.terms.set(setup.terms);
            friends.rules.set(G::describe(&setup.settings).into_iter().map(|line| text.say(line)).collect());
            friends.clock.set(None);
        }
        News::LobbyState(lobby) => {
            let is_new_host = has_lobby.get() && lobby.host != friends.lobby.read().host;
            if lobby.stage == Stage::Playing && has_lobby.get() {
                for name in leavers(&friends.lobby.read(), &lobby) {
                    notices.add(text.say(msg!(friends::left, name)));
                }
            }
            if lobby.is_last_hand && !friends.lobby.read().is_last_hand {
                notices.add(text.say(msg!(friends::last_hand)));
            } else if !lobby.is_last_hand {
                notices.withdraw(&text.say(msg!(friends::last_hand)));
            }
            let has_grown = lobby.members.len() > friends.lobby.read().members.len();
            if has_grown && friends.denial.get() == Some(Denial::TooFewPlayers) {
                friends.denial.set(None);
            }
            let is_own_role = Some(lobby.host) == lobby.you;
            friends.lobby.set(lobby);
            has_lobby.set(true);
            if is_new_host {
                let name = friends.host_name();
                notices.add(text.say(if is_own_role {
                    msg!(friends::you_are_host)
                } else {
                    msg!(friends::new_host, name = &name)
                }));
            }
        }
        News::Clock(clock) => friends.set_clock(clock),
        News::Said(from, said) => {
            if friends.hear(from.clone(), said.clone(), settings.is_on(Preference::MUTE_CHAT)) {
                table
                    .get_value()
                    .into_iter()
                    .for_each(|(scene, announcements)| show_chat(scene, announcements, &from, &said));
            }
        }
        News::TimedOut(seat) => {
            table
                .get_value()
                .into_iter()
                .for_each(|(scene, _)| scene.remark(msg!(friends::timed_out, who = seat)));
        }
        News::Denied(denial) => {
            friends.denial.set(Some(denial));
            friends.outgoing.refuse(text.say(denial));
            table.get_value().into_iter().for_each(|(scene, _)| scene.remark(denial));
        }
        News::Update(_) | News::Missed(_) | News::Goodbye(_) => {}
    };
    let remote = RemoteTable::follow(link, results, receive);

    let screen = Memo::new(move |_| match friends.lobby.read().stage {
        _ if !has_lobby.get() || matches!(link.state.get(), LinkState::Closed(_)) => Screen::NotAdmitted,
        Stage::Gathering => Screen::Lobby,
        Stage::Ended(_) => Screen::Standings,
        Stage::Playing => Screen::Table(remote.generation.get()),
    });
    Effect::new(move || {
        if matches!(link.state.get(), LinkState::Closed(_)) {
            has_lobby.set(false);
        }
    });
    // A sheet that was open at the end of one game must not cover the start of the next.
    let close_sheet = move |now: &Screen, before: Option<&Screen>, _| {
        if matches!((before, now), (Some(Screen::Standings | Screen::Lobby), Screen::Table(_))) {
            overlays.sheet.set(None);
        }
    };
    Effect::watch(move || screen.get(), close_sheet, false);
    let draw = move |screen| match (screen, remote.connection()) {
        (Screen::Lobby, _) => view! { <Lobby game=G::ID /> }.into_any(),
        (Screen::Standings, _) => view! { <Standings game=G::ID /> }.into_any(),
        (Screen::Table(_), Some(connection)) => play(connection, table),
        _ => view! { <NotAdmitted /> }.into_any(),
    };
    view! {
        <For each=move || [screen.get()] key=|&screen| screen let:screen>
            <Scope>{untrack(|| draw(screen))}</Scope>
        </For>
    }
    .into_any()
}

/// The names of the others who have given up their seats between two pieces of news.
fn leavers<'a>(before: &'a LobbyState, now: &LobbyState) -> impl Iterator<Item = &'a str> {
    let is_gone = |id| Some(id) != now.you && now.members.iter().all(|member| member.person.id != id);
    before
        .members
        .iter()
        .filter(move |member| is_gone(member.person.id))
        .filter_map(|member| member.person.name.as_deref())
}

/// The game's room. While it is in the page, `table` holds what chat and timeouts are shown on.
fn play<G: GameUi>(
    connection: RemoteConnection<G>,
    table: StoredValue<Option<(Scene<G>, Announcements)>>,
) -> AnyView {
    let (friends, text) = (use_friends(), use_text());
    provide_context(SeatBadge(badge));
    provide_context(SharedTable {
        controls: || view! { <Controls /> }.into_any(),
        actions: || view! { <Actions /> }.into_any(),
        has_action: Memo::new(move |_| next_action(friends).is_some()).into(),
        notice: Memo::new(move |_| {
            friends
                .trouble(|trouble| text.say(trouble))
                .or_else(|| notice(friends).map(|notice| text.say(notice)))
        })
        .into(),
        is_stopped: Memo::new(move |_| {
            friends.lobby.read().is_paused || friends.link.state.get() != LinkState::Open
        })
        .into(),
        allows_hints: friends.terms.get().allows_hints,
    });
    let opening = connection.opening();
    let session = Session::start(connection, opening);
    let (scene, announcements) = (session.scene, expect_context::<Announcements>());
    table.set_value(Some((scene, announcements)));
    // The next room may have been drawn before this one is cleaned up.
    on_cleanup(move || {
        table.update_value(|table| *table = table.filter(|(_, shown)| *shown != announcements))
    });
    provide_context(session);
    call_to_turn(session);
    view! {
        <Main scene>
            {G::room(session)}
            <Sheets game=G::ID />
            <TableSheets />
        </Main>
    }
    .into_any()
}

/// What keeps the viewer from playing, if anything.
fn notice(friends: Friends) -> Option<Phrase> {
    let lobby = friends.lobby.read();
    Some(match lobby.own() {
        _ if lobby.is_paused => msg!(friends::paused),
        None => msg!(friends::watching),
        Some(own) if own.sits_out => msg!(friends::you_sit_out),
        Some(own) if own.is_out_of_chips && own.wants_chips => msg!(friends::chips_coming),
        Some(own) if own.is_out_of_chips => msg!(friends::you_are_out_of_chips),
        Some(own) if own.seat.is_none() => msg!(friends::seat_coming),
        Some(own) if own.is_kept_out => msg!(friends::kept_out),
        _ if lobby.lacks_players => msg!(friends::lacks_players),
        _ => return None,
    })
}

fn show_chat<G: GameUi>(scene: Scene<G>, announcements: Announcements, from: &Person, said: &Said) {
    let (words, seat) = (
        scene.with_text(|text, _| words_of(text, said)),
        scene.with_seating(|seating| seating.roster.seat_of(from.id)),
    );
    let line =
        scene.say(|_| msg!(friends::says, name = from.name.as_deref().unwrap_or_default(), words = &words));
    let ellipsis = if words.chars().count() > BUBBLE_LENGTH { "…" } else { "" };
    announcements.chat(seat, format!("{words:.BUBBLE_LENGTH$}").trim_end().to_owned() + ellipsis, line);
}

/// Marks the tab's title while it is the viewer's turn, and chimes as that comes.
fn call_to_turn<G: GameUi>(session: Session<G>) {
    let (settings, sounds, text) = (expect_context::<Settings>(), expect_context::<Sounds>(), use_text());
    let is_asked = Memo::new(move |_| session.may_act());
    let title = text.say(text::club::title(G::ID));
    Effect::new(move || {
        let is_asked = is_asked.get();
        document().set_title(&if is_asked {
            text.say(msg!(friends::your_turn, title = &title))
        } else {
            title.clone()
        });
        // Where every round asks everyone, a chime for each would only nag.
        if is_asked
            && untrack(|| settings.is_on(Preference::SOUND))
            && (!G::IS_DEALT_BY_PLAYERS || document().hidden())
        {
            sounds.play(Sound::CHIME);
        }
    });
    let marked = text.say(msg!(friends::your_turn, title = &text.say(text::club::title(G::ID))));
    on_cleanup(move || {
        if document().title() == marked {
            document().set_title(&text.say(text::club::title(G::ID)));
        }
    });
}
