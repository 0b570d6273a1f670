//! Following a table's news, and the game's own room while it is played.

use leptos::prelude::*;

use super::badge::badge;
use super::chat::words_of;
use super::lobby::Lobby;
use super::results::Standings;
use super::state::{Friends, use_friends};
use super::table_menu::{Actions, Controls, OpenSheets, TableSheets, next_action};
use super::visit::Doorstep;
use crate::platform::audio::Sound;
use crate::table::friends::{Company, Goodbye, MissedHand, News, Request, Said, Stage, Unabridger};
use crate::table::{Origin, Person, Update};
use crate::text::ClubText;
use crate::text::friends::FriendsText;
use crate::ui::components::{Notices, Scope, SeatBadge, Story, use_text};
use crate::ui::games::Hostable;
use crate::ui::screens::main_element::Main;
use crate::ui::screens::sheets::Sheets;
use crate::ui::session::{LinkState, RemoteConnection, Results, Scene, Session, SharedTable, with_record};
use crate::ui::settings::{Preference, Settings};
use crate::ui::state::{ClubStorage, Sounds};

/// A bubble has room for this many characters, in two lines. The chat has the rest.
const BUBBLE_LENGTH: usize = 56;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Screen {
    Doorstep,
    Lobby,
    /// The number changes with the visitor's seat.
    Table(u32),
    Standings,
}

pub fn follow<G: Hostable>(friends: Friends) -> AnyView {
    let (text, settings, notices) = (use_text(), expect_context::<Settings>(), expect_context::<Notices>());
    let connection = StoredValue::new_local(None::<RemoteConnection<G>>);
    let (connections, table) = (RwSignal::new(0), StoredValue::new(None::<(Scene<G>, Story)>));
    let (link, has_company) = (friends.link, RwSignal::new(false));
    let results = Results { storage: expect_context::<ClubStorage>(), game: G::ID, origin: Origin::OwnTable };
    let receive = move |news: News<G>| match news {
        News::Setup(setup) => {
            friends.terms.set(setup.terms);
            friends.rules.set(G::describe(text, &setup.settings));
            friends.clock.set(None);
        }
        News::Company(company) => {
            let is_new_host = has_company.get() && company.host != friends.company.read().host;
            if company.stage != Stage::Playing {
                connection.set_value(None);
            } else if has_company.get() {
                for name in leavers(&friends.company.read(), &company) {
                    notices.add(text.say(FriendsText::Left(name)));
                }
            }
            if company.is_last_hand && !friends.company.read().is_last_hand {
                notices.add(text.say(FriendsText::LastHand));
            } else if !company.is_last_hand {
                notices.withdraw(&text.say(FriendsText::LastHand));
            }
            friends.company.set(company);
            has_company.set(true);
            if is_new_host {
                notices.add(text.say(FriendsText::NewHost(&friends.host_name())));
            }
        }
        News::Update(update) => {
            if let Update::Opened { seating, .. } = &update
                && !connection.read_value().as_ref().is_some_and(|open| open.serves(seating))
            {
                connection.set_value(Some(RemoteConnection::new(link)));
                *connections.write() += 1;
            }
            connection.get_value().into_iter().for_each(|open| open.receive(update.clone()));
        }
        News::Missed(hands) => {
            let ids = hands.iter().map(|missed| missed.hand.id.clone()).collect();
            for MissedHand { hand, seating, frames } in hands {
                results.add(with_record(hand, seating, frames));
            }
            link.send(&Request::<()>::Kept(ids));
        }
        News::Clock(clock) => friends.set_clock(clock),
        News::Said(from, said) => {
            if friends.hear(from.clone(), said.clone(), settings.is_on(Preference::MuteChat)) {
                table
                    .get_value()
                    .into_iter()
                    .for_each(|(scene, story)| show_chat(scene, story, &from, &said));
            }
        }
        News::TimedOut(seat) => {
            table
                .get_value()
                .into_iter()
                .for_each(|(scene, _)| scene.remark(|text, _| text.say(FriendsText::TimedOut(seat))));
        }
        News::Denied(denial) => {
            friends.denial.set(Some(denial));
            friends.outgoing.refuse(text.say(FriendsText::Denial(denial)));
            table
                .get_value()
                .into_iter()
                .for_each(|(scene, _)| scene.remark(|text, _| text.say(FriendsText::Denial(denial))));
        }
        News::Goodbye(reason) => link.close(reason),
    };
    let unabridger = StoredValue::new_local(Unabridger::<G>::default());
    link.listen(move |news| {
        let news = serde_json::from_value(news).map(|news| unabridger.write_value().complete(news));
        news.map_or_else(|_| link.close(Goodbye::OtherVersion), receive)
    });

    let screen = Memo::new(move |_| match friends.company.read().stage {
        _ if !has_company.get() || matches!(link.state.get(), LinkState::Closed(_)) => Screen::Doorstep,
        Stage::Gathering => Screen::Lobby,
        Stage::Ended(_) => Screen::Standings,
        Stage::Playing => Screen::Table(connections.get()),
    });
    // A table that has left the page has taken its session with it, so the next needs a fresh connection.
    Effect::new(move || {
        if matches!(link.state.get(), LinkState::Closed(_)) {
            connection.set_value(None);
            has_company.set(false);
        }
    });
    provide_context(OpenSheets::default());
    let draw = move |screen| match (screen, connection.get_value()) {
        (Screen::Lobby, _) => view! { <Lobby game=G::ID /> }.into_any(),
        (Screen::Standings, _) => view! { <Standings game=G::ID /> }.into_any(),
        (Screen::Table(_), Some(connection)) => play(connection, table),
        _ => view! { <Doorstep /> }.into_any(),
    };
    view! {
        <For each=move || [screen.get()] key=|&screen| screen let:screen>
            <Scope>{untrack(|| draw(screen))}</Scope>
        </For>
    }
    .into_any()
}

/// The names of the others who have given up their seats between two pieces of news.
fn leavers<'a>(before: &'a Company, now: &Company) -> impl Iterator<Item = &'a str> {
    let is_gone = |id| Some(id) != now.you && now.members.iter().all(|member| member.person.id != id);
    before
        .members
        .iter()
        .filter(move |member| is_gone(member.person.id))
        .filter_map(|member| member.person.name.as_deref())
}

/// The game's room. While it is in the page, `table` holds what chat and timeouts are shown on.
fn play<G: Hostable>(
    connection: RemoteConnection<G>,
    table: StoredValue<Option<(Scene<G>, Story)>>,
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
            friends.company.read().is_paused || friends.link.state.get() != LinkState::Open
        })
        .into(),
        allows_hints: friends.terms.get().allows_hints,
    });
    let opening = connection.opening();
    let session = Session::start(connection, opening);
    let (scene, story) = (session.scene, expect_context::<Story>());
    table.set_value(Some((scene, story)));
    // The next room may have been drawn before this one is cleaned up.
    on_cleanup(move || table.update_value(|table| *table = table.filter(|(_, shown)| *shown != story)));
    provide_context(session);
    call_to_turn(session);
    view! {
        <Main scene>
            {G::room(session)}
            <Sheets game=G::ID />
            <TableSheets game=G::ID />
        </Main>
    }
    .into_any()
}

/// What keeps the viewer from playing, if anything.
fn notice(friends: Friends) -> Option<FriendsText<'static>> {
    let company = friends.company.read();
    Some(match company.own() {
        _ if company.is_paused => FriendsText::Paused,
        None => FriendsText::Watching,
        Some(own) if own.sits_out => FriendsText::YouSitOut,
        Some(own) if own.is_out_of_chips && own.wants_chips => FriendsText::ChipsComing,
        Some(own) if own.is_out_of_chips => FriendsText::YouAreOutOfChips,
        Some(own) if own.seat.is_none() => FriendsText::SeatComing,
        Some(own) if own.is_kept_out => FriendsText::KeptOut,
        _ if company.lacks_players => FriendsText::LacksPlayers,
        _ => return None,
    })
}

fn show_chat<G: Hostable>(scene: Scene<G>, story: Story, from: &Person, said: &Said) {
    let (words, seat) = (
        scene.say(|text, _| words_of(text, said)),
        scene.with_seating(|seating| seating.roster.seat_of(from.id)),
    );
    let line =
        scene.say(|text, _| text.say(FriendsText::Says(from.name.as_deref().unwrap_or_default(), &words)));
    let ellipsis = if words.chars().count() > BUBBLE_LENGTH { "…" } else { "" };
    story.chat(seat, format!("{words:.BUBBLE_LENGTH$}").trim_end().to_owned() + ellipsis, line);
}

/// Marks the tab's title while it is the viewer's turn, and chimes as that comes.
fn call_to_turn<G: Hostable>(session: Session<G>) {
    let (settings, sounds, text) = (expect_context::<Settings>(), expect_context::<Sounds>(), use_text());
    let is_asked = Memo::new(move |_| session.may_act());
    let title = text.say(ClubText::Title(G::ID));
    Effect::new(move || {
        let is_asked = is_asked.get();
        document().set_title(&if is_asked { text.say(FriendsText::YourTurn(&title)) } else { title.clone() });
        // Where every round asks everyone, a chime for each would only nag.
        if is_asked
            && untrack(|| settings.is_on(Preference::Sound))
            && (!G::IS_DEALT_BY_PLAYERS || document().hidden())
        {
            sounds.play(Sound::CHIME);
        }
    });
    let marked = text.say(FriendsText::YourTurn(&text.say(ClubText::Title(G::ID))));
    on_cleanup(move || {
        if document().title() == marked {
            document().set_title(&text.say(ClubText::Title(G::ID)));
        }
    });
}
