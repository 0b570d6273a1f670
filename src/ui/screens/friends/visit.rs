//! A visit to a table: connecting to it, choosing its screen, and saying why if it cannot be had.

use leptos::prelude::*;

use super::claims::Claims;
use super::join::Problem;
use super::lobby::Lobby;
use super::requests::Requests;
use super::results::Standings;
use super::state::{Friends, use_friends};
use super::table_menu::OpenSheets;
use super::turn::{CallBack, call_to_turn, keep_awake};
use super::{DrawRoom, GamesOnOffer, held_seats};
use crate::platform::{entropy, page};
use crate::records::FriendsRoute;
use crate::records::seats::{self, HeldSeat};
use crate::table::GameId;
use crate::table::friends::{Denial, Goodbye, Request, SeatMove, Stage, TableCode};
use crate::text;
use crate::ui::components::{Button, Scope, SheetBanner, say};
use crate::ui::part::{GameScreen, Part};
use crate::ui::route::Route;
use crate::ui::screens::Lazy;
use crate::ui::screens::page::Page;
use crate::ui::session::{Link, LinkState};
use crate::ui::state::{ClubStorage, Overlays};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Screen {
    NotAdmitted,
    NotOnOffer(GameId),
    LockedOut,
    Lobby(GameId),
    /// The number changes when the room must be drawn afresh.
    Table(u32),
    Standings(GameId),
    /// A replay or a lesson, with a number that tells it from those before it.
    Aside(Part, u32),
}

/// `token` is one that came in the address.
#[component]
pub fn Visit(code: TableCode, token: Option<String>) -> impl IntoView {
    let (games, overlays) = (expect_context::<GamesOnOffer>(), expect_context::<Overlays>());
    let friends = connect(code, token);
    let link = friends.link;
    provide_context(friends);
    provide_context(OpenSheets::default());
    provide_context(SheetBanner(|close| view! { <CallBack close /> <Requests /> }.into_any()));
    keep_the_seat(friends);
    ask_again_after_a_break(friends);
    call_to_turn(friends);
    keep_awake(friends);
    let (owner, draw_room) = (Owner::current().unwrap_or_default(), StoredValue::new_local(None::<DrawRoom>));
    link.on_game(move |id| {
        draw_room.set_value(games.get(id).map(|game| owner.with(|| (game.follow)(friends))))
    });

    let replays = Memo::new(move |last: Option<&u32>| {
        overlays.replay.track();
        last.map_or(0, |last| last + 1)
    });
    let screen =
        Memo::new(move |_| match (friends.game.get(), link.game.get(), &friends.lobby.read().stage) {
            (_, Some(game), _) if overlays.hides_table() => match &*overlays.replay.read() {
                Some(replay) => Screen::Aside(Part::Game(replay.game, GameScreen::Replay), replays.get()),
                None => Screen::Aside(Part::Game(game, GameScreen::Lesson), 0),
            },
            (_, Some(game), _) if games.get(game).is_none() => Screen::NotOnOffer(game),
            (None, ..) => Screen::NotAdmitted,
            _ if matches!(link.state.get(), LinkState::Closed(_)) => Screen::NotAdmitted,
            _ if friends.lobby.read().is_outside => Screen::LockedOut,
            (Some(game), _, Stage::Gathering) => Screen::Lobby(game),
            (Some(game), _, Stage::Ended(_)) => Screen::Standings(game),
            (.., Stage::Playing) => Screen::Table(friends.room.get()),
        });
    Effect::new(move || {
        if matches!(link.state.get(), LinkState::Closed(_)) {
            friends.game.set(None);
        }
    });
    // A sheet that was open at one stage of the evening must not cover the start of the next.
    let (sheets, stage) = (
        expect_context::<OpenSheets>(),
        Memo::new(move |_| std::mem::discriminant(&friends.lobby.read().stage)),
    );
    let close_sheets = move |_: &_, _: Option<&_>, _| {
        sheets.close_for_next_stage();
        if friends.lobby.read_untracked().stage == Stage::Playing {
            overlays.sheet.set(None);
        }
    };
    Effect::watch(move || stage.get(), close_sheets, false);
    let draw = move |screen| match screen {
        Screen::Lobby(game) => view! { <Lobby game /> }.into_any(),
        Screen::Standings(game) => view! { <Standings game /> }.into_any(),
        Screen::Table(_) => draw_room
            .get_value()
            .and_then(|draw| draw())
            .unwrap_or_else(|| view! { <NotAdmitted /> }.into_any()),
        Screen::Aside(part, _) => view! { <Lazy part /> <CallBack /> }.into_any(),
        Screen::NotOnOffer(game) => doorstep(
            view! { <p role="alert">{t!(friends::not_on_offer, title = text::club::title(game))}</p> },
        ),
        Screen::LockedOut => doorstep(view! { <p>{say(Denial::Locked)}</p> <Claims /> <Problem /> }),
        Screen::NotAdmitted => view! { <NotAdmitted /> }.into_any(),
    };
    view! {
        <For each=move || [screen.get()] key=|&screen| screen let:screen>
            <Scope>{untrack(|| draw(screen))}</Scope>
        </For>
    }
}

/// Connects with the token that this browser holds, and takes the seat of any link that is opened here.
fn connect(code: TableCode, token: Option<String>) -> Friends {
    let (route, storage) = (expect_context::<Route>(), expect_context::<ClubStorage>());
    let (held_token, table) = (held_seats::token_for(storage, &code), code.clone());
    let seat_move = move |from: String| {
        let to = format!("{:.32}", entropy().to_hex());
        // A reload just as the seat moves must not lose it.
        if held_seats::token_for(storage, &table).is_none() {
            held_seats::keep(
                storage,
                HeldSeat { code: table.clone(), token: to.clone(), game: None, name: None },
            );
        }
        SeatMove { from, to }
    };
    let friends = Friends::new(Link::open(code, held_token, token.clone().map(&seat_move)));
    let link = friends.link;
    friends.has_tried_seat_link.set_value(token.is_some());
    Effect::new(move |has_run: Option<()>| {
        let (game, address) = (link.game.get(), route.address.get());
        let Some(FriendsRoute::Table { code, token }) = address.friends else { return };
        if code != *link.code.read_value()
            || (token.is_none() && game.is_none_or(|game| game == address.game))
        {
            return;
        }
        if let Some(token) = token.filter(|_| has_run.is_some()) {
            friends.has_tried_seat_link.set_value(true);
            link.move_seat(seat_move(token));
        }
        // A token must not stay in the address, which is the link that people pass on.
        let invitation = FriendsRoute::Table { code, token: None };
        route.amend(|address| {
            (address.game, address.friends) = (game.unwrap_or(address.game), Some(invitation))
        });
    });
    let overlays = expect_context::<Overlays>();
    Effect::new(move || {
        route.address.track();
        overlays.history_game.set(link.game.get());
    });
    friends
}

/// Stores the token of a seat that is held or has been asked for, and forgets one at a table that has gone.
fn keep_the_seat(friends: Friends) {
    let (link, storage) = (friends.link, expect_context::<ClubStorage>());
    let held = Memo::new(move |_| {
        let (token, game) = (link.token.get()?, friends.game.get().map(|game| game.slug().into()));
        let is_held = friends.lobby.with(|lobby| lobby.you.is_some() || lobby.claim.is_some());
        let name = (!friends.lobby.read().is_outside).then(|| say(friends.table_name()));
        is_held.then(|| HeldSeat { code: link.code.get_value(), token, game, name })
    });
    Effect::new(move || held.get().into_iter().for_each(|seat| held_seats::keep(storage, seat)));
    Effect::new(move || {
        if link.state.get() == LinkState::Closed(Goodbye::NoSuchTable) {
            storage.warn_if_failed(seats::remove(&mut storage.get(), &link.code.read_value()));
        }
    });
}

/// Follows up what the viewer had asked for when the connection broke, which may have dropped it.
fn ask_again_after_a_break(friends: Friends) {
    let (route, not_sent) = (expect_context::<Route>(), t!(friends::not_sent));
    Effect::new(move || {
        if !friends.is_connected() {
            untrack(|| friends.outgoing.refuse_all(&not_sent));
        } else if friends.is_leaving.get() {
            friends.link.send(&Request::<()>::Leave);
        } else if let Some(claim) = friends.lobby.get_untracked().claim.filter(|claim| !claim.is_allowed) {
            friends.link.send(&Request::<()>::Claim(Some(claim.person.id)));
        }
    });
    Effect::new(move || {
        if friends.is_leaving.get() && friends.own().is_none() {
            route.go_to_front_room();
        }
    });
}

fn doorstep(content: impl IntoView + 'static) -> AnyView {
    view! {
        <Page screen="friends" eyebrow=say(text::club::name()) title=t!(club::play_with_friends)>
            <div class="doorstep">{content}</div>
        </Page>
    }
    .into_any()
}

/// What a visitor sees while they are not let in.
#[component]
fn NotAdmitted() -> impl IntoView {
    let (friends, route) = (use_friends(), expect_context::<Route>());
    let link = friends.link;
    let way_on = move || {
        let LinkState::Closed(reason) = link.state.get() else { return None };
        let label = match reason {
            Goodbye::OtherVersion | Goodbye::TokenRetired => t!(club::reload),
            Goodbye::SeatMoved => t!(friends::play_here),
            Goodbye::NoSuchTable => t!(friends::open_a_table),
            _ => t!(club::try_again),
        };
        let on_press = move || match reason {
            Goodbye::OtherVersion | Goodbye::TokenRetired => page::reload(),
            Goodbye::NoSuchTable => route.go_to_friends(FriendsRoute::Form),
            _ => link.connect(),
        };
        Some(view! { <Button label class="primary" on_press /> })
    };
    doorstep(view! {
        <p role="alert">{move || friends.trouble(say).unwrap_or_else(|| t!(friends::connecting))}</p>
        {way_on}
    })
}
