//! A visit to a table: connecting to it, and saying why if that cannot be done.

use leptos::prelude::*;

use super::frame::FriendsPage;
use super::state::{Friends, use_friends};
use super::table_menu::OpenSheets;
use super::{GameForFriends, held_seats};
use crate::platform::{entropy, page};
use crate::records::FriendsRoute;
use crate::records::seats::{self, HeldSeat};
use crate::table::GameId;
use crate::table::friends::{Goodbye, Request, SeatMove, TableCode};
use crate::text;
use crate::ui::components::{Button, Notices, Scope, say};
use crate::ui::route::Route;
use crate::ui::session::{Link, LinkState};
use crate::ui::state::ClubStorage;

/// `token` is one that came in the address.
#[component]
pub fn Visit(code: TableCode, token: Option<String>, games: Vec<GameForFriends>) -> impl IntoView {
    let (route, storage) = (expect_context::<Route>(), expect_context::<ClubStorage>());
    let held_token = held_seats::token_for(storage, &code);
    let seat_move = token.map(|from| SeatMove { from, to: format!("{:.32}", entropy().to_hex()) });
    // A reload just as the seat moves must not lose it.
    if let (Some(SeatMove { to, .. }), None) = (&seat_move, &held_token) {
        held_seats::keep(storage, HeldSeat { code: code.clone(), token: to.clone(), game: None });
    }
    let has_seat_link = seat_move.is_some();
    let link = Link::open(code, held_token, seat_move);
    let friends = Friends::new(link);
    provide_context(friends);

    let held = Memo::new(move |_| {
        let (token, game) = (link.token.get()?, link.game.get().map(|game| game.slug().into()));
        friends.lobby.read().you.map(|_| HeldSeat { code: link.code.get_value(), token, game })
    });
    Effect::new(move || held.get().into_iter().for_each(|seat| held_seats::keep(storage, seat)));
    Effect::new(move || {
        if link.state.get() == LinkState::Closed(Goodbye::NoSuchTable) {
            storage.warn_if_failed(seats::remove(&mut storage.get(), &link.code.read_value()));
        }
    });
    let (notices, spent) = (expect_context::<Notices>(), t!(friends::seat_link_spent));
    let has_news = Memo::new(move |_| friends.lobby.read().seats > 0);
    Effect::new(move || {
        if has_seat_link && has_news.get() && friends.lobby.read_untracked().you.is_none() {
            notices.add(spent.clone());
        }
    });
    let not_sent = t!(friends::not_sent);
    Effect::new(move || {
        if !friends.is_connected() {
            untrack(|| friends.outgoing.refuse_all(&not_sent));
        } else if friends.is_leaving.get() {
            // It is asked again on each new connection, since the last may have dropped it.
            link.send(&Request::<()>::Leave);
        }
    });
    Effect::new(move || {
        if friends.is_leaving.get() && friends.own().is_none() {
            route.go_to_front_room();
        }
    });
    // A token must not stay in the address, which is the link that people pass on.
    let game = Memo::new(move |_| link.game.get());
    Effect::new(move || {
        let (game, invitation) =
            (game.get(), FriendsRoute::Table { code: link.code.get_value(), token: None });
        route.amend(|address| {
            (address.game, address.friends) = (game.unwrap_or(address.game), Some(invitation))
        });
    });
    provide_context(OpenSheets::default());
    let (owner, room) = (Owner::current().unwrap_or_default(), RwSignal::new_local(None));
    link.on_welcome(move |id| {
        let follow = games.iter().find(|game| game.id == id).map(|game| game.follow);
        room.set(Some(owner.with(|| follow.map_or_else(|| not_on_offer(id), |follow| follow(friends)))));
    });
    move || {
        room.track();
        room.write_untracked().take().unwrap_or_else(|| view! { <Scope><NotAdmitted /></Scope> }.into_any())
    }
}

fn not_on_offer(game: GameId) -> AnyView {
    view! {
        <FriendsPage eyebrow=say(text::club::name()) title=t!(club::play_with_friends)>
            <p class="dialog-text" role="alert">{t!(friends::not_on_offer, title = text::club::title(game))}</p>
        </FriendsPage>
    }
    .into_any()
}

/// What a visitor sees while they are not let in.
#[component]
pub fn NotAdmitted() -> impl IntoView {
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
    view! {
        <FriendsPage eyebrow=say(text::club::name()) title=t!(club::play_with_friends)>
            <div class="doorstep">
                <p role="alert">{move || friends.trouble(say).unwrap_or_else(|| t!(friends::connecting))}</p>
                {way_on}
            </div>
        </FriendsPage>
    }
}
