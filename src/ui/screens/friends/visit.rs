//! A visit to a table: connecting to it, and saying why if that cannot be done.

use leptos::prelude::*;

use super::GameForFriends;
use super::frame::Parlour;
use super::held_seats;
use super::state::{Friends, use_friends};
use crate::platform::{entropy, page};
use crate::records::FriendsRoute;
use crate::records::seats::{self, HeldSeat};
use crate::table::friends::{Goodbye, Request, SeatMove, TableCode};
use crate::text::ClubText;
use crate::text::friends::FriendsText;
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
        friends.company.read().you.map(|_| HeldSeat { code: link.code.get_value(), token, game })
    });
    Effect::new(move || held.get().into_iter().for_each(|seat| held_seats::keep(storage, seat)));
    Effect::new(move || {
        if link.state.get() == LinkState::Closed(Goodbye::NoSuchTable) {
            storage.warn_if_failed(seats::remove(&mut storage.get(), &link.code.read_value()));
        }
    });
    let (notices, spent) = (expect_context::<Notices>(), say(FriendsText::SeatLinkSpent));
    let has_news = Memo::new(move |_| friends.company.read().seats > 0);
    Effect::new(move || {
        if has_seat_link && has_news.get() && friends.company.read_untracked().you.is_none() {
            notices.add(spent.clone());
        }
    });
    let not_sent = say(FriendsText::NotSent);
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
    move || match game.get().map(|id| (id, games.iter().find(|game| game.id == id).copied())) {
        None => view! { <Scope><Doorstep /></Scope> }.into_any(),
        Some((_, Some(game))) => view! { <Scope>{untrack(|| (game.follow)(friends))}</Scope> }.into_any(),
        Some((id, None)) => view! {
            <Parlour eyebrow=say(ClubText::ClubName) title=say(ClubText::PlayWithFriends)>
                <p class="dialog-text" role="alert">{say(FriendsText::NotOnOffer(id))}</p>
            </Parlour>
        }
        .into_any(),
    }
}

/// It is on show while the visitor is not let in.
#[component]
pub fn Doorstep() -> impl IntoView {
    let (friends, route) = (use_friends(), expect_context::<Route>());
    let link = friends.link;
    let way_on = move || {
        let LinkState::Closed(reason) = link.state.get() else { return None };
        let label = match reason {
            Goodbye::OtherVersion | Goodbye::TokenRetired => say(ClubText::Reload),
            Goodbye::SeatMoved => say(FriendsText::PlayHere),
            Goodbye::NoSuchTable => say(FriendsText::OpenATable),
            _ => say(ClubText::TryAgain),
        };
        let on_press = move || match reason {
            Goodbye::OtherVersion | Goodbye::TokenRetired => page::reload(),
            Goodbye::NoSuchTable => route.go_to_friends(FriendsRoute::Form),
            _ => link.connect(),
        };
        Some(view! { <Button label class="primary" on_press /> })
    };
    view! {
        <Parlour eyebrow=say(ClubText::ClubName) title=say(ClubText::PlayWithFriends)>
            <div class="doorstep">
                <p role="alert">{move || friends.trouble(|trouble| say(trouble)).unwrap_or_else(|| say(FriendsText::Connecting))}</p>
                {way_on}
            </div>
        </Parlour>
    }
}
